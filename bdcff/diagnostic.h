/* What the reader has to say about a line of a pack. */
#pragma once

#include <glib.h>

typedef enum { CW_SEVERITY_NOTE, CW_SEVERITY_WARNING, CW_SEVERITY_ERROR } CwSeverity;

typedef struct {
    CwSeverity severity; /* an error leaves the caves that depend on the line without a verdict */
    const char *code;    /* stable and untranslated, such as "unknown-element" */
    int cave;            /* index from 0, or -1 outside the caves */
    int line;            /* from 1 */
    int column;          /* from 1, in characters; 0 for the whole line */
    char *message;       /* translated, with the nearest valid spelling where there is one */
    char *source;        /* the line as UTF-8, cut far after the fault; may be NULL */
} CwDiagnostic;

/* The codes that can be warnings or notes, up to a NULL. */
extern const char *const cw_mild_diagnostic_codes[];

void cw_diagnostic_free(CwDiagnostic *diagnostic);
