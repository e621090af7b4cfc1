/* The packs that were opened last, kept in the desktop's own list of recent files. */
#pragma once

#include <gio/gio.h>

void cw_recent_add(const char *path);

/* The paths of those that still exist, newest first. Free them with g_strfreev(). */
char **cw_recent_list(guint most);

/* Keeps the menu filled with them, as "win.open-recent". */
void cw_recent_feed_menu(GMenu *menu);
