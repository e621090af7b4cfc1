#include "editor/play/input/controls.h"

/* More than fingers manage between two frames; a longer queue would only make the player lag. */
enum { MAX_TAPS = 8 };

typedef struct {
    guint source;
    CwCommand command;
    guint serial;
    gboolean with_fire;
} Press;

struct CwControls {
    CwCommandFunc on_command;
    gpointer data;
    GArray *held;    /* Press, oldest first */
    GArray *taps;    /* Press: the directions that no frame has seen yet, held or not */
    CwInput latched; /* fire and suicide, pressed since the last frame */
    guint last_serial;
};

CwControls *cw_controls_new(CwCommandFunc on_command, gpointer data)
{
    CwControls *controls = g_new0(CwControls, 1);
    controls->on_command = on_command;
    controls->data = data;
    controls->held = g_array_new(FALSE, FALSE, sizeof(Press));
    controls->taps = g_array_new(FALSE, FALSE, sizeof(Press));
    return controls;
}

void cw_controls_free(CwControls *controls)
{
    g_array_unref(controls->held);
    g_array_unref(controls->taps);
    g_free(controls);
}

static const Press *press_at(const GArray *presses, guint index)
{
    return &g_array_index(presses, Press, index);
}

static int find_source(const CwControls *controls, guint source)
{
    for (guint i = 0; i < controls->held->len; i++) {
        if (press_at(controls->held, i)->source == source)
            return (int)i;
    }
    return -1;
}

void cw_controls_press(CwControls *controls, guint source, CwCommand command)
{
    gboolean repeated = find_source(controls, source) >= 0;
    if (repeated && !cw_commands[command].repeats)
        return;

    Press press = {source, command, ++controls->last_serial,
                   cw_controls_is_held(controls, CW_COMMAND_FIRE)};
    if (!repeated)
        g_array_append_val(controls->held, press);
    if (controls->on_command)
        controls->on_command(command, controls->data);

    if (cw_command_is_direction(command) && controls->taps->len < MAX_TAPS)
        g_array_append_val(controls->taps, press);
    else if (command == CW_COMMAND_FIRE)
        controls->latched |= CW_INPUT_FIRE;
    else if (command == CW_COMMAND_SUICIDE)
        controls->latched |= CW_INPUT_SUICIDE;
}

gboolean cw_controls_release(CwControls *controls, guint source)
{
    int index = find_source(controls, source);
    if (index >= 0)
        g_array_remove_index(controls->held, index);
    return index >= 0;
}

void cw_controls_release_all(CwControls *controls)
{
    g_array_set_size(controls->held, 0);
    cw_controls_forget_taps(controls);
}

void cw_controls_forget_taps(CwControls *controls)
{
    g_array_set_size(controls->taps, 0);
    controls->latched = 0;
}

gboolean cw_controls_is_held(const CwControls *controls, CwCommand command)
{
    for (guint i = 0; i < controls->held->len; i++) {
        if (press_at(controls->held, i)->command == command)
            return TRUE;
    }
    return FALSE;
}

/* The held direction that was pressed last, at right angles to `across` if that is one. */
static CwDirection latest_direction(const CwControls *controls, CwDirection across)
{
    for (guint i = controls->held->len; i-- > 0;) {
        CwCommand command = press_at(controls->held, i)->command;
        if (!cw_command_is_direction(command))
            continue;
        CwDirection direction = cw_command_get_direction(command);
        if (direction != across && direction != cw_direction_opposite(across))
            return direction;
    }
    return CW_DIRECTION_NONE;
}

gboolean cw_controls_is_steering(const CwControls *controls)
{
    return latest_direction(controls, CW_DIRECTION_NONE) != CW_DIRECTION_NONE;
}

static gboolean is_still_down(const CwControls *controls, const Press *tap)
{
    int index = find_source(controls, tap->source);
    return index >= 0 && press_at(controls->held, index)->serial == tap->serial;
}

/* The oldest tap that is over, or else the newest press. A press that is still held needs no frame
 * of its own: it is overruled, and counts again when the later one ends. */
static gboolean take_tap(CwControls *controls, Press *tap)
{
    while (controls->taps->len > 0) {
        *tap = *press_at(controls->taps, 0);
        g_array_remove_index(controls->taps, 0);
        if (controls->taps->len == 0 || !is_still_down(controls, tap))
            return TRUE;
    }
    return FALSE;
}

CwInput cw_controls_read(CwControls *controls, gboolean diagonals)
{
    CwInput buttons = controls->latched;
    controls->latched = 0;
    if (cw_controls_is_held(controls, CW_COMMAND_FIRE))
        buttons |= CW_INPUT_FIRE;

    CwDirection direction = latest_direction(controls, CW_DIRECTION_NONE);
    Press tap;
    if (take_tap(controls, &tap)) {
        direction = cw_command_get_direction(tap.command);
        if (!is_still_down(controls, &tap))
            buttons &= ~CW_INPUT_FIRE;
        if (tap.with_fire)
            buttons |= CW_INPUT_FIRE;
    }
    if (diagonals && direction != CW_DIRECTION_NONE) {
        CwPoint first = cw_direction_step(direction);
        CwPoint second = cw_direction_step(latest_direction(controls, direction));
        direction = cw_direction_towards(first.x + second.x, first.y + second.y);
    }
    return buttons | direction;
}
