/* Runs. Amoeba, slime and acid come in masses, and can never sleep because each cell draws a
 * number, though few draws lead to anything. So the visit to one such cell goes on to draw for the
 * like cells that are due straight after it, without the cost of a visit each. */
#pragma once

#include "sim/engine/engine.h"

/* Makes one cell's draw, and returns whether the cell acts. The cursor has not moved there yet. */
typedef gboolean (*CwDraw)(CwState *state, CwIndex cell);

/* Draws for the due cells of one word for as long as they hold the element. Returns how many. */
ALWAYS_INLINE int draw_along_word(CwState *state, gsize word, CwElement element, CwDraw draw,
                                  CwRule act)
{
    guint64 *due = &state->due.words[word];
    int count = 0;
    guint64 bits = *due;
    guint64 listed = bits;
    for (; bits != 0; count++) {
        CwIndex cell = first_cell_in(word, bits);
        if ((state->cells[cell] & (CELL_ELEMENT | CELL_ACTIVE | CELL_MARKS)) !=
            (element | CELL_ACTIVE))
            break;
        bits = without_lowest_bit(bits);
        if (G_UNLIKELY(draw(state, cell))) {
            *due = bits;
            state->cursor = cell;
            act(state, cell, element);
            bits = *due;
            listed |= bits;
        }
    }
    *due = bits;
    cell_set_add_word(state->next, word, listed ^ bits);
    return count;
}

/* The rule "if the draw says so, act", for the visited cell and the run after it. Returns the
 * number of cells in that run. */
ALWAYS_INLINE int draw_for_run(CwState *state, CwIndex cell, CwElement element, CwDraw draw,
                               CwRule act)
{
    if (draw(state, cell))
        act(state, cell, element);
    if (state->setup->flags & CW_START_PLAIN_DRIVER)
        return 0;

    gsize word = (gsize)cell / CELLS_PER_WORD;
    gsize group = word / WORDS_PER_GROUP;
    guint64 *flags = &state->due.groups[group];
    int count = 0;
    for (;;) {
        count += draw_along_word(state, word, element, draw, act);
        if (state->due.words[word] != 0)
            break;
        *flags &= ~(1ULL << word % WORDS_PER_GROUP * 8);
        if (*flags == 0)
            break;
        word = first_word_in(group, *flags);
    }
    state->cost_us += count * cw_behaviours[element].cost_us;
    return count;
}
