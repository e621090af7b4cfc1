/* The score of a state: minus the weighted sum of the terms in terms.def. */
#include "sim/props.h"
#include "validate/solver/score/appraisal.h"

enum { MAX_RING = 30, MAX_LURE = 40, BLASTS_PER_WALL = 3, FRAMES_PER_APPRAISAL = 2 };

static int count_lacking(int wanted, int present)
{
    return MAX(wanted - present, 0);
}

static int measure_wanted(CwAppraisal *appraisal)
{
    return appraisal->wanted;
}

static int measure_rock_depth(CwAppraisal *appraisal)
{
    return appraisal->rock_depth * appraisal->tactics->caution;
}

static int measure_wall_depth(CwAppraisal *appraisal)
{
    return appraisal->wall_depth * appraisal->tactics->caution / 4;
}

/* Diamonds that have yet to be made. */
static int measure_unmade(CwAppraisal *appraisal)
{
    return appraisal->from_flies + appraisal->from_mills + appraisal->from_amoeba +
           appraisal->missing;
}

/* Diamonds of which it is not known where they might come from. */
static int measure_missing(CwAppraisal *appraisal)
{
    return appraisal->missing * appraisal->tactics->caution;
}

/* The explosives that are lacking for the walls in the way, with some to spare for misses. With
 * none at all, what lies behind them is lost. */
static int measure_unarmed(CwAppraisal *appraisal)
{
    int explosives = appraisal->view->counts[CW_CLASS_EXPLOSIVE];
    int lacking = count_lacking(BLASTS_PER_WALL * appraisal->deepest_wall, explosives);
    return (lacking + (explosives == 0 ? appraisal->wall_depth : 0)) * appraisal->tactics->caution;
}

/* How far the nearest rock is from hanging over a place where a blast is needed. */
static int measure_trap_distance(CwAppraisal *appraisal)
{
    const CwView *view = appraisal->view;
    const guint64 *sites = cw_appraisal_get_blast_sites(appraisal);
    CwBoard feed = appraisal->scratch[0];
    if (!sites)
        return 0;
    CW_EACH_WORD (view->chart, i)
        feed[i] = cw_board_look(sites, i, view->down) & view->boards[CW_CLASS_GROUND][i];
    return cw_appraisal_measure_feed(appraisal, feed, 1);
}

/* How far the nearest fly is from there. */
static int measure_prey_distance(CwAppraisal *appraisal)
{
    const CwView *view = appraisal->view;
    const guint64 *sites = cw_appraisal_get_blast_sites(appraisal);
    CwBoard near = appraisal->scratch[0];
    CwBoard grown = appraisal->scratch[1];
    if (!sites)
        return 0;
    int distance = view->counts[CW_CLASS_FLY] > 0 ? 0 : MAX_LURE;
    cw_board_copy(view->chart, near, sites);
    for (; distance < MAX_LURE && !cw_board_meets(view->chart, near, view->boards[CW_CLASS_FLY]);
         distance++) {
        cw_board_step(view->chart, grown, near);
        CW_EACH_WORD (view->chart, i)
            near[i] |= grown[i] & view->boards[CW_CLASS_GROUND][i];
    }
    return distance;
}

static int measure_amoeba_ring(CwAppraisal *appraisal)
{
    return appraisal->from_amoeba > 0 ? MIN(appraisal->amoeba_ring, MAX_RING) : 0;
}

/* How far rocks are from the gap through which the amoeba would get out. */
static int measure_plug_distance(CwAppraisal *appraisal)
{
    if (appraisal->from_amoeba == 0 || appraisal->amoeba_ring == 0)
        return 0;
    cw_board_copy(appraisal->view->chart, appraisal->scratch[0], appraisal->amoeba_gap);
    return cw_appraisal_measure_feed(appraisal, appraisal->scratch[0],
                                     MIN(appraisal->amoeba_ring, MAX_RING));
}

/* Diamonds expected of the magic walls that merely uncovering them would not bring. */
static int measure_unprimed(CwAppraisal *appraisal)
{
    return appraisal->from_mills > 0
               ? count_lacking(appraisal->from_mills, cw_mills_forecast(appraisal))
               : 0;
}

static int measure_mill_distance(CwAppraisal *appraisal)
{
    return appraisal->from_mills > 0 ? cw_mills_measure_distance(appraisal) : 0;
}

static int measure_mill_clogged(CwAppraisal *appraisal)
{
    return appraisal->from_mills > 0
               ? count_lacking(appraisal->from_mills, cw_mills_measure_room(appraisal))
               : 0;
}

