/* A set of cells that is walked in reading order. Each word of 64 cells has a flag byte, which
 * costs one store to set and lets a walk skip eight quiet words at a time. A flag may outlive its
 * cells. The set does not own its memory. */
#pragma once

#include "bdcff/speed.h"

/* A cell's place in reading order. */
typedef gssize CwIndex;

enum { CELLS_PER_WORD = 64, WORDS_PER_GROUP = 8 };

typedef struct {
    guint64 *groups; /* the flags, eight to a number */
    guint64 *words;
} CwCellSet;

static inline gsize groups_for_cells(gsize cells)
{
    return (cells - 1) / CELLS_PER_WORD / WORDS_PER_GROUP + 1;
}

static inline gsize cell_set_size(gsize groups)
{
    return groups * (1 + WORDS_PER_GROUP) * sizeof(guint64);
}

static inline gsize lowest_bit(guint64 word)
{
    return (gsize)__builtin_ctzll(word) % 64;
}

static inline guint64 without_lowest_bit(guint64 word)
{
    return word & (word - 1);
}

static inline CwIndex first_cell_in(gsize word, guint64 bits)
{
    return (CwIndex)(word * CELLS_PER_WORD + lowest_bit(bits));
}

static inline gsize first_word_in(gsize group, guint64 flags)
{
    return group * WORDS_PER_GROUP + lowest_bit(flags) / 8;
}

static inline guint8 *flag_of_word(CwCellSet set, gsize word)
{
    return (guint8 *)set.groups + (G_BYTE_ORDER == G_LITTLE_ENDIAN ? word : word ^ 7);
}

static inline void cell_set_add_word(CwCellSet set, gsize word, guint64 bits)
{
    set.words[word] |= bits;
    *flag_of_word(set, word) = 1;
}

static inline void cell_set_add(CwCellSet set, CwIndex cell)
{
    cell_set_add_word(set, (gsize)cell / CELLS_PER_WORD, 1ULL << (gsize)cell % CELLS_PER_WORD);
}

static inline void cell_set_remove(CwCellSet set, CwIndex cell)
{
    gsize word = (gsize)cell / CELLS_PER_WORD;
    set.words[word] &= ~(1ULL << (gsize)cell % CELLS_PER_WORD);
    *flag_of_word(set, word) = set.words[word] != 0;
}

/* Hurries over the empty groups after this one, four at a time. Returns the last that it passed. */
static inline gsize skip_empty_groups(CwCellSet set, gsize group, gsize count)
{
    const guint64 *flags = set.groups;
    while (G_UNLIKELY(group + 4 < count) &&
           (flags[group + 1] | flags[group + 2] | flags[group + 3] | flags[group + 4]) == 0)
        group += 4;
    return group;
}

/* Calls `func` for each member, which it may remove. */
static inline void cell_set_foreach(CwCellSet set, gsize groups,
                                    void (*func)(gpointer data, CwIndex cell), gpointer data)
{
    for (gsize group = 0; group < groups; group = skip_empty_groups(set, group, groups) + 1) {
        for (guint64 flags = set.groups[group]; flags != 0; flags = without_lowest_bit(flags)) {
            gsize word = first_word_in(group, flags);
            for (guint64 bits = set.words[word]; bits != 0; bits = without_lowest_bit(bits))
                func(data, first_cell_in(word, bits));
        }
    }
}
