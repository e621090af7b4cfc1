/* What is worked out once for a cave's props. */
#include "sim/props/stage.h"

static gint32 rgb_of(CwColour colour)
{
    return colour == CW_NO_COLOUR ? CW_NO_COLOUR : (gint32)cw_colour_to_rgb(colour);
}

static void join_groups(CwStagePlan *plan)
{
    for (int i = plan->count - 1; i >= 0; i--) {
        CwPropPlan *member = &plan->plans[i];
        CwPropPlan *head = &plan->plans[member->head];
        const CwProp *prop = cw_props_prop(plan->props, i);
        head->anchored |= cw_prop_is(prop, CW_PROP_IS_ANCHORED);
        head->takable |= prop->takable;
        if (member != head) {
            member->next_member = head->next_member;
            head->next_member = i;
        }
    }
    for (int i = 0; i < plan->count; i++) {
        const CwPropPlan *head = &plan->plans[plan->plans[i].head];
        plan->plans[i].anchored = head->anchored;
        plan->plans[i].takable = head->takable && !head->anchored;
    }
}

static void plan_props(CwStagePlan *plan)
{
    g_autofree CwPropPlace *places = cw_props_locate(plan->props);
    plan->plans = g_new(CwPropPlan, plan->count);
    for (int i = 0; i < plan->count; i++) {
        const CwProp *prop = cw_props_prop(plan->props, i);
        CwPoint head = places[places[i].head].cell;
        plan->plans[i] = (CwPropPlan){
            .kind = prop->kind,
            .head = places[i].head,
            .next_member = CW_NO_INDEX,
            .offset = cw_point_subtract(places[i].cell, head),
            .rgb = rgb_of(prop->colour),
            .seen_rgb = rgb_of(prop->sees.kind == CW_SEES_COLOUR ? prop->sees.value : CW_NO_COLOUR),
            .delay_line = plan->delay_bytes,
        };
        plan->delay_bytes += prop->kind == CW_PROP_DELAY ? (prop->frames + 7) / 8 : 0;
    }
    join_groups(plan);
}

/* Where rooms overlap, the first in the file has the cell. */
static void plan_rooms(CwStagePlan *plan, int width, int height)
{
    const CwProps *props = plan->props;
    plan->room_of_cell = g_new(gint16, (gsize)width * height);
    memset(plan->room_of_cell, CW_NO_INDEX, sizeof(gint16) * width * height);
    plan->exits = g_malloc_n(props->rooms->len, sizeof *plan->exits);
    for (int room = (int)props->rooms->len - 1; room >= 0; room--) {
        CwBox box = cw_props_room(props, room)->box;
        for (int y = box.top; y <= box.bottom; y++) {
            for (int x = box.left; x <= box.right; x++)
                plan->room_of_cell[y * width + x] = (gint16)room;
        }
        memset(plan->exits[room], CW_NO_INDEX, sizeof *plan->exits);
    }
    for (guint i = 0; i < props->links->len; i++) {
        const CwLink *link = cw_props_link(props, i);
        plan->exits[link->from][side_number(link->side)] = link->to;
    }
}

/* Breadth first, so that each room gets the first step of a shortest way to it. */
static void plan_routes_from(const CwStagePlan *plan, int start, guint8 *first_side)
{
    int queue[CW_MAX_ROOMS] = {start};
    for (int head = 0, tail = 1; head < tail; head++) {
        int room = queue[head];
        for (CwDirection side = CW_DIRECTION_UP; side < CW_N_DIRECTIONS; side += 2) {
            int next = plan->exits[room][side_number(side)];
            if (next == CW_NO_INDEX || next == start || first_side[next] != CW_DIRECTION_NONE)
                continue;
            first_side[next] = room == start ? side : first_side[room];
            queue[tail++] = next;
        }
    }
}

static void plan_routes(CwStagePlan *plan)
{
    gboolean needed = FALSE;
    for (int i = 0; i < plan->count; i++)
        needed |= cw_props_prop(plan->props, i)->guards != CW_NO_INDEX;
    gsize rooms = needed ? plan->props->rooms->len : 0;
    plan->routes = g_malloc0(rooms * rooms);
    for (gsize room = 0; room < rooms; room++)
        plan_routes_from(plan, (int)room, &plan->routes[room * rooms]);
}

CwStagePlan *cw_stage_plan_new(const CwProps *props, int width, int height)
{
    CwStagePlan *plan = g_new0(CwStagePlan, 1);
    plan->props = cw_props_ref(props);
    plan->count = (int)props->props->len;
    plan_props(plan);
    plan_rooms(plan, width, height);
    plan_routes(plan);
    return plan;
}

void cw_stage_plan_free(CwStagePlan *plan)
{
    cw_props_unref(plan->props);
    g_free(plan->plans);
    g_free(plan->room_of_cell);
    g_free(plan->exits);
    g_free(plan->routes);
    g_free(plan);
}
