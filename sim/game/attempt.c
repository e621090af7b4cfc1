#include "sim/game/attempt.h"

#include "sim/props.h"
#include "sim/settings.h"

#include <string.h>

/* Far more than any cave takes to hatch; one that is slower is watched instead. */
enum { MAX_FRAMES_TO_HATCH = 2000, MAX_FRAMES_FROM_HATCH = 16 };

enum { BACKGROUND_FLASH_US = 5 * CW_GAME_TICK_MS * 1000 };

int cw_attempt_read_clock(const CwState *state)
{
    const CwSettings *settings = cw_state_get_settings(state);
    const CwVariables *variables = cw_state_get_variables(state);
    if (!cw_settings_has_time_limit(settings))
        return variables->time_played_ms / variables->second_ms;
    return (variables->time_left_ms + variables->second_ms - 1) / variables->second_ms;
}

static gboolean obeys_input(CwElement element)
{
    return cw_element_has(element, CW_TRAIT_PLAYER) &&
           cw_element_family(element) != CW_ELEMENT_PLAYER_BIRTH_1;
}

static gboolean player_is_there(const CwState *state)
{
    CwPoint player = cw_state_get_player(state);
    return obeys_input(cw_state_get_element(state, player.x, player.y));
}

static gboolean has_a_player(const CwState *state)
{
    const CwSettings *settings = cw_state_get_settings(state);
    const guint32 *cells = cw_state_peek_cells(state);
    for (int i = 0; i < settings->width * settings->height; i++) {
        if (obeys_input(cells[i] & CW_CELL_ELEMENT))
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

void cw_attempt_move_start(CwState *start, CwPoint cell)
{
    const CwSettings *settings = cw_state_get_settings(start);
    for (int y = 0; y < settings->height; y++) {
        for (int x = 0; x < settings->width; x++) {
            CwElement element = cw_state_get_element(start, x, y);
            if (cw_element_is_entrance(element))
                cw_state_set_element(start, x, y, CW_ELEMENT_DIRT);
        }
    }
    cw_state_set_element(start, MIN(cell.x, settings->width - 1), MIN(cell.y, settings->height - 1),
                         CW_ELEMENT_INBOX);
}

CwBox cw_attempt_get_view(const CwState *state)
{
    int room = cw_state_get_room_at(state, cw_state_get_player(state));
    if (room != CW_NO_INDEX)
        return cw_props_room(cw_state_get_props(state), room)->box;
    return cw_settings_get_visible_box(cw_state_get_settings(state));
}

void cw_attempt_get_sounds(const CwState *state, guint8 sounds[CW_N_SOUND_SLOTS])
{
    memcpy(sounds, cw_state_get_events(state)->sounds, CW_N_SOUND_SLOTS);
    if (cw_state_get_variables(state)->status == CW_STATUS_EXITED) {
        memset(sounds, CW_SOUND_NONE, CW_N_SOUND_SLOTS);
        sounds[cw_sound_get_slot(CW_SOUND_FINISHED)] = CW_SOUND_FINISHED;
    }
}

gboolean cw_attempt_follow_flash(const CwState *state, gboolean stepped, gint64 elapsed_us,
                                 gint64 *left_us)
{
    gboolean opened = cw_state_get_events(state)->flash;
    if (cw_state_get_settings(state)->rules != CW_RULES_BROADRIBB)
        return opened && !cw_attempt_is_over(state, CW_INPUT_NONE);
    *left_us = stepped && opened ? BACKGROUND_FLASH_US : MAX(*left_us - elapsed_us, 0);
    return *left_us > 0;
}
