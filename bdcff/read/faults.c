#include "bdcff/read/faults.h"

#include "bdcff/error.h"

#include <glib/gi18n-lib.h>

enum { MOST_SLIPS = 2, SHORT_WORD = 5, SHOWN_AFTER_FAULT = 2000 };

const char *const cw_mild_diagnostic_codes[] = {
    "bad-value",          "extra-words",     "indented-map",
    "joined-moves",       "late-default",    "limit",
    "map-code-redefined", "map-cut",         "missing-equals",
    "missing-value",      "ratio-above-one", "stray-line",
    "unknown-effect",     "unknown-element", "unknown-key",
    "unknown-section",    "unknown-version", NULL};

static void clear_fault(gpointer fault)
{
    g_free(((CwFault *)fault)->message);
}

void cw_faults_clear(CwFaults *faults)
{
    g_clear_pointer(&faults->list, g_array_unref);
}

void cw_faults_add(CwFaults *faults, CwSeverity severity, const char *code, const CwLine *line,
                   const char *at, const char *format, ...)
{
    if (faults->deaf)
        return;
    if (faults->list == NULL) {
        faults->list = g_array_new(FALSE, FALSE, sizeof(CwFault));
        g_array_set_clear_func(faults->list, clear_fault);
    }
    va_list arguments;
    va_start(arguments, format);
    CwFault fault = {severity,
                     code,
                     faults->piece,
                     line->number,
                     line->raw,
                     at,
                     g_strdup_vprintf(format, arguments)};
    va_end(arguments);
    g_array_append_val(faults->list, fault);
    faults->n_errors += severity == CW_SEVERITY_ERROR;
    faults->n_mistakes += severity == CW_SEVERITY_ERROR || strcmp(code, "unknown-element") == 0 ||
                          strcmp(code, "unknown-effect") == 0;
}

void cw_faults_add_error(CwFaults *faults, CwSeverity severity, const char *code,
                         const CwLine *line, const char *at, GError *error)
{
    gboolean is_limit = g_error_matches(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_LIMIT);
    cw_faults_add(faults, severity, is_limit ? "limit" : code, line, at, "%s", error->message);
    g_error_free(error);
}

void cw_faults_check_end(CwFaults *faults, const CwLine *line, const char *key, CwWord next)
{
    if (next.length > 0)
        cw_faults_add(faults, CW_SEVERITY_WARNING, "extra-words", line, next.text,
                      _("%s takes no more words, so the rest is ignored."), key);
}

CwSpelling cw_spelling_begin_for_slip(CwSpan word)
{
    CwSpelling spelling = cw_spelling_begin(word.text, (gssize)word.length);
    spelling.slips = MOST_SLIPS + 1;
    return spelling;
}

gboolean cw_spelling_is_slip(const CwSpelling *spelling)
{
    /* Two letters are half of "Size": "Time" and "Line" are no slips from it. */
    return spelling->nearest != NULL &&
           spelling->slips <= (strlen(spelling->nearest) > SHORT_WORD ? MOST_SLIPS : 1U);
}

CwSection cw_faults_check_tag(CwFaults *faults, const CwLine *line)
{
    if (!cw_line_is_tag(line) || line->section != CW_SECTION_UNKNOWN)
        return CW_SECTION_UNKNOWN;
    CwSpan name = line->key;
    const char *bracket = memchr(name.text, ']', name.length);
    if (bracket != NULL)
        name = cw_span_between(name.text, bracket);
    /* People number their tags, as in [cave 2] or [Level 4,5]. */
    while (name.length > 0 && strchr("0123456789, ", cw_span_end(name)[-1]) != NULL)
        name.length--;

    CwSpelling spelling = cw_spelling_begin_for_slip(name);
    CwSection meant = CW_SECTION_UNKNOWN;
    for (CwSection section = 0; section < CW_SECTION_UNKNOWN; section++) {
        cw_spelling_consider(&spelling, cw_section_get_name(section));
        if (spelling.nearest == cw_section_get_name(section) && cw_spelling_is_slip(&spelling))
            meant = section;
    }
    g_autofree char *quoted = cw_word_dup_for_message(line->text);
    if (meant != CW_SECTION_UNKNOWN) {
        gboolean harmless = meant == CW_SECTION_HIGH_SCORES;
        cw_faults_add(faults, harmless ? CW_SEVERITY_NOTE : CW_SEVERITY_ERROR, "unknown-section",
                      line, line->text.text, _("“%s” is not a tag. Did you mean “[%s%s]”?"), quoted,
                      line->kind == CW_LINE_CLOSE ? "/" : "",
                      meant == CW_SECTION_LEVEL && line->kind == CW_LINE_OPEN
                          ? "Level=…"
                          : cw_section_get_name(meant));
    } else if (line->kind == CW_LINE_OPEN) {
        cw_faults_add(faults, CW_SEVERITY_NOTE, "unknown-section", line, line->text.text,
                      _("The section %s is not known. Its lines are kept, but mean nothing here."),
                      quoted);
    }
    return meant;
}

void cw_faults_add_unknown_key(CwFaults *faults, const CwLine *line, CwSpan key,
                               const CwSpelling *spelling, gboolean nearest_matters)
{
    g_autofree char *quoted = cw_word_dup_for_message(key);
    if (!cw_spelling_is_slip(spelling)) {
        cw_faults_add(faults, CW_SEVERITY_NOTE, "unknown-key", line, key.text,
                      _("The key “%s” is not known. It is kept, but means nothing here."), quoted);
        return;
    }
    g_autofree char *sentence = g_strdup_printf(_("There is no key “%s”."), quoted);
    g_autofree char *message = cw_spelling_advise(spelling, sentence);
    cw_faults_add(faults, nearest_matters ? CW_SEVERITY_ERROR : CW_SEVERITY_NOTE,
                  nearest_matters ? "misspelt-key" : "unknown-key", line, key.text, "%s", message);
}

CwDiagnostic *cw_fault_to_diagnostic(const CwFault *fault, int cave, int first_line)
{
    gsize shown = (fault->at != NULL ? fault->at - fault->source.text : 0) + SHOWN_AFTER_FAULT;
    CwDiagnostic *diagnostic = g_new(CwDiagnostic, 1);
    *diagnostic = (CwDiagnostic){
        .severity = fault->severity,
        .code = fault->code,
        .cave = cave,
        .line = first_line + fault->line,
        .message = g_strdup(fault->message),
        .source = g_utf8_make_valid(fault->source.text, (gssize)MIN(fault->source.length, shown)),
    };
    if (fault->at != NULL) {
        g_autofree char *before =
            g_utf8_make_valid(fault->source.text, fault->at - fault->source.text);
        diagnostic->column = (int)g_utf8_strlen(before, -1) + 1;
    }
    return diagnostic;
}

void cw_diagnostic_free(CwDiagnostic *diagnostic)
{
    if (diagnostic == NULL)
        return;
    g_free(diagnostic->message);
    g_free(diagnostic->source);
    g_free(diagnostic);
}
