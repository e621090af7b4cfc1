/* What verifying one file came to, and the totals over many. */
#pragma once

#include "validate/verify.h"

typedef struct {
    char *path;
    CwPack *pack;             /* NULL if the file could not be read */
    GPtrArray *caves;         /* CwCaveResult, of the selected caves in order */
    GPtrArray *findings;      /* CwFinding: those outside the caves */
    gboolean has_borrowed;    /* wins were tried on other levels */
    const CwFinding *trouble; /* the one of those that says why reading or updating failed */
} CwPackResult;

CwPackResult *cw_pack_result_new(const char *path);
void cw_pack_result_free(CwPackResult *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwPackResult, cw_pack_result_free)

/* Records what went wrong with the file as a whole. */
void cw_pack_result_add_trouble(CwPackResult *result, const GError *error);

/* Once the caves are in: adds the reader's diagnostics that bear on them. */
void cw_pack_result_add_diagnostics(CwPackResult *result, const CwVerifyOptions *options);

/* `cave` is NULL for a finding outside the caves. */
typedef void (*CwFindingFunc)(const CwPackResult *pack, const CwCaveResult *cave,
                              const CwFinding *finding, gpointer data);
void cw_pack_result_for_each_finding(const CwPackResult *result, CwFindingFunc func, gpointer data);

typedef struct {
    guint packs;
    guint packs_in_trouble;
    guint caves;
    guint by_status[CW_CAVE_UNREADABLE + 1];
    guint replays;
    guint64 frames;
    guint by_severity[CW_SEVERITY_ERROR + 1];
} CwSummary;

void cw_summary_add(CwSummary *summary, const CwPackResult *result);

/* Whether something could not be checked at all. */
gboolean cw_summary_has_trouble(const CwSummary *summary);

/* Whether that, or a finding, fails the run. */
gboolean cw_summary_fails(const CwSummary *summary, gboolean strict);

static inline gboolean cw_severity_fails(CwSeverity severity, gboolean strict)
{
    return severity >= (strict ? CW_SEVERITY_WARNING : CW_SEVERITY_ERROR);
}
