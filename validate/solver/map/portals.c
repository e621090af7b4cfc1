#include "validate/solver/map/portals.h"

#include "sim/props.h"

static gboolean may_hold_player(const CwGrid *grid, CwPoint point)
{
    return cw_grid_contains(grid, point.x, point.y) &&
           !cw_element_has(cw_grid_get(grid, point.x, point.y), CW_TRAIT_BLASTPROOF);
}

static CwPoint point_of(const CwGrid *grid, int index)
{
    return (CwPoint){index % grid->width, index / grid->width};
}

static CwPoint beside(CwPoint point, CwDirection direction)
{
    return cw_point_add(point, cw_direction_step(direction));
}

static void add_edges(CwChart *chart, const CwGrid *grid, gboolean line_shift,
                      CwDirection direction)
{
    for (int i = 0; i < cw_grid_count(grid); i++) {
        CwPoint from = point_of(grid, i);
        CwPoint to = beside(from, direction);
        if (cw_grid_contains(grid, to.x, to.y) || !may_hold_player(grid, from))
            continue;
        to = point_of(grid, cw_wrap_index(grid->width, grid->height, line_shift, to.x, to.y));
        if (may_hold_player(grid, to))
            cw_chart_add_portal(chart, from, to, direction);
    }
}

/* Each teleporter leads to the next that has space on its far side. */
static void add_teleporters(CwChart *chart, const CwGrid *grid, CwDirection direction)
{
    CwPoint arrival = {-1, -1};
    for (int i = 2 * cw_grid_count(grid) - 1; i >= 0; i--) {
        if (grid->cells[i % cw_grid_count(grid)] != CW_ELEMENT_TELEPORTER)
            continue;
        CwPoint teleporter = point_of(grid, i % cw_grid_count(grid));
        CwPoint from = beside(teleporter, cw_direction_opposite(direction));
        CwPoint beyond = beside(teleporter, direction);
        gboolean is_open = may_hold_player(grid, beyond) &&
                           cw_grid_get(grid, beyond.x, beyond.y) == CW_ELEMENT_SPACE;
        /* The search starts after the player, so it meets first the one that he enters forwards. */
        if (is_open && (direction == CW_DIRECTION_RIGHT || direction == CW_DIRECTION_DOWN))
            arrival = beyond;
        if (i < cw_grid_count(grid) && arrival.x >= 0 && may_hold_player(grid, from))
            cw_chart_add_portal(chart, from, arrival, direction);
        if (is_open)
            arrival = beyond;
    }
}

static void add_link(CwChart *chart, const CwGrid *grid, const CwProps *props, const CwLink *link)
{
    CwBox from = cw_props_room(props, link->from)->box;
    CwBox to = cw_props_room(props, link->to)->box;
    CwPoint step = cw_direction_step(link->side);
    CwPoint along = {step.x == 0, step.y == 0};
    CwPoint leaves = {step.x > 0 ? from.right : from.left, step.y > 0 ? from.bottom : from.top};
    CwPoint enters = {step.x < 0 ? to.right : to.left, step.y < 0 ? to.bottom : to.top};
    while (cw_box_contains(from, leaves) && cw_box_contains(to, enters)) {
        /* Steel may be a gate, so it does not rule a link out. */
        if (cw_grid_contains(grid, leaves.x, leaves.y) &&
            cw_grid_contains(grid, enters.x, enters.y))
            cw_chart_add_portal(chart, leaves, enters, link->side);
        leaves = cw_point_add(leaves, along);
        enters = cw_point_add(enters, along);
    }
}

void cw_chart_find_portals(CwChart *chart, const CwState *state)
{
    g_autoptr(CwGrid) grid = cw_state_dup_grid(state);
    for (CwDirection direction = CW_DIRECTION_UP; direction < CW_N_DIRECTIONS; direction += 2) {
        add_edges(chart, grid, cw_state_get_settings(state)->line_shift, direction);
        add_teleporters(chart, grid, direction);
    }
    const CwProps *props = cw_state_get_props(state);
    for (guint i = 0; props && i < props->links->len; i++)
        add_link(chart, grid, props, cw_props_link(props, (int)i));
}
