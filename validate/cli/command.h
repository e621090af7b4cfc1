/* The commands of cavecheck, and the options that they share. A new command is a CwCommand in a
 * file of its own and a row in main.c. */
#pragma once

#include "validate/selection.h"

/* A higher status outranks a lower one, so they are joined with MAX(). */
typedef enum { CW_EXIT_OK, CW_EXIT_FAILED, CW_EXIT_TROUBLE } CwExit;

typedef enum {
    CW_OPTION_CAVE = 1 << 0,
    CW_OPTION_LEVEL = 1 << 1,
    CW_OPTION_OUTPUT = 1 << 2,
    CW_OPTION_JOBS = 1 << 3,
    CW_OPTION_SHARD = 1 << 4,
} CwSharedOptions;

typedef struct CwCommand CwCommand;

struct CwCommand {
    const char *name;
    const char *operands; /* this and the summary are untranslated */
    const char *summary;
    guint shared_options;
    const char *formats; /* the values of --format, as "text|json"; NULL if it has none */

    /* `argv` is the command line without the command's name. */
    CwExit (*run)(const CwCommand *command, char **argv);
};

extern const CwCommand cw_verify_command;
extern const CwCommand cw_solve_command;
extern const CwCommand cw_trace_command;
extern const CwCommand cw_info_command;
extern const CwCommand cw_fmt_command;
extern const CwCommand cw_render_command;

typedef struct {
    char **paths; /* at least one */
    CwSelection selection;
    char *format; /* one of the command's, by default the first; NULL if it has none */
    char *output; /* NULL if not given */
    int jobs;     /* at least 1 */
} CwArguments;

void cw_arguments_clear(CwArguments *arguments);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CwArguments, cw_arguments_clear)

/* Reads the shared options and the command's own, which may be NULL. On wrong usage it says so and
 * returns FALSE; `arguments` is to be cleared either way. A format for programs turns translation
 * off, so that it is the same in every locale. */
gboolean cw_arguments_parse(CwArguments *arguments, const CwCommand *command,
                            const GOptionEntry *own_options, char **argv);

/* After the last pack: if none had a cave or level that was asked for, says so and fails. */
gboolean cw_arguments_check_met(const CwArguments *arguments);

/* The position of the option's value in a list such as "text|json". If it is not there, this says
 * so as wrong usage and returns -1. */
int cw_command_choose(const CwCommand *command, const char *option, const char *choices,
                      const char *value);

/* Prints the message with a pointer to the command's help. Returns CW_EXIT_TROUBLE. */
G_GNUC_PRINTF(2, 3) CwExit cw_command_refuse(const CwCommand *command, const char *format, ...);
