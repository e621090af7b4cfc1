/* Copying a running cave, and looking into it from outside. */
#include "sim/engine/write.h"

CwState *cw_state_copy(const CwState *state)
{
    CwState *copy = g_memdup2(state, cw_state_get_size(state));
    cw_setup_ref(copy->setup);
    cw_state_bind(copy);
    return copy;
}

void cw_state_free(CwState *state)
{
    if (state == NULL)
        return;
    cw_setup_unref(state->setup);
    g_free(state);
}

/* States from one start share a seed, so the Twister's words, a third of a usual state, are the
 * same wherever they have been refilled as often. */
void cw_state_assign(CwState *state, const CwState *from)
{
    g_return_if_fail(state->setup == from->setup);
    gboolean same_words = state->random.twister.refills == from->random.twister.refills;
    gsize words = offsetof(CwState, random.twister.words);
    gsize rest = words + (same_words ? sizeof from->random.twister.words : 0);
    memmove(state, from, words);
    memmove(G_STRUCT_MEMBER_P(state, rest), G_STRUCT_MEMBER_P(from, rest),
            cw_state_get_size(from) - rest);
    cw_state_bind(state);
}

gsize cw_state_get_size(const CwState *state)
{
    return state->setup->layout.size;
}

const CwEvents *cw_state_get_events(const CwState *state)
{
    return &state->events;
}

const CwVariables *cw_state_get_variables(const CwState *state)
{
    return &state->vars;
}

const CwSettings *cw_state_get_settings(const CwState *state)
{
    return settings_of(state);
}

const CwDeath *cw_state_get_death(const CwState *state)
{
    return &state->death;
}

/* The rules stop tracking a player as he exits, one cell short of where he stands. */
CwPoint cw_state_get_player(const CwState *state)
{
    gboolean exited = state->vars.status == CW_STATUS_EXITED && state->leading_player >= 0;
    return point_of(state, exited ? state->leading_player : state->tracked);
}

gint32 cw_state_get_checksum(const CwState *state)
{
    return state->setup->checksum;
}

guint64 cw_state_count_draws(const CwState *state)
{
    const CwTwister *twister = &state->random.twister;
    guint64 draws = (guint64)twister->refills * CW_TWISTER_WORDS + twister->next - CW_TWISTER_WORDS;
    return draws + (state->setup->stage != NULL ? cw_stage_count_draws(state) : 0);
}

CwElement cw_state_get_element(const CwState *state, int x, int y)
{
    return element_at(state, index_of(state, (CwPoint){x, y}));
}

void cw_state_read_grid(const CwState *state, CwGrid *grid)
{
    CwIndex count = state->setup->cell_count;
    g_return_if_fail(cw_grid_count(grid) == count);
    CwCell seen = 0;
    for (CwIndex cell = 0; cell < count; cell++) {
        seen |= state->cells[cell];
        grid->cells[cell] = state->cells[cell] & CELL_ELEMENT;
    }
    for (CwIndex cell = 0; (seen & (CELL_CAGED | state->mark)) && cell < count; cell++)
        grid->cells[cell] = element_at(state, cell);
}

CwGrid *cw_state_dup_grid(const CwState *state)
{
    CwGrid *grid =
        cw_grid_new(settings_of(state)->width, settings_of(state)->height, CW_ELEMENT_SPACE);
    cw_state_read_grid(state, grid);
    return grid;
}

const guint32 *cw_state_peek_cells(const CwState *state)
{
    return state->cells;
}

/* Without the twin bit the cell gets no mark, and is visited in the coming frame. */
void cw_state_set_element(CwState *state, int x, int y, CwElement element)
{
    CwIndex cell = index_of(state, (CwPoint){x, y});
    state->cells[cell] &= ~CELL_UNWRITABLE;
    cw_put_carefully(state, cell, cw_behaviours[cw_element_plain(element)].cell & ~CELL_TWIN);
    if (cw_element_is_entrance(element))
        state->tracked = (gint32)cell;
}
