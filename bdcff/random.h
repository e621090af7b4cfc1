/* The generators that build and play caves. They are plain structs, unlike GRand, so that a
 * running cave can be copied, and they are ours so that replays outlive any library. */
#pragma once

#include <glib.h>

/* SplitMix64 adds this step to a counter and scrambles the sum. Replays with props depend on both.
 */
constexpr guint64 CW_SPLITMIX_STEP = 0x9e3779b97f4a7c15;

/* Spreads the bits of a number, for hashes too. */
static inline guint64 cw_scramble(guint64 value)
{
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9ULL;
    value = (value ^ value >> 27) * 0x94d049bb133111ebULL;
    return value ^ value >> 31;
}

enum { CW_TWISTER_WORDS = 624 };

/* The Mersenne Twister MT19937. */
typedef struct {
    guint32 seed;
    guint32 refills; /* with seed and next, this names the position in the stream */
    guint32 next;
    guint32 words[CW_TWISTER_WORDS];
} CwTwister;

/* Cheap: the words are worked out by the first draw. */
static inline void cw_twister_seed(CwTwister *twister, guint32 seed)
{
    twister->seed = seed;
    twister->refills = 0;
    twister->next = CW_TWISTER_WORDS;
}

void cw_twister_refill(CwTwister *twister);

static inline guint32 cw_twister_word(CwTwister *twister)
{
    if (G_UNLIKELY(twister->next == CW_TWISTER_WORDS))
        cw_twister_refill(twister);
    return twister->words[twister->next++];
}

/* A number below n. Words from the last, incomplete run of n are thrown away. */
static inline guint32 cw_twister_roll(CwTwister *twister, guint32 n)
{
    guint64 limit = (1ULL << 32) / n * n;
    guint32 word = cw_twister_word(twister);
    while (G_UNLIKELY(word >= limit))
        word = cw_twister_word(twister);
    return word % n;
}

static inline gboolean cw_twister_coin(CwTwister *twister)
{
    return (cw_twister_word(twister) & 0x8000) != 0;
}

/* The generator of the C64 games. */
typedef struct {
    gint32 a;
    gint32 b;
} CwC64Random;

/* A negative seed leaves a and b negative for the first byte, as it does in GDash. */
static inline CwC64Random cw_c64_random_from_seed(gint32 seed)
{
    return (CwC64Random){seed / 256 % 256, seed % 256};
}

static inline int cw_c64_random_byte(CwC64Random *random)
{
    int p = random->b + 128 * (random->b & 1);
    int q = (p & 255) + (p >> 8) + 19;
    int r = random->a + 128 * (random->a & 1) + (q >> 8);
    random->a = ((r & 255) + (r >> 8) + ((random->b & 255) >> 1)) & 255;
    random->b = q & 255;
    return random->a;
}
