/* A table of text whose columns are as wide as their contents. */
#pragma once

#include "validate/report/text.h"

typedef struct CwTable CwTable;

/* `titles` ends with NULL. `alignments` has an l or an r for each column, and must stay alive. */
CwTable *cw_table_new(const char *const *titles, const char *alignments);
void cw_table_free(CwTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwTable, cw_table_free)

/* Fills the next cell, row by row. */
G_GNUC_PRINTF(3, 4) void cw_table_add(CwTable *table, CwStyle style, const char *format, ...);

/* Writes nothing if there are only the titles. */
void cw_table_write(const CwTable *table, const CwText *text);
