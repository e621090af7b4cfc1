/* Diagnostics as the reader collects them. They point into a piece of the file and count lines from
 * its start, so they stay true when an edit moves the piece. */
#pragma once

#include "bdcff/base/load.h"
#include "bdcff/diagnostic.h"
#include "bdcff/text/scanner.h"

typedef struct {
    CwSeverity severity;
    const char *code;
    guint piece; /* 0 for a cave's own */
    int line;
    CwSpan source;
    const char *at; /* NULL for the whole line */
    char *message;
} CwFault;

typedef struct {
    GArray *list; /* CwFault; NULL while there is none */
    guint piece;  /* that is being read */
    guint n_errors;
    guint n_mistakes; /* see CW_MAX_MISTAKES */
    gboolean deaf;    /* for lines whose faults have been told already */
} CwFaults;

void cw_faults_clear(CwFaults *faults);

static inline guint cw_faults_count(const CwFaults *faults)
{
    return faults->list != NULL ? faults->list->len : 0;
}

/* Whether there are so many that the pack will be refused, and reading can stop. */
static inline gboolean cw_faults_overflow(const CwFaults *faults)
{
    return cw_faults_count(faults) > CW_MAX_FAULTS || faults->n_mistakes > CW_MAX_MISTAKES;
}

static inline void cw_faults_weigh(const CwFaults *faults, CwLoad *load)
{
    load->of[CW_LOAD_FAULTS] = cw_faults_count(faults);
    load->of[CW_LOAD_MISTAKES] = faults->n_mistakes;
}

/* `at` points into the line, or is NULL. */
void cw_faults_add(CwFaults *faults, CwSeverity severity, const char *code, const CwLine *line,
                   const char *at, const char *format, ...) G_GNUC_PRINTF(6, 7);

/* Takes the error over. One that is about a limit gets the code "limit". */
void cw_faults_add_error(CwFaults *faults, CwSeverity severity, const char *code,
                         const CwLine *line, const char *at, GError *error);

/* Says that a word after the last one that `key` takes is ignored, unless the word is empty. */
void cw_faults_check_end(CwFaults *faults, const CwLine *line, const char *key, CwWord next);

/* Says that a tag is unknown, if it is. Returns the section that it is a slip from, or else
 * CW_SECTION_UNKNOWN. */
CwSection cw_faults_check_tag(CwFaults *faults, const CwLine *line);

/* Says that a key is unknown: an error if it is a slip from `spelling`'s nearest and that one
 * matters, otherwise a note. */
void cw_faults_add_unknown_key(CwFaults *faults, const CwLine *line, CwSpan key,
                               const CwSpelling *spelling, gboolean nearest_matters);

CwDiagnostic *cw_fault_to_diagnostic(const CwFault *fault, int cave, int first_line);

/* Whether the word is so near to a valid one that it can hardly be a word of its own. */
gboolean cw_spelling_is_slip(const CwSpelling *spelling);

/* A search that finds only what is near enough to be a slip, and so is quick. */
CwSpelling cw_spelling_begin_for_slip(CwSpan word);
