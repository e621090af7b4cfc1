/* The game's first page: the choice of cave, level and players, and the high scores.
 *
 * Signals:
 *   "start" ()
 */
#pragma once

#include "editor/play/game/score-table.h"
#include "editor/play/input/command.h"
#include "sim/game/game.h"

#define CW_TYPE_TITLE_PAGE (cw_title_page_get_type())
G_DECLARE_FINAL_TYPE(CwTitlePage, cw_title_page, CW, TITLE_PAGE, GtkBox)

GtkWidget *cw_title_page_new(CwPack *pack, const char *pack_path, GSettings *settings);

/* Up and down pick a choice, left and right change it, and fire starts. */
void cw_title_page_obey(CwTitlePage *page, CwCommand command);

/* All but the seed. */
CwGameOptions cw_title_page_get_options(CwTitlePage *page);

CwScoreTable *cw_title_page_get_scores(CwTitlePage *page);
