/* SARIF 2.1.0, for code scanning. The results are written as they come, and after them the tool
 * with a rule for each code that was met. */
#include "config.h"

#include "validate/checks.h"
#include "validate/report/json-build.h"
#include "validate/report/report.h"

typedef struct {
    GString *out;
    GPtrArray *codes; /* in the order of the rules */
    json_object *rules;
    guint results;
} Log;

static void add_text(json_object *parent, const char *key, const char *text)
{
    cw_json_add_string(cw_json_add_object(parent, key), "text", text);
}

static guint ensure_rule(Log *log, const CwFinding *finding)
{
    guint index;
    if (g_ptr_array_find_with_equal_func(log->codes, finding->code, g_str_equal, &index))
        return index;
    const CwLintCheck *check = cw_find_check(finding->code);
    json_object *rule = cw_json_append_object(log->rules);
    cw_json_add_string(rule, "id", finding->code);
    add_text(rule, "shortDescription",
             check != NULL ? check->summary : "The reader has a remark on a line of the file");
    if (check != NULL && check->advice != NULL)
        add_text(rule, "help", check->advice);
    g_ptr_array_add(log->codes, (gpointer)finding->code);
    return log->codes->len - 1;
}

static void add_location(json_object *result, const char *path, const CwFinding *finding)
{
    g_autofree char *relative = cw_path_relative(path);
    g_autofree char *escaped = g_uri_escape_string(relative, "/", FALSE);
    g_autofree char *uri =
        g_strconcat(g_path_is_absolute(relative) ? "file://" : "", escaped, NULL);
    json_object *location = cw_json_add_object(
        cw_json_append_object(cw_json_add_array(result, "locations")), "physicalLocation");
    cw_json_add_string(cw_json_add_object(location, "artifactLocation"), "uri", uri);
    json_object *region = cw_json_add_object(location, "region");
    cw_json_add_int(region, "startLine", MAX(finding->line, 1));
    if (finding->column > 0)
        cw_json_add_int(region, "startColumn", finding->column);
}

/* In a message, braces make a placeholder unless they are doubled, and [a](b) makes a link. */
static char *escape_message(const char *message)
{
    GString *escaped = g_string_new(NULL);
    for (const char *at = message; *at != '\0'; at++) {
        if (*at == '{' || *at == '}')
            g_string_append_c(escaped, *at);
        else if (*at == '(' && at > message && at[-1] == ']')
            g_string_append_c(escaped, ' ');
        g_string_append_c(escaped, *at);
    }
    return g_string_free(escaped, FALSE);
}

static void add_finding(const CwPackResult *pack, const CwCaveResult *cave,
                        const CwFinding *finding, gpointer data)
{
    Log *log = data;
    g_autofree char *explanation = cw_finding_explain(finding, cave);
    g_autofree char *message = escape_message(explanation);
    g_autoptr(json_object) result = json_object_new_object();
    cw_json_add_string(result, "ruleId", finding->code);
    cw_json_add_int(result, "ruleIndex", ensure_rule(log, finding));
    cw_json_add_string(result, "level", cw_severity_get_name(finding->severity));
    add_text(result, "message", message);
    add_location(result, pack->path, finding);
    cw_json_write_item(log->out, result, log->results++);
}

static void begin(CwReport *report)
{
    Log *log = g_new(Log, 1);
    *log = (Log){report->text->out, g_ptr_array_new(), json_object_new_array(), 0};
    report->state = log;
    g_string_append(log->out, "{\"version\":\"2.1.0\",\"$schema\":\"https://docs.oasis-open.org/"
                              "sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json\","
                              "\"runs\":[{\"columnKind\":\"unicodeCodePoints\",\"results\":[");
}

static void add_pack(CwReport *report, const CwPackResult *result)
{
    cw_pack_result_for_each_finding(result, add_finding, report->state);
}

static void end(CwReport *report)
{
    g_autofree Log *log = report->state;
    g_autoptr(json_object) tool = json_object_new_object();
    json_object *driver = cw_json_add_object(tool, "driver");
    cw_json_add_string(driver, "name", "cavecheck");
    cw_json_add_string(driver, "version", CW_VERSION);
    json_object_object_add(driver, "rules", log->rules);
    g_string_append(log->out, "\n],\"tool\":");
    cw_json_write(log->out, tool);
    g_string_append(log->out, "}]}\n");
    g_ptr_array_unref(log->codes);
}

const CwReportForm cw_sarif_report = {"sarif", begin, add_pack, end};
