#include "validate/lint/props.h"

#include "validate/lint/inspection.h"

#include <glib/gi18n-lib.h>

/* How a prop can come to be somewhere else. */
enum { CARRIED = 1 << 0, GLUED = 1 << 1 };

typedef enum { MAY_DO_ANYTHING, MOVES_PROPS, ALLOWED_FOR } Effect;

static Effect effect_of(CwPropKind kind)
{
    switch (kind) {
    case CW_PROP_MAGNET:
    case CW_PROP_BAT:
    case CW_PROP_BOOT:
        return MOVES_PROPS;
    /* The first three are dealt with below. The others open no way and win nothing. */
    case CW_PROP_KEY:
    case CW_PROP_GATE:
    case CW_PROP_CHALICE:
    case CW_PROP_SWORD:
    case CW_PROP_DRAGON:
    case CW_PROP_SIGN:
    case CW_PROP_SENSOR:
    case CW_PROP_AND:
    case CW_PROP_OR:
    case CW_PROP_NOT:
    case CW_PROP_RELAY:
    case CW_PROP_FLIPFLOP:
    case CW_PROP_DELAY:
    case CW_PROP_CLACKER:
    case CW_PROP_LEVER:
        return ALLOWED_FOR;
    default:
        return MAY_DO_ANYTHING;
    }
}

static int count_props(const CwProps *props)
{
    return props != NULL ? (int)props->props->len : 0;
}

/* One takable member makes a whole group so. Free the result with g_free(). */
static guint8 *find_mobility(const CwProps *props, const CwPropPlace *places)
{
    guint8 *mobility = g_malloc0(count_props(props));
    for (int i = 0; i < count_props(props); i++)
        mobility[places[i].head] |=
            (cw_props_prop(props, i)->takable ? CARRIED : 0) | (places[i].head != i ? GLUED : 0);
    for (int i = 0; i < count_props(props); i++)
        mobility[i] = mobility[places[i].head];
    return mobility;
}

gboolean cw_props_offer_win(const CwProps *props)
{
    for (int i = 0; i < count_props(props); i++) {
        const CwProp *prop = cw_props_prop(props, i);
        if (prop->kind == CW_PROP_CHALICE && prop->home != CW_NO_INDEX)
            return TRUE;
    }
    return FALSE;
}

static gboolean has_effect(const CwProps *props, Effect effect)
{
    for (int i = 0; i < count_props(props); i++) {
        if (effect_of(cw_props_prop(props, i)->kind) == effect)
            return TRUE;
    }
    return FALSE;
}

gboolean cw_props_are_known(const CwProps *props)
{
    return !has_effect(props, MAY_DO_ANYTHING);
}

/* A player can snap a prop out of the cell next to him, even out of a wall. */
static gboolean is_at_hand(const CwGrid *grid, const guint8 *sphere, CwPoint cell)
{
    for (CwDirection side = CW_DIRECTION_NONE; side < CW_N_DIRECTIONS; side++) {
        CwPoint from = cw_point_add(cell, cw_direction_step(side));
        if (cw_grid_contains(grid, from.x, from.y) && sphere[from.y * grid->width + from.x])
            return TRUE;
    }
    return FALSE;
}

/* Stands for a colour and, if there is a `cell`, for a key of that colour which stays there. */
static gint64 name_key(CwColour colour, const CwPoint *cell)
{
    gint64 place = cell != NULL ? 1 + (cell->y + 1) * 2 * CW_MAX_SIDE + cell->x + 1 : 0;
    return place << 24 | cw_colour_to_rgb(colour);
}

static gboolean has_key_for(GHashTable *keys, const CwProp *gate, CwPoint cell)
{
    gboolean found = g_hash_table_contains(keys, &(gint64){name_key(gate->colour, NULL)});
    for (CwDirection side = CW_DIRECTION_NONE; side < CW_N_DIRECTIONS && !found; side++) {
        CwPoint beside = cw_point_add(cell, cw_direction_step(side));
        found = g_hash_table_contains(keys, &(gint64){name_key(gate->colour, &beside)});
    }
    return found;
}

