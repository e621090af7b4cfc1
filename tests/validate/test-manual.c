/* Keeps the man page, the reference and the completion in step with --help and the checks. */
#include "tests/validate/harness.h"
#include "validate/checks.h"

static int compare_words(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* The pattern's first group wherever it matches, sorted, once each, with spaces between. */
static char *collect(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *word = g_match_info_fetch(match, 1);
        if (!g_ptr_array_find_with_equal_func(words, word, g_str_equal, NULL))
            g_ptr_array_add(words, g_steal_pointer(&word));
    }
    g_assert_cmpuint(words->len, >, 0);
    g_ptr_array_sort(words, compare_words);
    g_ptr_array_add(words, NULL);
    return g_strjoinv(" ", (char **)words->pdata);
}

#define OPTION "(--[a-z][a-z-]*)"

static char **list_commands(void)
{
    g_auto(Result) help = run_cavecheck("--help");
    g_autofree char *commands = collect("^  ([a-z]+)  +[A-Z]", help.out);
    return g_strsplit(commands, " ", -1);
}

static char *list_options(const char *command)
{
    g_autofree char *arguments = g_strconcat(command, " --help", NULL);
    g_auto(Result) help = run_cavecheck(arguments);
    g_assert_cmpint(help.status, ==, 0);
    return collect("^  (?:-., )?" OPTION, help.out);
}

static void assert_documents_all(const char *text, const char *command_prefix)
{
    g_auto(GStrv) commands = list_commands();
    g_autoptr(GString) all = g_string_new("--version");
    for (char **command = commands; *command != NULL; command++) {
        g_autofree char *mention = g_strconcat(command_prefix, *command, NULL);
        assert_contains(text, mention);
        g_autofree char *options = list_options(*command);
        g_string_append_printf(all, " %s", options);
    }
    g_autofree char *offered = collect(OPTION, all->str);
    g_autofree char *documented = collect(OPTION, text);
    g_assert_cmpstr(documented, ==, offered);
}

static void test_man_page_has_every_option(void)
{
    g_autofree char *source = read_source("data/cavecheck.1");
    g_autoptr(GString) page = g_string_new(source);
    g_string_replace(page, "\\-", "-", 0);
    assert_documents_all(page->str, ".SS ");
}

static void test_reference_has_every_option_and_code(void)
{
    g_autofree char *page = read_source("docs/cavecheck.md");
    assert_documents_all(page, "`cavecheck ");
    for (CwCheck check = 0; check < CW_N_CHECKS; check++)
        assert_contains(page, cw_checks[check].code);
}

static char *complete(const char *words)
{
    g_autofree char *script = read_source("data/cavecheck.bash");
    write_file("completion", script);
    g_autofree char *command =
        g_strdup_printf("bash -c '. ./completion; COMP_WORDS=(cavecheck \"$@\"); COMP_CWORD=$#; "
                        "_cavecheck; echo \"${COMPREPLY[@]}\"' bash %s",
                        words);
    g_auto(Result) result = run_shell(command);
    return g_strchomp(g_steal_pointer(&result.out));
}

static void test_completion_offers_every_option(void)
{
    g_auto(GStrv) commands = list_commands();
    g_autofree char *first_words = complete("''");
    for (char **command = commands; *command != NULL; command++) {
        assert_contains(first_words, *command);
        g_autofree char *words = g_strconcat(*command, " --", NULL);
        g_autofree char *completions = complete(words);
        g_autofree char *completed = collect(OPTION, completions);
        g_autofree char *offered = list_options(*command);
        g_assert_cmpstr(completed, ==, offered);
    }
}

static void test_completion_offers_values_and_packs(void)
{
    static const char *const cases[][2] = {
        {"--format j", "json junit"}, {"info --format j", "json"},       {"--require = l", "level"},
        {"verify my", "my pack.BD"},  {"verify -o my-", "my-notes.txt"}, {"--cave ''", ""},
    };
    write_file("my pack.BD", "");
    write_file("my-notes.txt", "");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *completions = complete(cases[i][0]);
        g_assert_cmpstr(completions, ==, cases[i][1]);
    }
}

/* Each line of the pages that is a call of cavecheck must pass on a pack that is in order. */
static void test_examples_run(void)
{
    static const char *const pages[] = {"docs/cavecheck.md", "docs/ci.md"};
    g_autoptr(GRegex) call = g_regex_new("^ *(?:- )?(?:run: )?(cavecheck [^$]*)$", 0, 0, NULL);
    write_file("pack.bd", PACK(CAVE("CaveTime=60\n", WIN) CAVE("CaveTime=50\n", WIN)));
    write_file("caves/pack.bd", PACK(CAVE("CaveTime=60\n", WIN)));
    for (guint i = 0; i < G_N_ELEMENTS(pages); i++) {
        g_autofree char *page = read_source(pages[i]);
        g_auto(GStrv) lines = g_strsplit(page, "\n", -1);
        guint examples = 0;
        for (char **line = lines; *line != NULL; line++) {
            g_autoptr(GMatchInfo) match = NULL;
            if (!g_regex_match(call, *line, 0, &match))
                continue;
            g_autofree char *command = g_match_info_fetch(match, 1);
            g_test_message("%s", command);
            g_auto(Result) result = run_shell(command);
            g_assert_cmpint(result.status, ==, 0);
            examples++;
        }
        g_assert_cmpuint(examples, >, 0);
    }
}

void add_manual_tests(void)
{
    g_test_add_func("/manual/man-page-has-every-option", test_man_page_has_every_option);
    g_test_add_func("/manual/reference-has-every-option-and-code",
                    test_reference_has_every_option_and_code);
    g_test_add_func("/manual/completion-offers-every-option", test_completion_offers_every_option);
    g_test_add_func("/manual/completion-offers-values-and-packs",
                    test_completion_offers_values_and_packs);
    g_test_add_func("/manual/examples-run", test_examples_run);
}
