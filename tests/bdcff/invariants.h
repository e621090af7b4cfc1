/* What holds for every pack, whatever its bytes. The property tests and the fuzzers both ask. */
#pragma once

#include "bdcff/edit.h"

/* Whether checking the pack takes a moment at most. */
gboolean pack_is_small(const CwPack *pack);

/* The settings agree as far as a file can hold them. */
void assert_same_settings(const CwSettings *a, const CwSettings *b);
void assert_same_replay(const CwReplay *a, const CwReplay *b);

/* The same texts, settings, starting grids and replays, however they are spelled. */
void assert_same_cave(const CwCave *a, const CwCave *b);

void assert_same_bytes(const CwPack *a, const CwPack *b);

/* Loading the pack's bytes gives the pack. */
void assert_survives_saving(const CwPack *pack);

/* The tidy form means the same, keeps all comments and is a fixed point. */
void assert_tidies_well(const CwPack *pack);

/* Makes one edit, checks that it did what was asked and no more and that it can be undone, and
 * returns the new pack. */
CwPack *edit_at_random(CwPack *pack, GRand *random);

/* A value that the attribute can have. */
gint32 choose_value(const CwAttribute *attribute, GRand *random);
CwObject choose_object(GRand *random);
