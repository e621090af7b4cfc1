/* One thing that a check has to say, in the form that all reports and the editor show. */
#pragma once

#include "bdcff/diagnostic.h"
#include "bdcff/object.h"

typedef struct {
    const char *code; /* stable and untranslated, such as "no-exit"; not owned */
    CwSeverity severity;
    int cave;           /* index from 0, or -1 outside the caves */
    guint levels;       /* bit 0 is level 1; 0 if it is about no level in particular */
    int replay;         /* from 1, or 0 */
    int line;           /* in the file, from 1; 0 if it is about the whole file */
    int column;         /* from 1, in characters; 0 for the whole line */
    char *message;      /* translated */
    const char *advice; /* translated: what to do next; may be NULL; not owned */
    char *source;       /* the faulty line, or NULL */
    GArray *cells;      /* the CwPoint concerned, or NULL */
} CwFinding;

/* A finding outside the caves and on no line. It takes the message. */
CwFinding *cw_finding_new(const char *code, CwSeverity severity, char *message);
CwFinding *cw_finding_new_from_diagnostic(const CwDiagnostic *diagnostic);
CwFinding *cw_finding_copy(const CwFinding *finding);
void cw_finding_free(CwFinding *finding);

/* An empty array that frees its findings. */
GPtrArray *cw_findings_new(void);

/* Into the order of their lines; those on one line keep theirs. */
void cw_findings_sort(GPtrArray *findings);

void cw_finding_add_cell(CwFinding *finding, CwPoint cell);

/* The untranslated name in reports, and the translated one for people. */
const char *cw_severity_get_name(CwSeverity severity);
const char *cw_severity_get_label(CwSeverity severity);

/* A set of levels as "1,3-5". Free it with g_free(). */
char *cw_levels_format(guint levels);
