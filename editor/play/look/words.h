/* Texts that several views show. */
#pragma once

#include "bdcff/pack.h"

/* The cave's name, or "Cave 3" for one that has none. Free it with g_free(). */
char *cw_dup_cave_title(const CwCave *cave, guint index);

/* A sentence from a phrase such as "crushed by a boulder". Free it with g_free(). */
char *cw_dup_sentence(const char *phrase);
