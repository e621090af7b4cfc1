#include "validate/solver/score/appraisal.h"

enum { FEED_RINGS = 8 };

static const CwDepth out_of_reach = {CW_ROCK_LAYERS, CW_WALL_LAYERS + 2};

CwAppraisal *cw_appraisal_new(const CwState *start, CwView *view, CwMeter *meter)
{
    CwAppraisal *appraisal = g_new0(CwAppraisal, 1);
    appraisal->view = view;
    appraisal->meter = meter;
    appraisal->settled = cw_state_copy(start);
    appraisal->trial = cw_state_copy(start);
    cw_access_init(&appraisal->access, view);
    appraisal->route = cw_route_new(view);
    appraisal->goals = cw_board_new(view->chart);
    appraisal->bounty = cw_board_new(view->chart);
    appraisal->breach = cw_board_new(view->chart);
    appraisal->sites = cw_board_new(view->chart);
    appraisal->outlets = cw_board_new(view->chart);
    for (gsize i = 0; i < G_N_ELEMENTS(appraisal->scratch); i++)
        appraisal->scratch[i] = cw_board_new(view->chart);
    for (int i = 0; i < CW_AMOEBA_RINGS; i++)
        appraisal->rings[i] = cw_board_new(view->chart);
    return appraisal;
}

void cw_appraisal_free(CwAppraisal *appraisal)
{
    cw_state_free(appraisal->settled);
    cw_state_free(appraisal->trial);
    cw_route_free(appraisal->route);
    g_free(appraisal);
}

void cw_appraisal_look_ahead(CwAppraisal *appraisal, CwState *copy, int frames)
{
    CwPoint player = cw_chart_point(appraisal->view->chart, appraisal->view->player);
    cw_state_set_element(copy, player.x, player.y, CW_ELEMENT_STEEL);
    for (int i = 0; i < frames; i++)
        cw_state_step(copy, CW_INPUT_NONE);
    cw_meter_spend(appraisal->meter, frames);
}

static void charge(CwAppraisal *appraisal, CwDepth depth, int count)
{
    appraisal->rock_depth += count * depth.rocks;
    appraisal->wall_depth += count * (depth.walls > 0 ? depth.walls + 3 : 0);
    if (count > 0)
        appraisal->deepest_wall = MAX(appraisal->deepest_wall, depth.walls);
}

static void add_goals(CwAppraisal *appraisal, const CwLayer *layer, const guint64 *cells)
{
    CW_EACH_WORD (appraisal->view->chart, i)
        appraisal->goals[i] |= layer->fresh[i] & cells[i];
}

/* Covers some of the missing diamonds from a source in a layer, and says how many. */
static int draw_on(CwAppraisal *appraisal, const CwLayer *layer, const guint64 *cells, int yield)
{
    int drawn = CLAMP(yield, 0, appraisal->missing);
    if (drawn > 0) {
        appraisal->missing -= drawn;
        charge(appraisal, layer->depth, drawn);
        add_goals(appraisal, layer, cells);
    }
    return drawn;
}

static void draw_on_gems(CwAppraisal *appraisal, const CwLayer *layer)
{
    const guint64 *gems = appraisal->view->boards[CW_CLASS_GEM];
    int count = cw_board_count_common(appraisal->view->chart, layer->fresh, gems);
    draw_on(appraisal, layer, gems, count);
}

static void draw_on_makers(CwAppraisal *appraisal, const CwLayer *layer)
{
    const CwView *view = appraisal->view;
    const guint64 *flies = view->boards[CW_CLASS_GEM_FLY];
    const guint64 *amoeba = view->boards[CW_CLASS_AMOEBA];
    if (appraisal->missing > 0 && view->counts[CW_CLASS_GEM_FLY] > 0)
        appraisal->from_flies +=
            draw_on(appraisal, layer, flies,
                    appraisal->tactics->gems_per_fly *
                        cw_board_count_common(view->chart, layer->fresh, flies));
    if (appraisal->missing > 0 && appraisal->from_mills == 0 && view->counts[CW_CLASS_MILL] > 0) {
        int capacity = cw_mills_find_capacity(appraisal);
        if (cw_board_meets(view->chart, layer->fresh, appraisal->outlets))
            appraisal->from_mills = draw_on(appraisal, layer, appraisal->outlets, capacity);
    }
    if (appraisal->missing > 0 && cw_board_meets(view->chart, layer->fresh, amoeba))
        appraisal->from_amoeba +=
            draw_on(appraisal, layer, amoeba,
                    cw_amoeba_find_capacity(appraisal, layer->reach) - appraisal->from_amoeba);
}

static const CwLayer *get_layer(CwAccess *access, int index)
{
    return index < access->count ? &access->layers[index] : cw_access_deepen(access);
}

/* Diamonds that lie behind rocks come before those that have to be made, and those before any that
 * lie behind one more wall. */
