#include "bdcff/random.h"

#include "bdcff/speed.h"

/* The Twister's output is its state, tempered. Keeping only the tempered words halves the size of a
 * running cave and makes a draw one load; a refill undoes the tempering first. All of these loops
 * are written so that compilers vectorise them. */

enum { SHIFT = 397, TAIL = CW_TWISTER_WORDS - SHIFT };

ALWAYS_INLINE guint32 temper(guint32 word)
{
    word ^= word >> 11;
    word ^= word << 7 & 0x9d2c5680U;
    word ^= word << 15 & 0xefc60000U;
    return word ^ word >> 18;
}

ALWAYS_INLINE guint32 untemper(guint32 word)
{
    word ^= word >> 18;
    word ^= word << 15 & 0xefc60000U;
    word ^= word << 7 & 0x9d2c5680U;
    word ^= word << 14 & 0x94284000U;
    word ^= word << 28 & 0x10000000U;
    return word ^ word >> 11 ^ word >> 22;
}

ALWAYS_INLINE guint32 twist(guint32 word, guint32 following, guint32 distant)
{
    guint32 joined = (word & 0x80000000U) | (following & 0x7fffffffU);
    return distant ^ joined >> 1 ^ (-(joined & 1) & 0x9908b0dfU);
}

static void fill_from_seed(guint32 *words, guint32 seed)
{
    for (guint32 i = 0; i < CW_TWISTER_WORDS; i++) {
        words[i] = seed;
        seed = 1812433253U * (seed ^ seed >> 30) + i + 1;
    }
}

ALWAYS_INLINE void refill(CwTwister *twister)
{
    guint32 *words = twister->words;
    if (twister->refills == 0) {
        fill_from_seed(words, twister->seed);
    } else {
        for (int i = 0; i < CW_TWISTER_WORDS; i++)
            words[i] = untemper(words[i]);
    }

    for (int i = 0; i < TAIL; i++)
        words[i] = twist(words[i], words[i + 1], words[i + SHIFT]);
    for (int i = TAIL; i < CW_TWISTER_WORDS - 1; i++)
        words[i] = twist(words[i], words[i + 1], words[i - TAIL]);
    words[CW_TWISTER_WORDS - 1] = twist(words[CW_TWISTER_WORDS - 1], words[0], words[SHIFT - 1]);

    for (int i = 0; i < CW_TWISTER_WORDS; i++)
        words[i] = temper(words[i]);
    twister->refills++;
    twister->next = 0;
}

FOR_MODERN_CPU static void refill_on_modern_cpu(CwTwister *twister)
{
    refill(twister);
}

void cw_twister_refill(CwTwister *twister)
{
    if (cw_cpu_is_modern())
        refill_on_modern_cpu(twister);
    else
        refill(twister);
}
