/* Decides what is proven about one cave: plays its replays, tries their wins on its other levels
 * and runs the static checks. The call only reads its arguments, so any number may run at once. */
#pragma once

#include "bdcff/pack.h"
#include "sim/playback.h"
#include "validate/finding.h"

typedef enum { CW_REQUIRE_NONE, CW_REQUIRE_CAVE, CW_REQUIRE_LEVEL } CwRequirement;

typedef struct {
    guint levels;          /* those to check; bit 0 is level 1 */
    CwRequirement require; /* what must have a win */
    gboolean borrow;       /* try wins on the levels that have none */
    gboolean lint;         /* run the static checks */
    int seeds;             /* how many other seeds each win is played under */
    double min_spare;      /* cave seconds that a level's best win must leave; negative for any */
    double max_spare;
    const char *ignored; /* codes to drop besides those that the file names, as "a,b"; or NULL */

    /* Asked before each run; may be NULL. g_cancellable_is_cancelled() fits. */
    gboolean (*is_cancelled)(gpointer data);
    gpointer cancel_data;
} CwVerifyOptions;

#define CW_VERIFY_OPTIONS_DEFAULT                  \
    ((CwVerifyOptions){.levels = CW_ALL_LEVELS,    \
                       .require = CW_REQUIRE_CAVE, \
                       .borrow = TRUE,             \
                       .lint = TRUE,               \
                       .min_spare = -1,            \
                       .max_spare = -1})

typedef enum { CW_VERDICT_OK, CW_VERDICT_DRIFTED, CW_VERDICT_BROKEN } CwVerdict;

typedef struct {
    int number; /* from 1, in the cave's list of replays */
    int level;
    gint32 seed;
    CwVerdict verdict;
    CwRun run;
    int seeds_tried; /* both 0 unless it is a win and other seeds were asked for */
    int seeds_won;
} CwReplayResult;

typedef enum {
    CW_PROOF_UNCHECKED, /* the pack has no such level, it was left out, or the cave is unreadable */
    CW_PROOF_UNPROVEN,
    CW_PROOF_BROKEN, /* unproven, though a replay claims to win */
    CW_PROOF_PROVEN,
} CwProof;

typedef struct {
    CwProof proof;
    int replay;        /* the number of the best win or else of a broken replay, or 0 */
    gboolean borrowed; /* that win was recorded on another level */
    CwRun run;         /* how that replay ends on this level */
} CwLevelResult;

typedef enum { CW_CAVE_UNPROVEN, CW_CAVE_PROVEN, CW_CAVE_EXCUSED, CW_CAVE_UNREADABLE } CwCaveStatus;

/* It holds nothing of the pack, which may be freed before it. */
typedef struct {
    guint index;
    char *name;
    int line; /* the cave's first */
    CwCaveStatus status;
    CwLevelResult levels[CW_N_LEVELS];
    GArray *replays;     /* CwReplayResult, in file order */
    GPtrArray *findings; /* CwFinding; the reader's own are in cw_pack_list_diagnostics() */
} CwCaveResult;

/* NULL if it was cancelled. */
CwCaveResult *cw_verify_cave(const CwPack *pack, guint index, const CwVerifyOptions *options);
void cw_cave_result_free(CwCaveResult *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwCaveResult, cw_cave_result_free)

/* The levels that have this proof; bit 0 is level 1. */
guint cw_cave_result_find_levels(const CwCaveResult *result, CwProof proof);

/* Whether the options, the pack or the finding's cave silence it. */
gboolean cw_finding_is_ignored(const CwFinding *finding, const CwPack *pack,
                               const CwVerifyOptions *options);

/* Compares what a replay claims with a run of it. */
CwVerdict cw_replay_judge(const CwReplay *replay, const CwRun *run);

/* The cave seconds that a run took and left, and the share of its time that it left. Under PAL
 * timing a cave second lasts longer than a real one. */
double cw_run_get_cave_seconds(const CwRun *run);
double cw_run_get_spare_seconds(const CwRun *run);
double cw_run_get_spare_share(const CwRun *run);

/* The untranslated names in reports. */
const char *cw_verdict_get_name(CwVerdict verdict);
const char *cw_proof_get_name(CwProof proof);
const char *cw_cave_status_get_name(CwCaveStatus status);
