#include "validate/cli/command.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

#include "validate/cli/console.h"

enum { MAX_JOBS = 256 };

/* An option that takes a whole number. GOption would read 010 as octal, so it gets only the word.
 */
typedef struct {
    GOptionEntry entry;
    char *word;
} Number;

/* The options that need more reading, as they were typed. */
typedef struct {
    char **caves;
    char **levels;
    char *shard;
    GSList *numbers;
} Typed;

static void number_free(gpointer number)
{
    g_free(((Number *)number)->word);
    g_free(number);
}

static void typed_clear(Typed *typed)
{
    g_strfreev(typed->caves);
    g_strfreev(typed->levels);
    g_free(typed->shard);
    g_slist_free_full(typed->numbers, number_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Typed, typed_clear)

void cw_arguments_clear(CwArguments *arguments)
{
    g_strfreev(arguments->paths);
    cw_selection_clear(&arguments->selection);
    g_free(arguments->format);
    g_free(arguments->output);
}

CwExit cw_command_refuse(const CwCommand *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    cw_complain("%s", message);
    fprintf(stderr, _("Run “cavecheck %s --help” for the options.\n"), command->name);
    return CW_EXIT_TROUBLE;
}

int cw_command_choose(const CwCommand *command, const char *option, const char *choices,
                      const char *value)
{
    g_auto(GStrv) words = g_strsplit(choices, "|", -1);
    for (int i = 0; words[i] != NULL; i++)
        if (g_str_equal(words[i], value))
            return i;
    cw_command_refuse(command, _("%s takes one of %s, and not “%s”"), option, choices, value);
    return -1;
}

static void add_option(GOptionContext *context, GOptionEntry entry, Typed *typed)
{
    if (entry.arg == G_OPTION_ARG_INT || entry.arg == G_OPTION_ARG_INT64) {
        Number *number = g_new(Number, 1);
        *number = (Number){entry, NULL};
        typed->numbers = g_slist_append(typed->numbers, number);
        entry.arg = G_OPTION_ARG_STRING;
        entry.arg_data = &number->word;
    }
    g_option_context_add_main_entries(context, (GOptionEntry[]){entry, {NULL}}, GETTEXT_PACKAGE);
}

static gboolean parse_number(const Number *number, GError **error)
{
    gboolean is_wide = number->entry.arg == G_OPTION_ARG_INT64;
    gint64 value = 0;
    if (!g_ascii_string_to_signed(number->word, 10, is_wide ? G_MININT64 : G_MININT,
                                  is_wide ? G_MAXINT64 : G_MAXINT, &value, error)) {
        g_prefix_error(error, "--%s: ", number->entry.long_name);
        return FALSE;
    }
    if (is_wide)
        *(gint64 *)number->entry.arg_data = value;
    else
        *(int *)number->entry.arg_data = (int)value;
    return TRUE;
}

static gboolean parse_numbers(const Typed *typed, GError **error)
{
    for (const GSList *link = typed->numbers; link != NULL; link = link->next) {
        const Number *number = link->data;
        if (number->word != NULL && !parse_number(number, error))
            return FALSE;
    }
    return TRUE;
}

static void add_shared_options(GOptionContext *context, const CwCommand *command,
                               CwArguments *arguments, Typed *typed)
{
    guint shared = command->shared_options;
    const struct {
        gboolean wanted;
        GOptionEntry entry;
    } options[] = {
        {shared & CW_OPTION_CAVE,
         {"cave", 0, 0, G_OPTION_ARG_STRING_ARRAY, &typed->caves,
          N_("Only these caves, as in 3 or 1,4-6"), "N"}},
        {shared & CW_OPTION_LEVEL,
         {"level", 0, 0, G_OPTION_ARG_STRING_ARRAY, &typed->levels,
          N_("Only these levels, as in 1 or 3-5"), "N"}},
        {command->formats != NULL,
         {"format", 0, 0, G_OPTION_ARG_STRING, &arguments->format,
          N_("The form of the report; text by default"), command->formats}},
        {shared & CW_OPTION_OUTPUT,
         {"output", 'o', 0, G_OPTION_ARG_FILENAME, &arguments->output, N_("Write to this file"),
          N_("FILE")}},
        {shared & CW_OPTION_JOBS,
         {"jobs", 0, 0, G_OPTION_ARG_INT, &arguments->jobs,
          N_("Use this many threads; one for each core by default"), "N"}},
        {shared & CW_OPTION_SHARD,
         {"shard", 0, 0, G_OPTION_ARG_STRING, &typed->shard,
          N_("Do the I-th of N equal parts of the work"), "I/N"}},
        {TRUE, {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments->paths}},
    };
    for (guint i = 0; i < G_N_ELEMENTS(options); i++)
        if (options[i].wanted)
            add_option(context, options[i].entry, typed);
}

/* An option that is given twice means both lists. */
static gboolean parse_selection(CwSelection *selection, const Typed *typed, GError **error)
{
    g_autofree char *caves = typed->caves != NULL ? g_strjoinv(",", typed->caves) : NULL;
    g_autofree char *levels = typed->levels != NULL ? g_strjoinv(",", typed->levels) : NULL;
    return (caves == NULL || cw_selection_parse_caves(selection, caves, error)) &&
           (levels == NULL || cw_selection_parse_levels(selection, levels, error)) &&
           (typed->shard == NULL || cw_selection_parse_shard(selection, typed->shard, error));
}

static gboolean settle_format(CwArguments *arguments, const CwCommand *command)
{
    if (command->formats == NULL)
        return TRUE;
    if (arguments->format == NULL)
        arguments->format = g_strndup(command->formats, strcspn(command->formats, "|"));
    if (cw_command_choose(command, "--format", command->formats, arguments->format) < 0)
        return FALSE;
    if (!g_str_equal(arguments->format, "text") && !g_str_equal(arguments->format, "html"))
        setlocale(LC_MESSAGES, "C");
    return TRUE;
}

gboolean cw_arguments_parse(CwArguments *arguments, const CwCommand *command,
                            const GOptionEntry *own_options, char **argv)
{
    *arguments = (CwArguments){.selection = CW_SELECTION_ALL, .jobs = g_get_num_processors()};
    g_auto(Typed) typed = {};
    g_autofree char *program = g_strconcat("cavecheck ", command->name, NULL);
    g_set_prgname(program);
    g_autoptr(GOptionContext) context = g_option_context_new(_(command->operands));
    g_option_context_set_summary(context, _(command->summary));
    add_shared_options(context, command, arguments, &typed);
    for (const GOptionEntry *own = own_options; own != NULL && own->long_name != NULL; own++)
        add_option(context, *own, &typed);

    g_autoptr(GError) error = NULL;
    int argc = g_strv_length(argv);
    if (!g_option_context_parse(context, &argc, &argv, &error) || !parse_numbers(&typed, &error) ||
        !parse_selection(&arguments->selection, &typed, &error)) {
        cw_command_refuse(command, "%s", error->message);
        return FALSE;
    }
    if (arguments->jobs < 1) {
        cw_command_refuse(command, _("--jobs takes a number from 1"));
        return FALSE;
    }
    arguments->jobs = MIN(arguments->jobs, MAX_JOBS);
    if (arguments->paths == NULL) {
        cw_command_refuse(command, _("name a pack, or - for standard input"));
        return FALSE;
    }
    return settle_format(arguments, command);
}

gboolean cw_arguments_check_met(const CwArguments *arguments)
{
    g_autoptr(GError) error = NULL;
    gboolean met = cw_selection_check_met(&arguments->selection, &error);
    if (!met)
        cw_complain("%s", error->message);
    return met;
}
