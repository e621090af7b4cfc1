/* The figures of a win, as the reports for people show them. */
#pragma once

#include "validate/verify.h"

/* Translated column titles, and one win's row under them. Free each with g_strfreev(). */
char **cw_win_list_titles(gboolean with_seeds);
char **cw_win_list_figures(const CwReplayResult *win);
