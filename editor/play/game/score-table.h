/* The high scores on the title page. A new entry is saved at once, and can be renamed in place. */
#pragma once

#include <gtk/gtk.h>

#define CW_TYPE_SCORE_TABLE (cw_score_table_get_type())
G_DECLARE_FINAL_TYPE(CwScoreTable, cw_score_table, CW, SCORE_TABLE, GtkGrid)

/* `path` is from cw_high_scores_dup_path(). */
GtkWidget *cw_score_table_new(const char *path);

void cw_score_table_enter(CwScoreTable *table, const char *name, gint64 score);

/* Ends the renaming of new entries. Returns whether there was any. */
gboolean cw_score_table_settle(CwScoreTable *table);
