#include "validate/solver/map/route.h"

CwRoute *cw_route_new(const CwView *view)
{
    CwRoute *route = g_new0(CwRoute, 1);
    route->view = view;
    route->steps = g_array_new(FALSE, FALSE, sizeof(CwStep));
    for (int i = 0; i < CW_ROUTE_RINGS; i++)
        route->rings[i] = cw_board_new(view->chart);
    route->spared = cw_board_new(view->chart);
    route->unseen = cw_board_new(view->chart);
    route->pushable = cw_board_new(view->chart);
    route->grown = cw_board_new(view->chart);
    return route;
}

void cw_route_free(CwRoute *route)
{
    g_array_unref(route->steps);
    g_free(route);
}

static void avoid_flies(CwRoute *route)
{
    const CwView *view = route->view;
    const CwChart *chart = view->chart;
    CwBoard haunt = route->grown;
    cw_board_copy(chart, haunt, view->boards[CW_CLASS_FLY]);
    cw_board_flood(chart, haunt, view->boards[CW_CLASS_OPEN]);
    gboolean is_loose = cw_board_around(chart, haunt, view->player >> 6) >> (view->player & 63) & 1;
    const guint64 *danger = is_loose ? view->boards[CW_CLASS_FLY] : haunt;
    CW_EACH_WORD (chart, i)
        route->unseen[i] &= ~(danger[i] | cw_board_around(chart, danger, i));
}

static void lay_ground(CwRoute *route, const guint64 *targets, CwRouteFlags flags)
{
    const CwView *view = route->view;
    const CwChart *chart = view->chart;
    const guint64 *soil = view->boards[CW_CLASS_SOIL];
    CwBoard unseen = route->unseen;
    cw_board_copy(chart, unseen, view->boards[CW_CLASS_GROUND]);
    if (flags & CW_ROUTE_CAREFUL)
        CW_EACH_WORD (chart, i)
            unseen[i] &= ~(soil[i] & cw_board_look(view->boards[CW_CLASS_ROCK], i, -view->down));
    if (flags & CW_ROUTE_NO_DIGGING)
        CW_EACH_WORD (chart, i)
            unseen[i] &= ~soil[i];
    if ((flags & CW_ROUTE_SHY) && view->counts[CW_CLASS_FLY] > 0)
        avoid_flies(route);
    CW_EACH_WORD (chart, i)
        unseen[i] = (unseen[i] & ~route->spared[i]) | targets[i];
    unseen[view->player >> 6] &= ~((guint64)1 << (view->player & 63));
    if (flags & CW_ROUTE_PUSH)
        CW_EACH_WORD (chart, i)
            route->pushable[i] = view->boards[CW_CLASS_ROCK][i] & ~route->spared[i];
}

static guint64 add_pushes(CwRoute *route, CwBoard ring, const guint64 *last)
{
    const CwView *view = route->view;
    const guint64 *open = view->boards[CW_CLASS_OPEN];
    int side = view->side;
    guint64 any = 0;
    CW_EACH_WORD (view->chart, i) {
        guint64 pushed =
            route->pushable[i] & ((cw_board_look(last, i, side) & cw_board_look(open, i, -side)) |
                                  (cw_board_look(last, i, -side) & cw_board_look(open, i, side)));
        route->pushable[i] &= ~pushed;
        ring[i] |= pushed;
        any |= pushed;
    }
    return any;
}

static gboolean can_step(const CwView *view, int from, int to)
{
    return !cw_view_is(view, to, CW_CLASS_ROCK) || ABS(to - from) == ABS(view->side);
}

/* Finds a step from the ring to `step->spot`, by choice in the direction that the step has, and
 * returns where it starts. */
static int step_back(const CwView *view, const guint64 *ring, CwStep *step, CwDice *dice)
{
    const CwChart *chart = view->chart;
    unsigned turn = chart->diagonals ? 1 : 2;
    if (cw_dice_percent(dice, 25))
        step->direction = cw_direction_turn(step->direction, 2 * cw_dice_below(dice, 4));
    for (unsigned turned = 0; turned < 8; turned += turn) {
        int from = step->spot - chart->offsets[step->direction];
        if (cw_board_has(ring, from) && can_step(view, from, step->spot))
            return from;
        step->direction = cw_direction_turn(step->direction, turn);
    }
    for (guint i = 0; i < chart->portals->len; i++) {
        const CwPortal *portal = &g_array_index(chart->portals, CwPortal, i);
        if (portal->to == step->spot && cw_board_has(ring, portal->from)) {
            step->direction = portal->direction;
            return portal->from;
        }
    }
    return CW_NO_SPOT;
}

static gboolean trace_back(CwRoute *route, int target, int distance, CwDice *dice)
{
    CwStep step = {CW_DIRECTION_UP + 2 * cw_dice_below(dice, 4), target};
    g_array_set_size(route->steps, distance);
    for (int i = distance - 1; i >= 0 && step.spot != CW_NO_SPOT; i--) {
        int from = step_back(route->view, route->rings[i % CW_ROUTE_RINGS], &step, dice);
        g_array_index(route->steps, CwStep, i) = step;
        step.spot = from;
    }
    return step.spot == route->view->player;
}

int cw_route_measure(CwRoute *route, const guint64 *targets, CwRouteFlags flags)
{
    const CwChart *chart = route->view->chart;
    lay_ground(route, targets, flags);
    cw_board_set_only(chart, route->rings[0], route->view->player);
    for (int distance = 1;; distance++) {
        const guint64 *last = route->rings[(distance - 1) % CW_ROUTE_RINGS];
        CwBoard ring = route->rings[distance % CW_ROUTE_RINGS];
        guint64 kept = distance < CW_ROUTE_RINGS ? 0 : G_MAXUINT64;
        guint64 any = 0;
        guint64 hit = 0;
        cw_board_step(chart, route->grown, last);
        CW_EACH_WORD (chart, i) {
            guint64 reached = route->grown[i] & route->unseen[i];
            route->unseen[i] ^= reached;
            ring[i] = (ring[i] & kept) | reached;
            any |= reached;
            hit |= reached & targets[i];
        }
        if (hit)
            return distance;
        if (flags & CW_ROUTE_PUSH)
            any |= add_pushes(route, ring, last);
        if (!any)
            return 0;
    }
}

gboolean cw_route_find(CwRoute *route, const guint64 *targets, CwRouteFlags flags, CwDice *dice)
{
    int distance = cw_route_measure(route, targets, flags);
    const guint64 *last = route->rings[distance % CW_ROUTE_RINGS];
    return distance > 0 && trace_back(route, cw_board_pick(route->view->chart, last, targets, dice),
                                      distance, dice);
}
