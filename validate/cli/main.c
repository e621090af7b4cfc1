/* cavecheck: finds the command on the command line and runs it. */
#include "config.h"

#include <glib/gi18n-lib.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>

#include "bdcff/spelling.h"
#include "bdcff/translations.h"
#include "validate/cli/command.h"
#include "validate/cli/console.h"

/* The first is the default. */
static const CwCommand *const commands[] = {
    &cw_verify_command, &cw_solve_command,  &cw_trace_command,
    &cw_info_command,   &cw_render_command, &cw_fmt_command,
};

static void print_help(FILE *file)
{
    fputs(_("Usage:\n  cavecheck [COMMAND] [OPTION…] PATH…\n\n"
            "Proves that Boulder Dash caves can be won, and finds what is wrong with them.\n\n"
            "Commands:\n"),
          file);
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        fprintf(file, "  %-8s %s\n", commands[i]->name, _(commands[i]->summary));
    fputs(_("\nWithout a command, the paths are verified. A path is a pack, a folder of packs,\n"
            "or - for standard input. Run “cavecheck COMMAND --help” for a command’s options,\n"
            "and “cavecheck --version” for the version.\n\n"
            "Exit status: 0 if all holds, 1 if a check failed, 2 for wrong usage or bad input.\n"),
          file);
}

static gboolean is_option(const char *word)
{
    return word[0] == '-' && word[1] != '\0';
}

/* Takes the command's name out of `argv`. It comes before any path, but may follow options. */
static const CwCommand *extract_command(char **argv)
{
    for (char **word = argv + 1; *word != NULL && !g_str_equal(*word, "--"); word++) {
        const char *before = word > argv + 1 ? word[-1] : "";
        if (is_option(*word) || g_str_equal(before, "-o") || g_str_equal(before, "--output"))
            continue;
        for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
            if (g_str_equal(*word, commands[i]->name)) {
                memmove(word, word + 1, g_strv_length(word) * sizeof *word);
                return commands[i];
            }
        }
        if (!is_option(before))
            break;
    }
    return NULL;
}

/* A word that is no file, but nearly a command, is more likely a slip than a missing pack. */
static gboolean refuse_mistyped_command(const char *word)
{
    if (strpbrk(word, "./-") != NULL || g_file_test(word, G_FILE_TEST_EXISTS))
        return FALSE;
    CwSpelling spelling = cw_spelling_begin(word, -1);
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        cw_spelling_consider(&spelling, commands[i]->name);
    g_autofree char *sentence =
        g_strdup_printf(_("There is no command, file or folder “%s”."), word);
    g_autofree char *message = cw_spelling_advise(&spelling, sentence);
    if (g_str_equal(message, sentence))
        return FALSE;
    cw_complain("%s", message);
    return TRUE;
}

int main(int argc, char **argv)
{
    /* Numbers keep their C form: reports are the same everywhere. */
    setlocale(LC_CTYPE, "");
    setlocale(LC_MESSAGES, "");
    cw_bind_translations();

    /* A limit on the size of files then fails a write as a full disk does. */
    signal(SIGXFSZ, SIG_IGN);

    if (argc < 2) {
        print_help(stderr);
        return CW_EXIT_TROUBLE;
    }
    if (g_str_equal(argv[1], "--version")) {
        puts("cavecheck " CW_VERSION);
        return CW_EXIT_OK;
    }
    const CwCommand *command = extract_command(argv);
    if (command == NULL && (g_str_equal(argv[1], "--help") || g_str_equal(argv[1], "-h"))) {
        print_help(stdout);
        return CW_EXIT_OK;
    }
    if (command == NULL && refuse_mistyped_command(argv[1]))
        return CW_EXIT_TROUBLE;
    if (command == NULL)
        command = commands[0];
    return command->run(command, argv);
}
