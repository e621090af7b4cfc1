/* Shorthand for building json-c documents, and the frame that all of cavecheck's JSON shares.
 * Keys must be string literals, and a parent owns what is added to it. */
#pragma once

#include <json.h>

#include "bdcff/pack.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_object, json_object_put)

void cw_json_add_int(json_object *parent, const char *key, gint64 value);
void cw_json_add_bool(json_object *parent, const char *key, gboolean value);
void cw_json_add_string(json_object *parent, const char *key, const char *value);

/* A number with three decimals. */
void cw_json_add_real(json_object *parent, const char *key, double value);

/* Each returns the new, empty child. */
json_object *cw_json_add_object(json_object *parent, const char *key);
json_object *cw_json_add_array(json_object *parent, const char *key);
json_object *cw_json_append_object(json_object *array);

/* Turns the array's last item into its text, which takes a small part of a tree's memory. Pointers
 * into that item are then invalid. */
void cw_json_seal_last(json_object *array);

/* An entry of "packs" with its path and name; `pack` may be NULL. The caller owns it. */
json_object *cw_json_new_pack(const char *path, const CwPack *pack);

/* Appends an entry of "caves" with its number and name, and returns it. */
json_object *cw_json_append_cave(json_object *caves, guint index, const char *name);

void cw_json_write(GString *out, json_object *value);

/* The document is written pack by pack, so that no more than one is held. `count` says how many
 * came before, and `summary` may be NULL. */
void cw_json_write_head(GString *out);
void cw_json_write_item(GString *out, json_object *item, guint count);
void cw_json_write_tail(GString *out, json_object *summary);
