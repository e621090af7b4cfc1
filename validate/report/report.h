/* The reports of `cavecheck verify`. Each form is written pack by pack, so that the packs need not
 * be held, and is the same whatever the number of threads. */
#pragma once

#include "validate/pack-result.h"
#include "validate/report/text.h"

typedef struct {
    const CwText *text; /* where it is written */
    const CwVerifyOptions *options;
    gboolean strict;   /* warnings fail too */
    gboolean verbose;  /* tables even when all is well */
    CwSummary summary; /* of the packs before the one that is being added */
    gpointer state;    /* the form's own, from its beginning to its end */
} CwReport;

typedef struct {
    const char *name;
    void (*begin)(CwReport *report); /* may be NULL */
    void (*add_pack)(CwReport *report, const CwPackResult *result);
    void (*end)(CwReport *report);
} CwReportForm;

extern const CwReportForm cw_text_report;
extern const CwReportForm cw_json_report;
extern const CwReportForm cw_junit_report;
extern const CwReportForm cw_sarif_report;
extern const CwReportForm cw_github_report;

/* One character that stands for a level's proof in a table. */
const char *cw_level_result_get_mark(const CwLevelResult *level);
const char *cw_level_marks_get_legend(void);

/* Such as "19 of 20 caves proven, 25 replays, 1 error, 0 warnings". Free it with g_free(). */
char *cw_summary_describe(const CwSummary *summary);

/* The finding with its cave and levels and, on a second line, its advice. `cave` may be NULL. Free
 * it with g_free(). */
char *cw_finding_explain(const CwFinding *finding, const CwCaveResult *cave);

/* The path as code hosts want it: from the working folder if it lies there. Free it with g_free().
 */
char *cw_path_relative(const char *path);

/* Appends the words as text or an attribute's value in XML or HTML. */
void cw_append_markup(GString *out, const char *words);
