/* The search's own chance: quick, seeded, and apart from the cave's generators. */
#pragma once

#include "bdcff/random.h"

typedef struct {
    guint64 state;
} CwDice;

static inline guint64 cw_hash_add(guint64 hash, guint64 value)
{
    return cw_scramble(hash * 31 + value + 1);
}

static inline guint64 cw_dice_bits(CwDice *dice)
{
    dice->state += CW_SPLITMIX_STEP;
    return cw_scramble(dice->state);
}

static inline int cw_dice_below(CwDice *dice, int limit)
{
    return (int)((cw_dice_bits(dice) >> 32) * (guint64)limit >> 32);
}

static inline int cw_dice_between(CwDice *dice, int low, int high)
{
    return low + cw_dice_below(dice, high - low + 1);
}

static inline gboolean cw_dice_percent(CwDice *dice, int percent)
{
    return cw_dice_below(dice, 100) < percent;
}

/* From 1 to `high`, with each order of magnitude as likely as the next. */
static inline int cw_dice_magnitude(CwDice *dice, int high)
{
    int low = 1 << cw_dice_below(dice, (int)g_bit_storage(high));
    return cw_dice_between(dice, low, MIN(high, 2 * low - 1));
}
