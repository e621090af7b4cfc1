/* The bound on playing a pack. A few bytes can stand for millions of frames of a huge cave, so the
 * work is counted before it is done, in cells times frames and never by the clock. */
#pragma once

#include "bdcff/pack.h"

/* A little more than a million frames of a cave of 512 by 512 cells. */
#define CW_MAX_WORK (G_GUINT64_CONSTANT(1) << 38)

/* An upper bound for checking each level of the cave and playing each replay once. It stops
 * counting just past CW_MAX_WORK, so sums over a pack cannot overflow. */
guint64 cw_cave_estimate_work(const CwCave *cave);

/* The sum over the caves with these guint indices. */
guint64 cw_pack_estimate_work(const CwPack *pack, const GArray *caves);

/* Fails past the limit. */
gboolean cw_work_check(guint64 work, GError **error);
