/* The inside of the props module. It runs after the scan, and changes cells only by putting. */
#pragma once

#include "bdcff/random.h"
#include "sim/props.h"
#include "sim/rules/rules.h"

enum { CW_N_SIDES = 4 };

/* What is fixed about one prop. */
typedef struct {
    CwPropKind kind;
    int head;         /* of its glued group */
    int next_member;  /* from the head on, or CW_NO_INDEX */
    CwPoint offset;   /* from the head */
    gboolean takable; /* this and the next hold for the whole group */
    gboolean anchored;
    gint32 rgb;       /* or CW_NO_COLOUR */
    gint32 seen_rgb;  /* for a sensor that looks for a colour */
    guint delay_line; /* where a delay's memory starts */
} CwPropPlan;

/* What is fixed about all of them. */
struct CwStagePlan {
    const CwProps *props;
    int count;
    CwPropPlan *plans;
    gint16 *room_of_cell;
    int (*exits)[CW_N_SIDES]; /* for each room, where its sides lead */
    guint8 *routes;           /* from room to room, the side to leave by; NULL if nobody asks */
    gsize delay_bytes;
};

/* The props' part of a state. Their chain links, the first prop in each cell and the delays' memory
 * follow it. */
typedef struct {
    guint64 random;
    guint64 draws;
    gint32 player;   /* the cell in which the last frame left him, or CW_NO_INDEX */
    gint32 carrying; /* whether he carries anything */
    CwPropState props[];
} CwStageState;

/* The props in one cell form a chain, with the latest arrival first. */
typedef struct {
    gint16 previous;
    gint16 next;
} CwChainLink;

/* The parts of a state that a routine works on. */
typedef struct {
    CwState *state;
    const CwStagePlan *plan;
    CwStageState *now;
    CwPropState *props;
    CwChainLink *chain;
    gint16 *first_in_cell;
    guint8 *delay_lines;
} CwStage;

/* Declares the routine of a kind of prop. */
#define CW_PROP_ROUTINE(name)                                                        \
    void cw_prop_##name([[maybe_unused]] CwStage *stage, [[maybe_unused]] int index, \
                        [[maybe_unused]] CwPropState *prop)

CW_PROP_ROUTINE(rest);
CW_PROP_ROUTINE(gate);
CW_PROP_ROUTINE(chalice);
CW_PROP_ROUTINE(magnet);
CW_PROP_ROUTINE(dragon);
CW_PROP_ROUTINE(bat);
CW_PROP_ROUTINE(and);
CW_PROP_ROUTINE(or);
CW_PROP_ROUTINE(not);
CW_PROP_ROUTINE(relay);
CW_PROP_ROUTINE(flipflop);
CW_PROP_ROUTINE(delay);
CW_PROP_ROUTINE(boot);
CW_PROP_ROUTINE(clacker);
CW_PROP_ROUTINE(lever);

typedef gboolean (*CwPropTest)(const CwStage *stage, int asker, int candidate);

/* places.c */
void cw_stage_set_down(CwStage *stage, int index, CwPoint cell);
void cw_stage_move_group(CwStage *stage, int head, CwPoint cell);
void cw_stage_shift(CwStage *stage, int index, CwDirection way);
int cw_stage_find_at(const CwStage *stage, int asker, CwPoint cell, CwPropTest test);
int cw_stage_find_nearest(const CwStage *stage, int asker, CwPropTest test);
int cw_stage_find_beside(const CwStage *stage, int asker, CwPropTest test);

/* rooms.c */
CwBox cw_stage_get_bounds(const CwStage *stage, CwPoint cell);
gboolean cw_stage_travel(CwStage *stage, int index, CwDirection way);
CwDirection cw_stage_way_to(const CwStage *stage, CwPoint from, CwPoint goal);
CwIndex cw_stage_follow_link(CwStage *stage, CwIndex player);

/* carrying.c */
void cw_stage_serve_player(CwStage *stage, CwIndex before);
void cw_stage_bring_along(CwStage *stage, int head, CwPoint hand);
void cw_stage_hand_over(CwStage *stage, int head, int carrier, CwPoint hand);
void cw_stage_drop_load(CwStage *stage);

/* plugs.c */
void cw_stage_plug_in(CwStage *stage, int head);
void cw_stage_unplug(CwStage *stage, int head);
typedef void (*CwPlugFunc)(CwStage *stage, int source, int target, int input, gpointer data);
void cw_stage_for_each_plug(CwStage *stage, int head, CwPlugFunc func, gpointer data);
void cw_stage_pull_plug(CwStage *stage, int source, int target, int input, gpointer unused);

/* sensors.c */
gboolean cw_sensor_look(const CwStage *stage, int index);

static inline const CwProp *design_of(const CwStage *stage, int index)
{
    return cw_props_prop(stage->plan->props, index);
}

static inline const CwPropPlan *plan_of(const CwStage *stage, int index)
{
    return &stage->plan->plans[index];
}

static inline int side_number(CwDirection side)
{
    return (int)side / 2;
}

static inline CwPoint point_beside(CwPoint point, CwDirection way)
{
    return cw_point_add(point, cw_direction_step(way));
}

static inline int distance_between(CwPoint a, CwPoint b)
{
    return ABS(a.x - b.x) + ABS(a.y - b.y);
}

static inline CwBox whole_grid(const CwStage *stage)
{
    return (CwBox){0, 0, settings_of(stage->state)->width - 1,
                   settings_of(stage->state)->height - 1};
}

static inline int room_at(const CwStage *stage, CwPoint cell)
{
    return stage->plan->room_of_cell[index_of(stage->state, cell)];
}

static inline gboolean in_one_room(const CwStage *stage, CwPoint a, CwPoint b)
{
    return room_at(stage, a) == room_at(stage, b);
}

static inline gboolean in_one_group(const CwStage *stage, int a, int b)
{
    return plan_of(stage, a)->head == plan_of(stage, b)->head;
}

/* Takable, and not carried by anyone. */
static inline gboolean lies_loose(const CwStage *stage, int index)
{
    return plan_of(stage, index)->takable && stage->props[index].carrier == CW_NO_INDEX;
}

/* Whether a creature is free to move by itself. */
static inline gboolean can_roam(const CwStage *stage, int index)
{
    return plan_of(stage, index)->head == index && !plan_of(stage, index)->anchored &&
           stage->props[index].carrier == CW_NO_INDEX;
}

/* A number below n, from the props' own generator (SplitMix64). */
static inline guint stage_roll(CwStage *stage, guint n)
{
    return cw_scramble(stage->now->random + ++stage->now->draws * CW_SPLITMIX_STEP) % n;
}
