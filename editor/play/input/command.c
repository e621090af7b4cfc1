#include "editor/play/input/command.h"

#include <glib/gi18n-lib.h>

#define KEYS_SETTING "play-keys"

const CwCommandInfo cw_commands[CW_N_COMMANDS] = {
    [CW_COMMAND_UP] = {"up", N_("Move up"), "Up KP_Up"},
    [CW_COMMAND_RIGHT] = {"right", N_("Move right"), "Right KP_Right"},
    [CW_COMMAND_DOWN] = {"down", N_("Move down"), "Down KP_Down"},
    [CW_COMMAND_LEFT] = {"left", N_("Move left"), "Left KP_Left"},
    [CW_COMMAND_FIRE] = {"fire", N_("Fire"), "Control_L Control_R"},
    [CW_COMMAND_SUICIDE] = {"suicide", N_("Self-destruct"), "k"},
    [CW_COMMAND_PAUSE] = {"pause", N_("Pause or go on"), "space p"},
    [CW_COMMAND_RESTART] = {"restart", N_("Start again"), "r"},
    [CW_COMMAND_FAST] = {"fast", N_("Fast forward, while held"), "f"},
    [CW_COMMAND_SLOW] = {"slow", N_("Slow motion"), "s"},
    [CW_COMMAND_REWIND] = {"rewind", N_("Rewind, while held"), "BackSpace"},
    [CW_COMMAND_STEP_BACK] = {"step-back", N_("One frame back"), "comma", TRUE},
    [CW_COMMAND_STEP_FORWARD] = {"step-forward", N_("One frame on"), "period", TRUE},
    [CW_COMMAND_TAKE_OVER] = {"take-over", N_("Take over, standing still"), "Return KP_Enter"},
    [CW_COMMAND_SOLVE] = {"solve", N_("Solve from here"), "h"},
    [CW_COMMAND_FOLLOW] = {"follow", N_("Follow the player"), "v"},
    [CW_COMMAND_VARIABLES] = {"variables", N_("Show the variables"), "i"},
    [CW_COMMAND_EDIT_INPUTS] = {"edit-inputs", N_("Change inputs frame by frame"), "e"},
    [CW_COMMAND_MUTE] = {"mute", N_("Mute"), "m"},
    [CW_COMMAND_LEAVE] = {"leave", N_("Leave"), "Escape"},
};

GStrv cw_command_dup_keys(CwCommand command, GSettings *settings)
{
    g_autoptr(GVariant) chosen = g_settings_get_value(settings, KEYS_SETTING);
    GStrv keys = NULL;
    if (g_variant_lookup(chosen, cw_commands[command].id, "^as", &keys))
        return keys;
    return g_strsplit(cw_commands[command].keys, " ", -1);
}

CwCommand cw_command_for_key(const char *key, GSettings *settings)
{
    for (CwCommand command = 0; key && command < CW_N_COMMANDS; command++) {
        g_auto(GStrv) keys = cw_command_dup_keys(command, settings);
        if (g_strv_contains((const char *const *)keys, key))
            return command;
    }
    return CW_NO_COMMAND;
}

static void set_keys(CwCommand command, const char *const *keys, GSettings *settings)
{
    g_autoptr(GVariant) chosen = g_settings_get_value(settings, KEYS_SETTING);
    GVariantDict changed;
    g_variant_dict_init(&changed, chosen);
    g_variant_dict_insert(&changed, cw_commands[command].id, "^as", keys);
    g_settings_set_value(settings, KEYS_SETTING, g_variant_dict_end(&changed));
}

static GStrv dup_keys_without(CwCommand command, const char *key, GSettings *settings)
{
    g_auto(GStrv) keys = cw_command_dup_keys(command, settings);
    g_autoptr(GStrvBuilder) others = g_strv_builder_new();
    for (GStrv other = keys; *other; other++) {
        if (!g_str_equal(*other, key))
            g_strv_builder_add(others, *other);
    }
    return g_strv_builder_end(others);
}

void cw_command_bind(CwCommand command, const char *key, GSettings *settings)
{
    CwCommand loser = cw_command_for_key(key, settings);
    if (loser != CW_NO_COMMAND && loser != command) {
        g_auto(GStrv) left = dup_keys_without(loser, key, settings);
        g_auto(GStrv) freed = cw_command_dup_keys(command, settings);
        set_keys(loser, (const char *const *)(*left ? left : freed), settings);
    }
    set_keys(command, (const char *[]){key, NULL}, settings);
}

void cw_commands_reset_keys(GSettings *settings)
{
    g_settings_reset(settings, KEYS_SETTING);
}
