/* The inside of a running cave, shared by the engine and the rules. */
#pragma once

#include "bdcff/drawing.h"
#include "sim/engine/cell-set.h"
#include "sim/engine/cell.h"
#include "sim/props/module.h"

enum { CW_TRAIL_LENGTH = 16, CW_N_AMOEBAS = 2 };

/* How a cell lies towards the edges. The second row and the last but one are special too: with line
 * shift, a diagonal step from their ends crosses the top or the bottom. */
enum {
    CW_IN_LEFT_COLUMN = 1 << 0,
    CW_IN_RIGHT_COLUMN = 1 << 1,
    CW_IN_TOP_ROW = 1 << 2,
    CW_IN_BOTTOM_ROW = 1 << 3,
    CW_ON_ANY_EDGE = CW_IN_LEFT_COLUMN | CW_IN_RIGHT_COLUMN | CW_IN_TOP_ROW | CW_IN_BOTTOM_ROW,
    CW_BELOW_TOP_ROW = 1 << 4,
    CW_ABOVE_BOTTOM_ROW = 1 << 5,
    CW_BEYOND_EDGE = 1 << 6,
    CW_N_EDGE_CLASSES
};

/* What to add to a cell's index to reach its neighbours, by direction. */
typedef struct {
    gint32 to[16];
} CwSteps;

/* A frame lasts base + (cost + extra) / 1000 ms, but no less than the shortest. */
typedef struct {
    gboolean fixed;
    gint32 base_ms;
    gint32 extra_cost_us;
    gint32 shortest_ms;
} CwPace;

/* Where the parts of a state lie behind its cells, in bytes from its start. */
typedef struct {
    gsize queues[2];
    gsize noted;
    gsize optional_parts; /* where those below begin */
    gsize regrowing;      /* this and the next only if hammered walls come back */
    gsize regrowth_timers;
    gsize stage; /* only if there are props */
    gsize size;
} CwLayout;

typedef void (*CwScan)(CwState *state);

/* What is fixed from start-up on. All copies of a state share it. */
typedef struct {
    CwSettings settings;
    CwStartFlags flags;
    CwScan scan;
    CwIndex cell_count;
    CwIndex scan_start;
    CwIndex scan_end;
    gsize groups; /* of each set of cells */
    CwLayout layout;
    CwPace pace;
    CwStagePlan *stage; /* NULL without props */
    gint32 checksum;
    gboolean trail_matters;
    gint16 sound_ranks[CW_N_SOUNDS]; /* -1 for a sound that the cave switches off */
    CwSteps steps[CW_N_EDGE_CLASSES];
    guint8 edge_classes[]; /* for each cell, its entry of `steps` */
} CwSetup;

/* The share of a frame's totals that sleeping cells stand for. */
typedef struct {
    gint32 cost_us;
    gint32 amoebas[CW_N_AMOEBAS];
} CwSleepers;

struct CwState {
    const CwSetup *setup;

    /* These point into the state itself; cw_state_bind() sets them. */
    CwCellSet due;   /* cells that this frame's scan has yet to visit */
    CwCellSet next;  /* cells that the next frame's will */
    CwCellSet noted; /* the cells that are CELL_NOTED */

    CwIndex cursor; /* the visited cell; -1 before the scan and past the last cell after it */
    CwCell mark;    /* CELL_MARK_EVEN or CELL_MARK_ODD, for the frame that runs or is next */
    CwSleepers sleepers;
    CwIndex last_noted; /* it may have been overwritten since */
    gint32 noted_count;
    gboolean noted_changed;
    gboolean unscanned_written;

    /* These last one frame. */
    CwDirection move; /* the input's direction, with diagonals reduced */
    gboolean fire;
    gboolean inbox_turn;
    gboolean scan_broken;
    gint32 cost_us;
    gint16 slot_ranks[CW_N_SOUND_SLOTS];
    CwEvents events;

    CwVariables vars;
    CwDeath death;
    CwIndex leading_player; /* the one to track, or -1 */
    gint32 tracked;
    gint32 trail[CW_TRAIL_LENGTH]; /* the entry for a frame is at its number modulo the length */
    CwGenerators random;

    /* In reading order. If an edge does not join, as many steel cells follow, which stand for
     * everything beyond it. */
    alignas(8) CwCell cells[];
};

/* Applies an element's rule to the visited cell. */
typedef void (*CwRule)(CwState *state, CwIndex cell, CwElement element);

typedef struct {
    CwRule rule;
    CwCell cell; /* a fresh cell of the element */
    gint32 cost_us;
} CwBehaviour;

/* Filled once, by the first cw_setup_new(). */
G_GNUC_INTERNAL extern CwBehaviour cw_behaviours[CW_N_ELEMENTS];

/* setup.c */
const CwSetup *cw_setup_new(const CwSettings *settings, const CwGrid *grid, const CwProps *props,
                            CwStartFlags flags);
const CwSetup *cw_setup_ref(const CwSetup *setup);
void cw_setup_unref(const CwSetup *setup);
CwCellSet cw_state_get_set(const CwState *state, gsize offset);
void cw_state_bind(CwState *state);

/* edges.c */
gboolean cw_edges_all_join(const CwSettings *settings);
void cw_edges_build(CwSetup *setup);

/* pace.c */
CwPace cw_pace_new(const CwSettings *settings, const gboolean present[CW_N_ELEMENTS]);

static inline gint32 cw_pace_get_duration(const CwPace *pace, gint32 cost_us)
{
    if (pace->fixed)
        return pace->base_ms;
    return MAX(pace->base_ms + (cost_us + pace->extra_cost_us) / 1000, pace->shortest_ms);
}

/* The parts of a frame: scan.c, sweep.c and clocks.c. */
CwScan cw_choose_scan(CwStartFlags flags);
int cw_sweep(CwState *state);
void cw_run_clocks(CwState *state, int penalties);

static inline const CwSettings *settings_of(const CwState *state)
{
    return &state->setup->settings;
}

static inline CwCell mark_of_next_frame(const CwState *state)
{
    return state->vars.frame & 1 ? CELL_MARK_EVEN : CELL_MARK_ODD;
}

static inline gboolean plays_broadribb(const CwState *state)
{
    return settings_of(state)->rules == CW_RULES_BROADRIBB;
}

static inline CwPoint point_of(const CwState *state, CwIndex cell)
{
    int width = settings_of(state)->width;
    return (CwPoint){(int)cell % width, (int)cell / width};
}

static inline CwIndex index_of(const CwState *state, CwPoint point)
{
    return point.y * settings_of(state)->width + point.x;
}
