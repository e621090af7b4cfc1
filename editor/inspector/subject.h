/* What a form of attributes is about: the pack, or all selected caves at once. */
#pragma once

#include "editor/model/context.h"

typedef enum { CW_SCOPE_CAVES, CW_SCOPE_PACK } CwScope;

typedef struct {
    CwContext *context;
    CwScope scope;
} CwSubject;

/* An attribute that is not a text, as the subject has it. */
typedef struct {
    int n_levels;               /* that count: those of the pack, and up to the one that is shown */
    gint32 values[CW_N_LEVELS]; /* of the shown cave */
    gboolean mixed[CW_N_LEVELS]; /* another selected cave has another value */
    gboolean split;              /* in some cave the levels that count differ */
} CwReading;

const CwAttribute *cw_subject_list_attributes(CwSubject subject, guint *count);

CwReading cw_subject_read(CwSubject subject, const CwAttribute *attribute);

/* Lent until the next change; NULL if the selected caves differ. */
const char *cw_subject_read_text(CwSubject subject, const CwAttribute *attribute);

/* Whether it is anywhere other than its default. */
gboolean cw_subject_has_changed(CwSubject subject, const CwAttribute *attribute);

/* `level` 0 sets all five. These return FALSE if they were refused. */
gboolean cw_subject_write(CwSubject subject, const CwAttribute *attribute, int level, gint32 value);
gboolean cw_subject_write_text(CwSubject subject, const CwAttribute *attribute, const char *text);

void cw_subject_reset(CwSubject subject, const CwAttribute *attribute);