guint8 *cw_props_find_opening_gates(const CwProps *props, const CwGrid *grid, const guint8 *sphere)
{
    g_autofree CwPropPlace *places = cw_props_locate(props);
    g_autofree guint8 *mobility = find_mobility(props, places);
    gboolean has_movers = has_effect(props, MOVES_PROPS) || !cw_props_are_known(props);

    g_autofree gint64 *names = g_new(gint64, count_props(props));
    g_autoptr(GHashTable) keys = g_hash_table_new(g_int64_hash, g_int64_equal);
    gboolean has_loose_output = FALSE;
    for (int i = 0; i < count_props(props); i++) {
        const CwProp *prop = cw_props_prop(props, i);
        has_loose_output |= cw_prop_is(prop, CW_PROP_IS_OUTPUT) && (mobility[i] & CARRIED);
        if (prop->kind != CW_PROP_KEY)
            continue;
        gboolean travels = (mobility[i] & GLUED) ||
                           ((mobility[i] & CARRIED) && (has_movers || sphere == NULL ||
                                                        is_at_hand(grid, sphere, places[i].cell)));
        names[i] = name_key(prop->colour, travels ? NULL : &places[i].cell);
        g_hash_table_add(keys, &names[i]);
    }

    guint8 *opens = g_malloc0(count_props(props));
    for (guint i = 0; i < props->wires->len; i++)
        opens[cw_props_wire(props, i)->to] = TRUE;
    for (int i = 0; i < count_props(props); i++) {
        const CwProp *prop = cw_props_prop(props, i);
        opens[i] = prop->kind == CW_PROP_GATE &&
                   (opens[i] || has_loose_output || has_key_for(keys, prop, places[i].cell));
    }
    return opens;
}

static void add_jumps(CwJumps *jumps, const CwProps *props, const CwLink *link, int width)
{
    CwBox from = cw_props_room(props, link->from)->box;
    CwBox to = cw_props_room(props, link->to)->box;
    CwPoint out = cw_direction_step(link->side);
    CwPoint along = {ABS(out.y), ABS(out.x)};
    CwPoint cell = {out.x > 0 ? from.right : from.left, out.y > 0 ? from.bottom : from.top};
    for (; cw_box_contains(from, cell); cell = cw_point_add(cell, along)) {
        CwPoint entry = cw_link_get_entry(from, link->side, to, cell);
        if (cw_box_contains(to, entry) && cw_props_find_room_at(props, cell) == link->from)
            jumps[cell.y * width + cell.x].to[link->side / 2] = entry.y * width + entry.x;
    }
}

CwJumps *cw_props_find_jumps(const CwProps *props, const CwGrid *grid)
{
    if (props == NULL || props->links->len == 0)
        return NULL;
    CwJumps *jumps = g_new(CwJumps, cw_grid_count(grid));
    memset(jumps, CW_NO_INDEX, cw_grid_count(grid) * sizeof *jumps);
    for (guint i = 0; i < props->links->len; i++)
        add_jumps(jumps, props, cw_props_link(props, i), grid->width);
    return jumps;
}

static void point_at_prop(CwFinding *finding, const CwProp *prop, CwPoint cell, guint levels)
{
    finding->line = prop->line;
    finding->levels = levels;
    cw_finding_add_cell(finding, cell);
}

void cw_check_props(CwInspection *inspection, guint levels)
{
    const CwProps *props = inspection->survey->cave->props;
    if (props == NULL)
        return;
    g_autofree CwPropPlace *places = cw_props_locate(props);
    g_autofree guint8 *opens = cw_props_find_opening_gates(props, NULL, NULL);
    for (int i = 0; i < count_props(props); i++) {
        const CwProp *prop = cw_props_prop(props, i);
        CwFinding *finding = NULL;
        if (prop->kind == CW_PROP_GATE && !opens[i]) {
            finding = cw_inspection_report(inspection, CW_LINT_GATE_NEVER_OPENS,
                                           _("Nothing can open the gate “%s”: it has no wire, and "
                                             "no key of its colour can get to it."),
                                           prop->name);
        } else if (prop->kind == CW_PROP_CHALICE && prop->home == CW_NO_INDEX) {
            finding = cw_inspection_report(
                inspection, CW_LINT_HOMELESS_CHALICE,
                _("The chalice “%s” has no home room, so it cannot win the cave."), prop->name);
        }
        if (finding != NULL)
            point_at_prop(finding, prop, places[i].cell, levels);
    }
}
