#include "validate/report/json-build.h"

static json_object *add(json_object *parent, const char *key, json_object *child)
{
    json_object_object_add_ex(parent, key, child,
                              JSON_C_OBJECT_ADD_KEY_IS_NEW | JSON_C_OBJECT_KEY_IS_CONSTANT);
    return child;
}

void cw_json_add_int(json_object *parent, const char *key, gint64 value)
{
    add(parent, key, json_object_new_int64(value));
}

void cw_json_add_bool(json_object *parent, const char *key, gboolean value)
{
    add(parent, key, json_object_new_boolean(value));
}

void cw_json_add_string(json_object *parent, const char *key, const char *value)
{
    add(parent, key, json_object_new_string(value));
}

void cw_json_add_real(json_object *parent, const char *key, double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    add(parent, key,
        json_object_new_double_s(value, g_ascii_formatd(text, sizeof text, "%.3f", value)));
}

json_object *cw_json_add_object(json_object *parent, const char *key)
{
    return add(parent, key, json_object_new_object());
}

json_object *cw_json_add_array(json_object *parent, const char *key)
{
    return add(parent, key, json_object_new_array());
}

json_object *cw_json_append_object(json_object *array)
{
    json_object *child = json_object_new_object();
    json_object_array_add(array, child);
    return child;
}

static const char *to_text(json_object *value)
{
    return json_object_to_json_string_ext(value, JSON_C_TO_STRING_NOSLASHESCAPE);
}

static void free_text(json_object *, void *text)
{
    g_free(text);
}

void cw_json_seal_last(json_object *array)
{
    gsize last = json_object_array_length(array) - 1;
    json_object *sealed = json_object_new_boolean(TRUE);
    json_object_set_serializer(sealed, json_object_userdata_to_json_string,
                               g_strdup(to_text(json_object_array_get_idx(array, last))),
                               free_text);
    json_object_array_put_idx(array, last, sealed);
}

json_object *cw_json_new_pack(const char *path, const CwPack *pack)
{
    json_object *entry = json_object_new_object();
    g_autofree char *valid_path = g_utf8_make_valid(path, -1);
    cw_json_add_string(entry, "path", valid_path);
    cw_json_add_string(entry, "name", pack != NULL ? cw_pack_get_texts(pack)->name : "");
    return entry;
}

json_object *cw_json_append_cave(json_object *caves, guint index, const char *name)
{
    json_object *entry = cw_json_append_object(caves);
    cw_json_add_int(entry, "number", index + 1);
    cw_json_add_string(entry, "name", name);
    return entry;
}

void cw_json_write(GString *out, json_object *value)
{
    g_string_append(out, to_text(value));
}

void cw_json_write_head(GString *out)
{
    g_string_append(out, "{\"version\":1,\"packs\":[");
}

void cw_json_write_item(GString *out, json_object *item, guint count)
{
    g_string_append(out, count > 0 ? ",\n" : "\n");
    cw_json_write(out, item);
}

void cw_json_write_tail(GString *out, json_object *summary)
{
    g_string_append(out, "\n]");
    if (summary != NULL) {
        g_string_append(out, ",\"summary\":");
        cw_json_write(out, summary);
    }
    g_string_append(out, "}\n");
}
