/* What a key or a button can do during play, and the keys that do it. */
#pragma once

#include <gio/gio.h>

typedef enum {
    CW_COMMAND_UP,
    CW_COMMAND_RIGHT,
    CW_COMMAND_DOWN,
    CW_COMMAND_LEFT,
    CW_COMMAND_FIRE,
    CW_COMMAND_SUICIDE,
    CW_COMMAND_PAUSE,
    CW_COMMAND_RESTART,
    CW_COMMAND_FAST,
    CW_COMMAND_SLOW,
    CW_COMMAND_REWIND,
    CW_COMMAND_STEP_BACK,
    CW_COMMAND_STEP_FORWARD,
    CW_COMMAND_TAKE_OVER,
    CW_COMMAND_SOLVE,
    CW_COMMAND_FOLLOW,
    CW_COMMAND_VARIABLES,
    CW_COMMAND_EDIT_INPUTS,
    CW_COMMAND_MUTE,
    CW_COMMAND_LEAVE,
    CW_N_COMMANDS,
    CW_NO_COMMAND = CW_N_COMMANDS
} CwCommand;

typedef struct {
    const char *id;    /* in the settings */
    const char *label; /* untranslated */
    const char *keys;  /* the default: GDK's key names, with spaces between */
    gboolean repeats;  /* again and again while its key is held */
} CwCommandInfo;

extern const CwCommandInfo cw_commands[CW_N_COMMANDS];

static inline gboolean cw_command_is_direction(CwCommand command)
{
    return command <= CW_COMMAND_LEFT;
}

/* The names of the command's keys, for the caller to own. */
GStrv cw_command_dup_keys(CwCommand command, GSettings *settings);

/* The command of a key, or CW_NO_COMMAND. */
CwCommand cw_command_for_key(const char *key, GSettings *settings);

/* Makes this the command's one key. A command that had no other gets this one's old keys. */
void cw_command_bind(CwCommand command, const char *key, GSettings *settings);

void cw_commands_reset_keys(GSettings *settings);
