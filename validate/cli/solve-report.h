/* What cavecheck solve prints: text as each level is done, or JSON pack by pack. */
#pragma once

#include "validate/cli/console.h"
#include "validate/report/json-build.h"
#include "validate/solver/solver.h"

typedef enum {
    CW_SOURCE_SEARCH,
    CW_SOURCE_PACK,  /* the level had this win */
    CW_SOURCE_ALIKE, /* the result is that of an earlier level that counts as one with it */
} CwSolveSource;

typedef struct {
    CwOutput output;
    gboolean as_json;
    guint packs;
    guint solved; /* levels */
    guint unsolved;
    guint new_wins;

    /* What is being reported on. */
    const char *path; /* until its heading is printed */
    guint index;
    const CwCave *cave;
    json_object *pack_entry;
    json_object *caves;
    json_object *levels;
} CwSolveReport;

/* This and closing print the reason when they fail. */
gboolean cw_solve_report_open(CwSolveReport *report, gboolean as_json);
gboolean cw_solve_report_close(CwSolveReport *report, gboolean is_saved, gboolean is_interrupted);

void cw_solve_report_begin_pack(CwSolveReport *report, const char *path, const CwPack *pack);
void cw_solve_report_begin_cave(CwSolveReport *report, guint index, const CwCave *cave);
void cw_solve_report_add_level(CwSolveReport *report, int level, const CwSolution *solution,
                               CwSolveSource source);
void cw_solve_report_end_pack(CwSolveReport *report);