static int measure_items(CwAppraisal *appraisal)
{
    return appraisal->view->counts[CW_CLASS_ITEM];
}

static int count_feats(const CwProp *design, const CwPropState *prop)
{
    if (prop->pose == CW_POSE_UNLOCKED || prop->pose == CW_POSE_OPEN || prop->pose == CW_POSE_DEAD)
        return 2;
    if (prop->carrier == CW_CARRIED_BY_PLAYER)
        return design->kind == CW_PROP_CHALICE ? 4 : 1;
    return design->takable && design->master == CW_NO_INDEX &&
           !cw_point_equal(prop->cell, design->position);
}

/* A reward for gates opened, dragons slain and things moved from their place. */
static int measure_props(CwAppraisal *appraisal)
{
    const CwProps *props = cw_state_get_props(appraisal->state);
    const CwPropState *states = cw_state_peek_props(appraisal->state);
    int feats = 0;
    for (guint i = 0; props && i < props->props->len; i++)
        feats += count_feats(cw_props_prop(props, (int)i), &states[i]);
    return -feats;
}

/* Diamonds that an earlier line left behind. */
static int measure_bounty(CwAppraisal *appraisal)
{
    const CwView *view = appraisal->view;
    int left = cw_board_count_common(view->chart, appraisal->bounty, view->boards[CW_CLASS_GEM]);
    return MIN(left, appraisal->wanted);
}

/* The area round the diamonds, which is large if stragglers are left for later. */
static int measure_scatter(CwAppraisal *appraisal)
{
    const CwView *view = appraisal->view;
    CwBoard area = appraisal->scratch[0];
    cw_board_copy(view->chart, area, view->boards[CW_CLASS_GEM]);
    cw_board_widen(view->chart, area);
    cw_board_widen(view->chart, area);
    return appraisal->from_flies + appraisal->from_mills + appraisal->from_amoeba +
                       appraisal->missing >
                   0
               ? view->chart->width * view->chart->height / 2
               : cw_board_count_common(view->chart, area, area) / 2;
}

/* The share of the clock that is used, as that share of the diamonds. */
static int measure_time(CwAppraisal *appraisal)
{
    const CwVariables *variables = cw_state_get_variables(appraisal->state);
    gint64 clock = (gint64)variables->time_played_ms + variables->time_left_ms;
    return (int)((gint64)variables->time_played_ms * MAX(variables->diamonds_needed, 20) /
                 MAX(clock, 1));
}

/* The steps to the nearest diamond or, once there are enough, to the exit. */
static int measure_distance(CwAppraisal *appraisal)
{
    const CwView *view = appraisal->view;
    const guint64 *targets = view->boards[appraisal->wanted > 0 ? CW_CLASS_GEM : CW_CLASS_EXIT];
    int far = view->chart->width + view->chart->height;
    if (appraisal->wanted > 0 &&
        !cw_board_meets(view->chart, targets, appraisal->access.layers[0].reach))
        return far;
    int steps = cw_route_measure(appraisal->route, targets, CW_ROUTE_PLAIN);
    return steps > 0 ? MIN(steps, 2 * far) : 2 * far;
}

static int measure_flies(CwAppraisal *appraisal)
{
    return appraisal->view->counts[CW_CLASS_FLY];
}

static int measure_confinement(CwAppraisal *appraisal)
{
    const guint64 *reach = appraisal->access.layers[0].reach;
    return -cw_board_count_common(appraisal->view->chart, reach, reach);
}

static int (*const measures[CW_N_TERMS])(CwAppraisal *appraisal) = {
#define TERM(name, ...) measure_##name,
#include "validate/solver/base/terms.def"
#undef TERM
};

int cw_appraisal_score(CwAppraisal *appraisal, const CwState *state)
{
    const CwTactics *tactics = appraisal->tactics;
    cw_view_look(appraisal->view, state);
    if (tactics->settle_frames > 0 && appraisal->view->counts[CW_CLASS_RESTLESS] > 0) {
        cw_state_assign(appraisal->settled, state);
        cw_appraisal_look_ahead(appraisal, appraisal->settled, tactics->settle_frames);
        state = appraisal->settled;
        cw_view_look_ahead(appraisal->view, state);
    }
    cw_appraisal_take_stock(appraisal, state);
    cw_meter_spend(appraisal->meter, FRAMES_PER_APPRAISAL);

    gint64 cost = 0;
    for (CwTerm term = 0; term < CW_N_TERMS; term++)
        if (tactics->weights[term] != 0)
            cost += (gint64)tactics->weights[term] * measures[term](appraisal);
    return (int)CLAMP(-cost, G_MININT / 2, G_MAXINT / 2);
}
