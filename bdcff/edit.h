/* Changes to a pack. Each function leaves its pack as it is and returns a new one, which the caller
 * owns and which differs only in the lines that the change needs. The new pack is read from those
 * lines, so what an edit gives is what saving and loading would give. Functions with an error
 * return NULL for a value that no file could hold. `cave` is an index from 0. */
#pragma once

#include "bdcff/engine.h"
#include "bdcff/pack.h"

/* Attributes. `values` has one entry for each level; only the first counts unless the attribute is
 * per level. No other attribute changes its value, whatever side effects the key has in a file,
 * with three exceptions: the visible part is cut to the grid, or follows it if all was visible; a
 * file cannot hold an amoeba limit above the cave's area; nor the mask of unpredictable slime. */
CwPack *cw_pack_set_cave_value(const CwPack *pack, guint cave, const CwAttribute *attribute,
                               const gint32 values[CW_N_LEVELS], GError **error);
CwPack *cw_pack_set_cave_text(const CwPack *pack, guint cave, const CwAttribute *attribute,
                              const char *text, GError **error);
/* Sets all attributes that differ from the cave's, as a resize or a preset needs. */
CwPack *cw_pack_set_cave_settings(const CwPack *pack, guint cave,
                                  const CwSettings settings[CW_N_LEVELS], GError **error);
CwPack *cw_pack_set_value(const CwPack *pack, const CwAttribute *attribute, gint32 value,
                          GError **error);
CwPack *cw_pack_set_text(const CwPack *pack, const CwAttribute *attribute, const char *text,
                         GError **error);

/* Makes the cave's lines with this key, which no table knows, hold exactly these values. */
CwPack *cw_pack_set_cave_lines(const CwPack *pack, guint cave, const char *key,
                               const char *const *values, GError **error);

/* Gives the cave this map and its size, defining map codes as needed; NULL removes the map. */
CwPack *cw_pack_set_map(const CwPack *pack, guint cave, const CwGrid *map, GError **error);

/* Replaces `removed` objects from `position` on by `count` others. */
CwPack *cw_pack_splice_objects(const CwPack *pack, guint cave, guint position, guint removed,
                               const CwObject *objects, guint count, GError **error);

/* Replaces the objects by the map that they draw on one level under one seed. */
CwPack *cw_pack_flatten_cave(const CwPack *pack, guint cave, int level, gint32 seed,
                             GError **error);
CwPack *cw_pack_flatten_caves(const CwPack *pack, const guint *caves, guint count, int level,
                              gint32 seed, GError **error);

CwPack *cw_pack_add_replay(const CwPack *pack, guint cave, const CwReplay *replay, GError **error);
CwPack *cw_pack_set_replay(const CwPack *pack, guint cave, guint index, const CwReplay *replay,
                           GError **error);
CwPack *cw_pack_remove_replay(const CwPack *pack, guint cave, guint index);

typedef struct {
    guint cave;
    guint index;
    CwReplay replay; /* its texts and moves are borrowed */
} CwReplayChange;

/* Many replays for the price of one edit. The changes come in the order of their caves. */
CwPack *cw_pack_set_replays(const CwPack *pack, const CwReplayChange *changes, guint count,
                            GError **error);

/* A pack of these caves alone, with the map codes and defaults that they need: text to paste. */
char *cw_pack_export_caves(const CwPack *pack, const guint *caves, guint count);

/* Inserts all caves of another pack so that they play as they did there. */
CwPack *cw_pack_insert_caves(const CwPack *pack, guint position, const CwPack *from,
                             GError **error);
CwPack *cw_pack_remove_cave(const CwPack *pack, guint cave);
CwPack *cw_pack_move_cave(const CwPack *pack, guint cave, guint position);

/* The difference between two packs, about as small as the change: one step of an undo history. */
typedef struct CwPatch CwPatch;

/* NULL if the packs have the same bytes. */
CwPatch *cw_patch_new(const CwPack *before, const CwPack *after);
void cw_patch_free(CwPatch *patch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwPatch, cw_patch_free)
CwPack *cw_patch_apply(const CwPatch *patch, const CwPack *before);
CwPack *cw_patch_revert(const CwPatch *patch, const CwPack *after);
