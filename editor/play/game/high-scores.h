/* A pack's best scores. They are kept with the user's data, one file for each pack. */
#pragma once

#include "bdcff/pack.h"

enum { CW_N_HIGH_SCORES = 10 };

typedef struct {
    char *name;
    gint64 score;
    char *id; /* tells entries apart when names and places change */
} CwHighScore;

/* The file for a pack. It goes by the pack's name and author, so that scores outlast edits and
 * moves; for a pack with no name, by `pack_path`, which may be NULL. Free it with g_free(). */
char *cw_high_scores_dup_path(const CwPack *pack, const char *pack_path);

/* CwHighScore, best first, for the caller to own. With no file the list is empty; NULL if the file
 * cannot be read. */
GPtrArray *cw_high_scores_load(const char *path, GError **error);

/* Enters a score if it is among the best, or renames the entry that has its id. A file that cannot
 * be read is left as it is. */
gboolean cw_high_scores_enter(const char *path, const CwHighScore *score, GError **error);
