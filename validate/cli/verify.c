/* cavecheck verify: plays the replays, runs the static checks, and reports in one of six forms. */
#include <glib/gi18n-lib.h>

#include "validate/batch.h"
#include "validate/checks.h"
#include "validate/cli/console.h"
#include "validate/cli/inputs.h"
#include "validate/cli/picture-module.h"
#include "validate/update.h"

enum { MAX_SEEDS = 65534 };

/* The command's own options, as they were typed. */
typedef struct {
    char *require;
    char **ignored;
    gboolean no_lint;
    gboolean strict;
    gboolean verbose;
    gboolean update;
    int seeds;
    char *min_spare;
    char *max_spare;
} Request;

typedef struct {
    const CwReportForm *form;
    CwReport report;
    CwOutput output;
    gboolean update;
    guint packs;
} Session;

static void request_clear(Request *request)
{
    g_free(request->require);
    g_strfreev(request->ignored);
    g_free(request->min_spare);
    g_free(request->max_spare);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

static gboolean parse_request(Request *request, CwArguments *arguments, const CwCommand *command,
                              char **argv)
{
    const GOptionEntry options[] = {
        {"require", 0, 0, G_OPTION_ARG_STRING, &request->require,
         N_("What needs a winning replay; each cave by default"), "cave|level|none"},
        {"no-lint", 0, 0, G_OPTION_ARG_NONE, &request->no_lint, N_("Leave out the static checks")},
        {"ignore", 0, 0, G_OPTION_ARG_STRING_ARRAY, &request->ignored,
         N_("Do not report findings with these codes"), N_("CODE,…")},
        {"strict", 0, 0, G_OPTION_ARG_NONE, &request->strict, N_("Fail on warnings too")},
        {"min-spare", 0, 0, G_OPTION_ARG_STRING, &request->min_spare,
         N_("Fail if a best win has fewer cave seconds left"), "S"},
        {"max-spare", 0, 0, G_OPTION_ARG_STRING, &request->max_spare,
         N_("Fail if a best win has more cave seconds left"), "S"},
        {"seeds", 0, 0, G_OPTION_ARG_INT, &request->seeds,
         N_("Also play each win under this many other seeds"), "N"},
        {"update", 0, 0, G_OPTION_ARG_NONE, &request->update,
         N_("Rewrite Score and CheckSum of wins that drifted")},
        {"verbose", 'v', 0, G_OPTION_ARG_NONE, &request->verbose,
         N_("Show what is proven, and the timings of each win")},
        {NULL},
    };
    return cw_arguments_parse(arguments, command, options, argv);
}

static gboolean parse_seconds(const CwCommand *command, const char *text, double *seconds)
{
    if (text == NULL)
        return TRUE;
    char *end;
    *seconds = g_ascii_strtod(text, &end);
    if (end > text && *end == '\0' && *seconds >= 0)
        return TRUE;
    cw_command_refuse(command, _("the time to spare is in seconds, as in 5 or 2.5, and not “%s”"),
                      text);
    return FALSE;
}

static const char *find_conflict(const Request *request, const CwArguments *arguments,
                                 const CwVerifyOptions *options)
{
    if (request->seeds < 0 || request->seeds > MAX_SEEDS)
        return _("--seeds takes a number from 0 to 65534");
    if (options->max_spare >= 0 && options->min_spare > options->max_spare)
        return _("no win could pass, because --min-spare is above --max-spare");
    if (request->update && g_strv_contains((const char *const *)arguments->paths, "-"))
        return _("--update cannot rewrite standard input; name the file");
    return NULL;
}

static gboolean make_options(CwVerifyOptions *options, const Request *request,
                             const CwArguments *arguments, const CwCommand *command)
{
    static const CwRequirement requirements[] = {CW_REQUIRE_CAVE, CW_REQUIRE_LEVEL,
                                                 CW_REQUIRE_NONE};
    int choice = cw_command_choose(command, "--require", "cave|level|none",
                                   request->require != NULL ? request->require : "cave");
    if (choice < 0 || !parse_seconds(command, request->min_spare, &options->min_spare) ||
        !parse_seconds(command, request->max_spare, &options->max_spare))
        return FALSE;
    options->require = requirements[choice];
    options->levels = arguments->selection.levels;
    options->lint = !request->no_lint;
    options->seeds = request->seeds;
    options->borrow = options->require != CW_REQUIRE_NONE || request->verbose ||
                      request->seeds > 0 || g_str_equal(arguments->format, "html");
    const char *conflict = find_conflict(request, arguments, options);
    if (conflict != NULL)
        cw_command_refuse(command, "%s", conflict);
    return conflict == NULL;
}

static const CwReportForm *find_form(const char *name)
{
    static const CwReportForm *const forms[] = {&cw_text_report, &cw_json_report, &cw_junit_report,
                                                &cw_sarif_report, &cw_github_report};
    for (guint i = 0; i < G_N_ELEMENTS(forms); i++)
        if (g_str_equal(forms[i]->name, name))
            return forms[i];
    const CwPictures *pictures = cw_open_pictures();
    return pictures != NULL ? pictures->html_report : NULL;
}

static void show_progress(const char *path, guint caves_done, guint caves, gpointer data)
{
    const Session *session = data;
    if (cw_progress_is_due())
        cw_progress_show(_("Pack %u of %u, cave %u of %u: %s"), session->report.summary.packs + 1,
                         session->packs, caves_done, caves, path);
}

static void report_pack(CwPackResult *result, gpointer data)
{
    Session *session = data;
    if (session->update)
        cw_pack_result_update_wins(result);
    if (result->trouble != NULL)
        cw_complain("%s", result->trouble->message);
    session->form->add_pack(&session->report, result);
    cw_summary_add(&session->report.summary, result);
    cw_output_flush(&session->output);
}

static CwExit judge(const CwReport *report)
{
    if (cw_summary_has_trouble(&report->summary))
        return CW_EXIT_TROUBLE;
    return cw_summary_fails(&report->summary, report->strict) ? CW_EXIT_FAILED : CW_EXIT_OK;
}

static CwExit verify_packs(Session *session, CwArguments *arguments)
{
    CwExit finding = CW_EXIT_OK;
    g_autoptr(GPtrArray) paths = cw_find_packs(arguments->paths, &finding);
    session->packs = paths->len;
    if (session->form->begin != NULL)
        session->form->begin(&session->report);
    cw_batch_run(&(CwBatch){paths, &arguments->selection, session->report.options, arguments->jobs,
                            cw_load_input, report_pack, show_progress, session});
    session->form->end(&session->report);

    CwExit judging = judge(&session->report);
    if (!cw_output_close(&session->output) || !cw_arguments_check_met(arguments))
        return CW_EXIT_TROUBLE;
    /* A log should not end without a word when the report went to a file. */
    if (arguments->output != NULL && !g_str_equal(arguments->output, "-")) {
        g_autofree char *description = cw_summary_describe(&session->report.summary);
        fprintf(stderr, "%s\n", description);
    }
    return MAX(finding, judging);
}

static CwExit run(const CwCommand *command, char **argv)
{
    g_auto(Request) request = {};
    g_auto(CwArguments) arguments = {};
    CwVerifyOptions options = CW_VERIFY_OPTIONS_DEFAULT;
    if (!parse_request(&request, &arguments, command, argv) ||
        !make_options(&options, &request, &arguments, command))
        return CW_EXIT_TROUBLE;
    g_autofree char *ignored = request.ignored != NULL ? g_strjoinv(",", request.ignored) : NULL;
    g_autofree char *mistake = cw_codes_find_mistake(ignored);
    if (mistake != NULL)
        return cw_command_refuse(command, "--ignore: %s", mistake);
    options.ignored = ignored;

    Session session = {.form = find_form(arguments.format), .update = request.update};
    if (session.form == NULL || !cw_output_open(&session.output, arguments.output))
        return CW_EXIT_TROUBLE;
    session.report = (CwReport){&session.output.text, &options, request.strict, request.verbose};
    return verify_packs(&session, &arguments);
}

const CwCommand cw_verify_command = {
    .name = "verify",
    .operands = N_("PATH…"),
    .summary = N_("Play every replay, run the static checks, and say which caves are proven"),
    .shared_options =
        CW_OPTION_CAVE | CW_OPTION_LEVEL | CW_OPTION_OUTPUT | CW_OPTION_JOBS | CW_OPTION_SHARD,
    .formats = "text|json|junit|sarif|github|html",
    .run = run,
};
