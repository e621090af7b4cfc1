/* The sample packs, which are built into the program. One opens as a new pack, so the original can
 * never be saved over. */
#pragma once

#include "bdcff/pack.h"

/* Their file names, in order. Free them with g_strfreev(). */
char **cw_sample_list(void);

CwPack *cw_sample_load(const char *name, GError **error);
