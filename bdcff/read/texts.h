/* The lines of a cave or of [game] that are kept as text. All strings go into one chunk. */
#pragma once

#include "bdcff/cave.h"
#include "bdcff/read/keys.h"

/* Makes all texts of a CwCaveTexts or a CwPackTexts empty. */
void cw_texts_init(gpointer texts, gsize size);

void cw_texts_read(gpointer texts, const CwEntry *entry, GStringChunk *strings, CwFaults *faults);

/* Adds to an array of CwExtra. */
void cw_extras_add(GArray *extras, const CwEntry *entry, GStringChunk *strings);
