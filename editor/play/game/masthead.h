/* A pack's title picture or name, with its author and story. */
#pragma once

#include "bdcff/pack.h"

#include <gtk/gtk.h>

/* The pack's name, or else that of its file. `path` may be NULL. Free it with g_free(). */
char *cw_pack_dup_title(const CwPack *pack, const char *path);

GtkWidget *cw_masthead_new(const CwPack *pack, const char *path);
