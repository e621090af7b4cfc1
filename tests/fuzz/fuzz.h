/* The three things that are fuzzed. Each takes any bytes, and aborts if something does not hold. */
#pragma once

#include <glib.h>

/* Loads, saves, tidies and edits a pack. */
void fuzz_reader(const guint8 *data, gsize size);

/* Draws each cave of a pack on each level. */
void fuzz_drawing(const guint8 *data, gsize size);

/* Plays each cave of a pack, with its replays and with random keys, under both drivers. */
void fuzz_engine(const guint8 *data, gsize size);

/* All three in turn. */
void fuzz_all(const guint8 *data, gsize size);

/* Runs the target that the build chose; all of them by default. */
int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);