static void find_supply(CwAppraisal *appraisal)
{
    CwAccess *access = &appraisal->access;
    int made_up_to = 0;
    for (int i = 0; appraisal->missing > 0 || i == 0; i++) {
        const CwLayer *layer = get_layer(access, i);
        for (; (!layer || layer->depth.walls > 0) && made_up_to < i; made_up_to++)
            draw_on_makers(appraisal, &access->layers[made_up_to]);
        if (!layer)
            break;
        draw_on_gems(appraisal, layer);
    }
}

static void find_exit(CwAppraisal *appraisal)
{
    const CwView *view = appraisal->view;
    const guint64 *exits = view->boards[CW_CLASS_EXIT];
    CwBoard doorsteps = appraisal->scratch[0];
    const CwLayer *layer = NULL;
    CW_EACH_WORD (view->chart, i)
        doorsteps[i] = exits[i] | cw_board_around(view->chart, exits, i);
    for (int i = 0; view->counts[CW_CLASS_EXIT] > 0 && (layer = get_layer(&appraisal->access, i));
         i++)
        if (cw_board_meets(view->chart, layer->fresh, doorsteps))
            break;
    /* Without an exit, all the diamonds are worthless. */
    int worth = appraisal->tactics->exit_worth +
                (layer ? 0 : cw_state_get_variables(appraisal->state)->diamonds_needed / 4);
    charge(appraisal, layer ? layer->depth : out_of_reach, worth);
    if (layer)
        add_goals(appraisal, layer, doorsteps);
}

void cw_appraisal_take_stock(CwAppraisal *appraisal, const CwState *state)
{
    const CwVariables *variables = cw_state_get_variables(state);
    appraisal->state = state;
    appraisal->has_breach = FALSE;
    appraisal->wanted =
        variables->exit_open ? 0 : MAX(variables->diamonds_needed - variables->diamonds, 0);
    int reserve = (variables->diamonds_needed * (gint64)appraisal->tactics->reserve + 99) / 100;
    appraisal->missing = appraisal->wanted > 0 ? appraisal->wanted + reserve : 0;
    appraisal->from_flies = appraisal->from_mills = appraisal->from_amoeba = 0;
    appraisal->rock_depth = appraisal->wall_depth = appraisal->deepest_wall = 0;
    cw_board_clear(appraisal->view->chart, appraisal->goals);
    cw_access_begin(&appraisal->access);
    find_supply(appraisal);
    find_exit(appraisal);
}

const guint64 *cw_appraisal_get_breach(CwAppraisal *appraisal)
{
    const CwView *view = appraisal->view;
    if (appraisal->has_breach)
        return appraisal->breach;
    appraisal->has_breach = TRUE;
    cw_access_find_breach(&appraisal->access, appraisal->goals, appraisal->breach);
    CW_EACH_WORD (view->chart, i)
        appraisal->sites[i] = appraisal->breach[i] & view->boards[CW_CLASS_WALL][i];
    cw_board_widen(view->chart, appraisal->sites);
    /* An exit would not survive a blast next to it. */
    CwBoard near_exit = appraisal->scratch[0];
    cw_board_copy(view->chart, near_exit, view->boards[CW_CLASS_EXIT]);
    cw_board_widen(view->chart, near_exit);
    CW_EACH_WORD (view->chart, i)
        appraisal->sites[i] &= appraisal->access.layers[0].reach[i] & ~near_exit[i];
    return appraisal->breach;
}

const guint64 *cw_appraisal_get_blast_sites(CwAppraisal *appraisal)
{
    if (appraisal->deepest_wall == 0)
        return NULL;
    cw_appraisal_get_breach(appraisal);
    return appraisal->sites;
}

/* The feed grows upwards, and at every other step sideways too. */
int cw_appraisal_measure_feed(CwAppraisal *appraisal, CwBoard feed, int rocks)
{
    const CwView *view = appraisal->view;
    const guint64 *lying = view->boards[CW_CLASS_ROCK];
    CwBoard grown = appraisal->scratch[G_N_ELEMENTS(appraisal->scratch) - 1];
    int distance = 0;
    for (int step = 0, lacking = rocks; step < 2 * FEED_RINGS && lacking > 0; step++) {
        int across = step % 2 == 0 && step > 0 ? view->side : 0;
        CW_EACH_WORD (view->chart, i)
            grown[i] =
                feed[i] | ((cw_board_look(feed, i, view->down) | cw_board_look(feed, i, across) |
                            cw_board_look(feed, i, -across)) &
                           (view->boards[CW_CLASS_GROUND][i] | lying[i]));
        cw_board_copy(view->chart, feed, grown);
        if (step % 2 == 1) {
            lacking = rocks - cw_board_count_common(view->chart, feed, lying);
            distance += MAX(lacking, 0);
        }
    }
    return distance;
}
