/* What the checks share: their subject, and the means to make findings about it. Until lint.c
 * hands a finding out, its line is counted from the cave's first line as 0. */
#pragma once

#include "validate/lint/lint.h"
#include "validate/lint/survey.h"

typedef enum {
#define CHECK(id, ...) CW_LINT_##id,
#include "validate/lint/checks.def"
#undef CHECK
    CW_N_LINT_CODES
} CwLintCode;

/* One level under inspection. */
typedef struct {
    const CwSurvey *survey;
    int level;
    const CwSettings *settings;
    GPtrArray *findings;
} CwInspection;

/* Adds a finding, which the inspection owns. */
CwFinding *cw_inspection_report(CwInspection *inspection, CwLintCode check, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Gives the finding these cells, which it takes, and the line that drew the first of them. */
void cw_inspection_point_at(const CwInspection *inspection, CwFinding *finding, GArray *cells);

/* The line that sets an attribute, given by the name of its field. */
int cw_inspection_find_line(const CwInspection *inspection, const char *attribute_id);

typedef gboolean (*CwCellTest)(const CwSurvey *survey, int index, CwElement wanted);

/* The CwPoint of the starting grid that pass the test, or, without one, that are of the family
 * `wanted`. The caller owns the array. */
GArray *cw_survey_list_cells(const CwSurvey *survey, CwCellTest test, CwElement wanted);

/* Adds the proofs, if any, that the surveyed grid cannot be won. */
void cw_check_goals(CwInspection *inspection);

/* Plays the first frames, and adds a finding if no move saves the player. */
void cw_check_opening(CwInspection *inspection);

/* The diamonds needed as they are counted at hatching, or -1 if moves or luck can change that. */
int cw_count_needed_diamonds(const CwInspection *inspection);

/* Adds the warnings about elements that lack their counterpart. */
void cw_check_pairs(CwInspection *inspection);

/* Adds the warnings about props, which hold on all of `levels`. */
void cw_check_props(CwInspection *inspection, guint levels);

/* Adds the notes about what GDash lacks. */
void cw_check_features(CwInspection *inspection, guint levels);

/* Adds the note about attributes that do nothing, given what its levels can hold. */
void cw_check_attributes(CwInspection *inspection, const CwPack *pack, guint index,
                         const gboolean present[CW_N_ELEMENTS], guint levels);
