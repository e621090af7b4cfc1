#include "editor/play/devices/gamepad.h"

#include <SDL.h>

enum { STICK_THRESHOLD = SDL_JOYSTICK_AXIS_MAX / 2 };

static const struct {
    SDL_GameControllerButton button;
    CwCommand command;
} buttons[] = {
    {SDL_CONTROLLER_BUTTON_DPAD_UP, CW_COMMAND_UP},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, CW_COMMAND_RIGHT},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, CW_COMMAND_DOWN},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, CW_COMMAND_LEFT},
    {SDL_CONTROLLER_BUTTON_A, CW_COMMAND_FIRE},
    {SDL_CONTROLLER_BUTTON_B, CW_COMMAND_FIRE},
    {SDL_CONTROLLER_BUTTON_X, CW_COMMAND_SLOW},
    {SDL_CONTROLLER_BUTTON_Y, CW_COMMAND_RESTART},
    {SDL_CONTROLLER_BUTTON_START, CW_COMMAND_PAUSE},
    {SDL_CONTROLLER_BUTTON_BACK, CW_COMMAND_LEAVE},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, CW_COMMAND_REWIND},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, CW_COMMAND_FAST},
};

struct CwGamepads {
    GPtrArray *open; /* SDL_GameController */
};

CwGamepads *cw_gamepads_new(void)
{
    /* Nobody empties SDL's queue of events. */
    SDL_JoystickEventState(SDL_IGNORE);
    SDL_GameControllerEventState(SDL_IGNORE);

    CwGamepads *pads = g_new0(CwGamepads, 1);
    pads->open = g_ptr_array_new_with_free_func((GDestroyNotify)SDL_GameControllerClose);
    return pads;
}

void cw_gamepads_free(CwGamepads *pads)
{
    g_ptr_array_unref(pads->open);
    g_free(pads);
}

static void follow_plugging(CwGamepads *pads)
{
    for (guint i = pads->open->len; i-- > 0;) {
        if (!SDL_GameControllerGetAttached(pads->open->pdata[i]))
            g_ptr_array_remove_index(pads->open, i);
    }
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        SDL_GameController *pad =
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(i));
        if (g_ptr_array_find(pads->open, pad, NULL) || !SDL_IsGameController(i))
            continue;
        pad = SDL_GameControllerOpen(i);
        if (pad)
            g_ptr_array_add(pads->open, pad);
    }
}

static guint32 read_axis(SDL_GameController *pad, SDL_GameControllerAxis axis, CwCommand negative,
                         CwCommand positive)
{
    int position = SDL_GameControllerGetAxis(pad, axis);
    if (ABS(position) < STICK_THRESHOLD)
        return 0;
    return 1U << (position < 0 ? negative : positive);
}

guint32 cw_gamepads_read(CwGamepads *pads)
{
    follow_plugging(pads);
    SDL_GameControllerUpdate();

    guint32 down = 0;
    for (guint i = 0; i < pads->open->len; i++) {
        SDL_GameController *pad = pads->open->pdata[i];
        down |= read_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, CW_COMMAND_LEFT, CW_COMMAND_RIGHT);
        down |= read_axis(pad, SDL_CONTROLLER_AXIS_LEFTY, CW_COMMAND_UP, CW_COMMAND_DOWN);
        for (gsize j = 0; j < G_N_ELEMENTS(buttons); j++) {
            if (SDL_GameControllerGetButton(pad, buttons[j].button))
                down |= 1U << buttons[j].command;
        }
    }
    return down;
}
