/* JUnit XML: a suite for each pack and a case for each cave. Findings outside the caves make one
 * more case. There are no times, so that equal results give equal files. */
#include "validate/report/report.h"

typedef struct {
    guint tests;
    guint failures;
    guint errors;
    guint skipped;
} Counts;

/* An element begins with its counts, so what it holds is gathered first. */
typedef struct {
    GString *body;
    Counts counts;
} Group;

static void append_attribute(GString *out, const char *name, const char *value)
{
    g_string_append_printf(out, " %s=\"", name);
    cw_append_markup(out, value);
    g_string_append_c(out, '"');
}

static void append_counts(GString *out, const Counts *counts)
{
    g_string_append_printf(out, " tests=\"%u\" failures=\"%u\" errors=\"%u\"", counts->tests,
                           counts->failures, counts->errors);
}

static void append_findings(GString *out, const char *path, const GPtrArray *findings)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    const CwText text = {lines, FALSE};
    for (guint i = 0; i < findings->len; i++) {
        const CwFinding *finding = findings->pdata[i];
        cw_text_add_finding(&text, path, finding, NULL);
        if (finding->advice != NULL)
            cw_text_add_advice(&text, finding->advice);
    }
    g_autofree char *escaped = g_markup_escape_text(lines->str, -1);
    g_string_append(out, escaped);
}

static const CwFinding *find_failure(const CwReport *report, const GPtrArray *findings)
{
    const CwFinding *worst = NULL;
    for (guint i = 0; i < findings->len; i++) {
        const CwFinding *finding = findings->pdata[i];
        if (worst == NULL || finding->severity > worst->severity)
            worst = finding;
    }
    return worst != NULL && cw_severity_fails(worst->severity, report->strict) ? worst : NULL;
}

/* `cave` is NULL for the file itself. An error, unlike a failure, means that there is no verdict.
 */
static void add_case(Group *suite, const CwReport *report, const CwPackResult *pack,
                     const CwCaveResult *cave)
{
    GString *out = suite->body;
    const GPtrArray *findings = cave != NULL ? cave->findings : pack->findings;
    const CwFinding *failure = find_failure(report, findings);
    gboolean is_error = cave != NULL ? cave->status == CW_CAVE_UNREADABLE
                                     : failure != NULL && failure->severity == CW_SEVERITY_ERROR;
    g_autofree char *name =
        cave != NULL ? cw_cave_title(cave->index, cave->name) : g_strdup("file");

    suite->counts.tests++;
    g_string_append(out, "    <testcase");
    append_attribute(out, "classname", pack->path);
    append_attribute(out, "name", name);
    g_string_append(out, ">");
    const char *element = findings->len > 0 ? "system-out" : NULL;
    if (is_error || failure != NULL) {
        element = is_error ? "error" : "failure";
        *(is_error ? &suite->counts.errors : &suite->counts.failures) += 1;
        g_string_append_printf(out, "<%s", element);
        append_attribute(out, "type", failure != NULL ? failure->code : "unreadable");
        append_attribute(out, "message",
                         failure != NULL ? failure->message : "A line outside the cave is faulty.");
        g_string_append(out, ">");
    } else {
        if (cave != NULL && cave->status == CW_CAVE_EXCUSED) {
            suite->counts.skipped++;
            g_string_append(out, "<skipped/>");
        }
        if (element != NULL)
            g_string_append_printf(out, "<%s>", element);
    }
    append_findings(out, pack->path, findings);
    if (element != NULL)
        g_string_append_printf(out, "</%s>", element);
    g_string_append(out, "</testcase>\n");
}

static void begin(CwReport *report)
{
    Group *suites = g_new0(Group, 1);
    suites->body = g_string_new(NULL);
    report->state = suites;
}

static void add_pack(CwReport *report, const CwPackResult *result)
{
    g_autoptr(GString) cases = g_string_new(NULL);
    Group suite = {cases};
    if (result->findings->len > 0)
        add_case(&suite, report, result, NULL);
    for (guint i = 0; i < result->caves->len; i++)
        add_case(&suite, report, result, result->caves->pdata[i]);

    Group *suites = report->state;
    g_string_append(suites->body, "  <testsuite");
    append_attribute(suites->body, "name", result->path);
    append_counts(suites->body, &suite.counts);
    g_string_append_printf(suites->body, " skipped=\"%u\">\n%s  </testsuite>\n",
                           suite.counts.skipped, cases->str);
    suites->counts.tests += suite.counts.tests;
    suites->counts.failures += suite.counts.failures;
    suites->counts.errors += suite.counts.errors;
}

static void end(CwReport *report)
{
    g_autofree Group *suites = report->state;
    g_autoptr(GString) body = suites->body;
    GString *out = report->text->out;
    g_string_append(out,
                    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"cavecheck\"");
    append_counts(out, &suites->counts);
    g_string_append_printf(out, ">\n%s</testsuites>\n", body->str);
}

const CwReportForm cw_junit_report = {"junit", begin, add_pack, end};
