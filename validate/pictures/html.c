#include "validate/pictures/html.h"

#include "config.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

enum { MAX_PICTURES = 500 }; /* more would make a page that no browser opens */

/* The totals come first on the page, so the packs are gathered before it is written. */
typedef struct {
    CwHtmlPage page;
    GString *contents; /* the list of packs */
    char *title;
} Draft;

void cw_html_add(GString *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(out, markup);
}

void cw_html_add_findings(GString *out, const GPtrArray *findings)
{
    if (findings->len == 0)
        return;
    g_string_append(out, "<ul class=findings>");
    for (guint i = 0; i < findings->len; i++) {
        const CwFinding *finding = findings->pdata[i];
        cw_html_add(out, "<li class=%s><b>%s</b> %s <small><code>%s</code>",
                    cw_severity_get_name(finding->severity),
                    cw_severity_get_label(finding->severity), finding->message, finding->code);
        g_autofree char *levels = cw_finding_describe_levels(finding);
        if (levels != NULL)
            cw_html_add(out, " · %s", levels);
        if (finding->line > 0) {
            g_string_append(out, " · ");
            cw_html_add(out, _("line %d"), finding->line);
        }
        g_string_append(out, "</small>");
        if (finding->advice != NULL)
            cw_html_add(out, "<p>%s</p>", finding->advice);
        g_string_append(out, "</li>");
    }
    g_string_append(out, "</ul>\n");
}

const char *cw_html_get_tone(const CwCaveResult *result)
{
    CwSeverity worst = CW_SEVERITY_NOTE;
    for (guint i = 0; i < result->findings->len; i++)
        worst = MAX(worst, ((const CwFinding *)result->findings->pdata[i])->severity);
    if (worst == CW_SEVERITY_ERROR || result->status == CW_CAVE_UNREADABLE)
        return "error";
    if (worst == CW_SEVERITY_WARNING)
        return "warning";
    return result->status == CW_CAVE_PROVEN ? "good" : "idle";
}

static void add_index(const CwHtmlPage *page, const CwPackResult *result)
{
    g_string_append(page->out, "<nav class=index>");
    for (guint i = 0; i < result->caves->len; i++) {
        const CwCaveResult *cave = result->caves->pdata[i];
        cw_html_add(page->out, "<a class=%s href=\"#p%uc%u\" title=\"%s: %s\">%u</a>",
                    cw_html_get_tone(cave), page->pack_number, cave->index + 1, cave->name,
                    _(cw_cave_status_get_name(cave->status)), cave->index + 1);
    }
    g_string_append(page->out, "</nav>\n");
}

static void begin(CwReport *report)
{
    Draft *draft = g_new(Draft, 1);
    *draft = (Draft){{g_string_new(NULL), 0, MAX_PICTURES}, g_string_new(NULL), NULL};
    report->state = draft;
}

static void add_pack(CwReport *report, const CwPackResult *result)
{
    Draft *draft = report->state;
    CwHtmlPage *page = &draft->page;
    if (result->caves->len == 0 && result->findings->len == 0)
        return;
    g_autofree char *path = g_filename_display_name(result->path);
    const char *name = result->pack != NULL ? cw_pack_get_texts(result->pack)->name : "";
    name = *name != '\0' ? name : path;
    CwSummary summary = {};
    cw_summary_add(&summary, result);
    g_autofree char *description = cw_summary_describe(&summary);

    if (++page->pack_number == 1)
        draft->title = g_strdup(name);
    cw_html_add(draft->contents, "<li class=%s><a href=\"#p%u\">%s</a> <small>%s</small></li>",
                cw_summary_fails(&summary, report->strict) ? "error" : "good", page->pack_number,
                name, description);
    cw_html_add(page->out, "<section id=p%u><h2>%s</h2><p class=path><code>%s</code> · %s</p>\n",
                page->pack_number, name, path, description);
    cw_html_add_findings(page->out, result->findings);
    add_index(page, result);
    cw_html_add_chart(page, result);
    cw_html_add(page->out, "<p class=legend>%s</p><div class=caves>\n",
                cw_level_marks_get_legend());
    for (guint i = 0; i < result->caves->len; i++)
        cw_html_add_cave(page, result->pack, result->caves->pdata[i]);
    g_string_append(page->out, "</div></section>\n");
}

static void add_head(GString *out, const char *title)
{
    g_autoptr(GBytes) style =
        g_resources_lookup_data("/cavecheck/report.css", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    /* Translators: the code of your language, for the web page. */
    cw_html_add(out, "<!DOCTYPE html>\n<html lang=\"%s\"><head><meta charset=utf-8>\n",
                C_("language code", "en"));
    g_string_append(out, "<meta name=viewport content=\"width=device-width, initial-scale=1\">\n"
                         "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; "
                         "img-src data:; style-src 'unsafe-inline'\">\n");
    cw_html_add(out, "<title>%s · cavecheck</title>\n", title);
    g_string_append_printf(out, "<style>\n%s</style></head>\n",
                           (const char *)g_bytes_get_data(style, NULL));
}

static void add_total(GString *out, const char *tone, guint count, const char *label)
{
    cw_html_add(out, "<div class=%s><dt>%s</dt><dd>%u</dd></div>", count > 0 ? tone : "idle", label,
                count);
}

static void add_totals(GString *out, const CwReport *report)
{
    const CwSummary *summary = &report->summary;
    gboolean fails = cw_summary_fails(summary, report->strict) || summary->packs == 0;
    cw_html_add(out, "<header class=%s><p>cavecheck</p><h1>%s</h1><dl>", fails ? "error" : "good",
                fails ? _("Some checks failed") : _("All checks passed"));
    add_total(out, "plain", summary->caves, _("Caves"));
    add_total(out, "good", summary->by_status[CW_CAVE_PROVEN], _("Proven"));
    add_total(out, "plain", summary->replays, _("Replays"));
    add_total(out, "error", summary->by_severity[CW_SEVERITY_ERROR], _("Errors"));
    add_total(out, "warning", summary->by_severity[CW_SEVERITY_WARNING], _("Warnings"));
    g_string_append(out, "</dl></header>\n");
}

static void end(CwReport *report)
{
    g_autofree Draft *draft = report->state;
    g_autoptr(GString) packs = draft->page.out;
    g_autoptr(GString) contents = draft->contents;
    g_autofree char *title = draft->title;
    GString *out = report->text->out;

    add_head(out, draft->page.pack_number == 1 ? title : _("Cave report"));
    g_string_append(out, "<body>");
    add_totals(out, report);
    g_string_append(out, "<main>");
    if (draft->page.pack_number > 1)
        g_string_append_printf(out, "<ul class=contents>%s</ul>\n", contents->str);
    g_string_append_len(out, packs->str, packs->len);
    g_string_append(out, "</main><footer>");
    if (draft->page.pictures_left == 0)
        cw_html_add(out, "<p>%s</p>",
                    _("A page has at most 500 pictures. Report fewer packs to see them all."));
    g_string_append(out, "<p>cavecheck " CW_VERSION "</p></footer></body></html>\n");
}

const CwReportForm cw_html_report = {"html", begin, add_pack, end};
