#include "sim/game/attempt.h"

#include <string.h>

/* Far more than any cave takes to hatch; one that is slower is watched instead. */
enum { MAX_FRAMES_TO_HATCH = 2000, MAX_FRAMES_FROM_HATCH = 16 };

gboolean cw_attempt_is_over(const CwState *state, CwInput last_input)
{
    CwStatus status = cw_state_get_variables(state)->status;
    return status == CW_STATUS_EXITED || status == CW_STATUS_TIMEOUT ||
           (status == CW_STATUS_DEAD && (last_input & CW_INPUT_FIRE));
}

int cw_attempt_read_clock(const CwState *state)
{
    const CwSettings *settings = cw_state_get_settings(state);
    const CwVariables *variables = cw_state_get_variables(state);
    if (settings->no_time_limit || settings->clock_counts_up)
        return variables->time_played_ms / variables->second_ms;
    return (variables->time_left_ms + variables->second_ms - 1) / variables->second_ms;
}

static gboolean player_is_there(const CwState *state)
{
    CwPoint player = cw_state_get_player(state);
    return cw_element_has(cw_state_get_element(state, player.x, player.y), CW_TRAIT_PLAYER);
}

static gboolean has_a_player(const CwState *state)
{
    const CwSettings *settings = cw_state_get_settings(state);
    const guint32 *cells = cw_state_peek_cells(state);
    for (int i = 0; i < settings->width * settings->height; i++) {
        if (cw_element_has(cells[i] & CW_CELL_ELEMENT, CW_TRAIT_PLAYER))
            return TRUE;
    }
    return FALSE;
}

int cw_attempt_count_frames_to_birth(const CwState *start)
{
    if (has_a_player(start))
        return 0;

    g_autoptr(CwState) state = cw_state_copy(start);
    const CwVariables *variables = cw_state_get_variables(state);
    int last = MAX_FRAMES_TO_HATCH;
    while (variables->frame < last && !cw_attempt_is_over(state, CW_INPUT_FIRE)) {
        if (cw_state_step(state, CW_INPUT_NONE)->hatched)
            last = variables->frame + MAX_FRAMES_FROM_HATCH;
        if (player_is_there(state))
            return variables->frame;
    }
    return 0;
}

CwState *cw_attempt_start_at(const CwState *start, CwPoint cell)
{
    const CwSettings *settings = cw_state_get_settings(start);
    CwState *state = cw_state_copy(start);
    for (int y = 0; y < settings->height; y++) {
        for (int x = 0; x < settings->width; x++) {
            CwElement element = cw_state_get_element(state, x, y);
            if (element == CW_ELEMENT_INBOX || cw_element_has(element, CW_TRAIT_PLAYER))
                cw_state_set_element(state, x, y, CW_ELEMENT_DIRT);
        }
    }
    cw_state_set_element(state, cell.x, cell.y, CW_ELEMENT_INBOX);
    return state;
}

gboolean cw_cave_levels_are_twins(const CwCave *cave, int a, int b)
{
    for (guint i = 0; i < cave->objects->len; i++) {
        const CwObject *object = &g_array_index(cave->objects, CwObject, i);
        if ((object->levels >> (a - 1) & 1) != (object->levels >> (b - 1) & 1) ||
            object->seeds[a - 1] != object->seeds[b - 1])
            return FALSE;
    }
    const CwSettings *first = cw_cave_get_settings(cave, a);
    const CwSettings *second = cw_cave_get_settings(cave, b);
    return memcmp(first, second, sizeof *first) == 0;
}
