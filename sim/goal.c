#include "sim/goal.h"

static gboolean has_winning_chalice(const CwProps *props)
{
    for (guint i = 0; props && i < props->props->len; i++) {
        const CwProp *prop = cw_props_prop(props, (int)i);
        if (prop->kind == CW_PROP_CHALICE && prop->home != CW_NO_INDEX)
            return TRUE;
    }
    return FALSE;
}

CwGoal cw_goal_find(const CwGrid *grid, const CwProps *props)
{
    gboolean has_open_exit = FALSE;
    for (int i = 0; i < cw_grid_count(grid); i++) {
        CwElement family = cw_element_family(grid->cells[i]);
        if (family == CW_ELEMENT_OUTBOX)
            return CW_GOAL_QUOTA;
        has_open_exit |= family == CW_ELEMENT_OUTBOX_OPEN;
    }
    if (has_open_exit)
        return CW_GOAL_OPEN_EXIT;
    return has_winning_chalice(props) ? CW_GOAL_CHALICE : CW_GOAL_QUOTA;
}
