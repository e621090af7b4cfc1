/* A BDCFF file: its own bytes, and the caves that they mean. A pack never changes once it is made,
 * so threads share it freely; an edit makes a new pack that shares the untouched caves (edit.h).
 * Caves are indexed from 0 here, and numbered from 1 for people. */
#pragma once

#include "bdcff/cave.h"
#include "bdcff/diagnostic.h"
#include "bdcff/error.h"

typedef struct CwPack CwPack;

/* Fails only for what is no pack at all or is past a limit of the whole file; `name` is for that
 * message. Faulty lines are kept, and described by cw_pack_list_diagnostics(). */
CwPack *cw_pack_new_from_bytes(GBytes *bytes, const char *name, GError **error);
CwPack *cw_pack_new_from_text(const char *text, GError **error);
CwPack *cw_pack_load(const char *path, GError **error);

CwPack *cw_pack_ref(CwPack *pack);
void cw_pack_unref(CwPack *pack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwPack, cw_pack_unref)

/* The file's contents, byte for byte what was read but for the edits. The caller owns them. */
GBytes *cw_pack_dup_bytes(const CwPack *pack);

/* Replaces the file atomically, through a symbolic link and keeping its mode. */
gboolean cw_pack_save(const CwPack *pack, const char *path, GError **error);

const CwPackTexts *cw_pack_get_texts(const CwPack *pack);
const CwPackSettings *cw_pack_get_settings(const CwPack *pack);

/* From 1 to CW_N_LEVELS, whatever the file says. */
int cw_pack_count_levels(const CwPack *pack);

guint cw_pack_count_caves(const CwPack *pack);
const CwCave *cw_pack_get_cave(const CwPack *pack, guint index);

/* The number, from 1, of the cave's first line. Lines within a cave are counted from it. */
int cw_pack_get_cave_line(const CwPack *pack, guint index);

/* The number, from 1, of the line that sets one of the pack's own attributes, or 0. */
int cw_pack_find_attribute_line(const CwPack *pack, const CwAttribute *attribute);

/* What playing all replays once counts for against CW_MAX_PLAYING_WORK. */
guint64 cw_pack_get_playing_work(const CwPack *pack);

/* All of the file's faults in line order, as CwDiagnostic. The caller owns the array. */
GPtrArray *cw_pack_list_diagnostics(const CwPack *pack);
