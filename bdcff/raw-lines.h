/* A pack's lines as text, for mending what the reader could not read. `number` counts from 1, as a
 * diagnostic does, and the pack must have that line. */
#pragma once

#include "bdcff/pack.h"

/* The line as UTF-8, without its line end. Free it with g_free(). */
char *cw_pack_dup_line(const CwPack *pack, int number);

/* The pack with `text` in the place of the line, or without the line if `text` is empty. All of it
 * is read anew, since one line can change what any other means, and even the number of caves. */
CwPack *cw_pack_set_line(const CwPack *pack, int number, const char *text, GError **error);
