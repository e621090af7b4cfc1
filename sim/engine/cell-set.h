/* A set of cells that is walked in reading order. A summary with one bit for each word lets a walk
 * skip the quiet parts of a large cave. The set does not own its memory. */
#pragma once

#include <glib.h>

/* A cell's place in reading order. */
typedef gssize CwIndex;

typedef struct {
    guint64 *summary;
    guint64 *words;
} CwCellSet;

static inline gsize words_for_bits(gsize bits)
{
    return (bits + 63) / 64;
}

static inline guint64 bit_in_word(gsize bit)
{
    return G_GUINT64_CONSTANT(1) << bit % 64;
}

static inline gsize lowest_bit(guint64 word)
{
    return (unsigned)__builtin_ctzll(word);
}

static inline void cell_set_add_word(CwCellSet set, gsize word, guint64 bits)
{
    set.words[word] |= bits;
    set.summary[word / 64] |= bit_in_word(word);
}

static inline void cell_set_add(CwCellSet set, CwIndex cell)
{
    cell_set_add_word(set, (gsize)cell / 64, bit_in_word(cell));
}

static inline void cell_set_remove(CwCellSet set, CwIndex cell)
{
    gsize word = (gsize)cell / 64;
    set.words[word] &= ~bit_in_word(cell);
    if (set.words[word] == 0)
        set.summary[word / 64] &= ~bit_in_word(word);
}

/* Calls `func` for each member, which it may remove. */
static inline void cell_set_foreach(CwCellSet set, gsize summary_words,
                                    void (*func)(gpointer data, CwIndex cell), gpointer data)
{
    for (gsize group = 0; group < summary_words; group++) {
        for (guint64 words = set.summary[group]; words != 0; words &= words - 1) {
            gsize word = group * 64 + lowest_bit(words);
            for (guint64 bits = set.words[word]; bits != 0; bits &= bits - 1)
                func(data, (CwIndex)(word * 64 + lowest_bit(bits)));
        }
    }
}
