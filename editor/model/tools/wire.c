/* Wiring an output to an input, from either end. */
#include "editor/model/props-private.h"
#include "editor/model/props/prop-list.h"
#include "editor/model/props/prop-places.h"
#include "editor/model/tools/tools.h"

#include <glib/gi18n-lib.h>

typedef struct {
    CwModifiers at_start; /* which half of the first cell was pressed */
    gboolean has_left;    /* a part is wired to itself by leaving it and coming back */
} Hold;

static gboolean has_output(const CwProp *prop)
{
    return cw_prop_is(prop, CW_PROP_IS_OUTPUT);
}

static gboolean has_input(const CwProp *prop)
{
    return cw_prop_count_inputs(prop) > 0;
}

/* The pin on that half of the cell; from the keyboard, the first that is free. */
static int choose_input(const CwProps *props, int prop, CwModifiers modifiers)
{
    if (cw_prop_count_inputs(cw_props_prop(props, prop)) == 1 ||
        (modifiers & CW_MODIFIER_UPPER_HALF))
        return 0;
    return (modifiers & CW_MODIFIER_LOWER_HALF) ||
           cw_props_find_source(props, prop, 0) != CW_NO_INDEX;
}

static gboolean connect_cells(CwProps *props, CwPoint output, CwPoint input, CwModifiers modifiers)
{
    int from = cw_props_find_at(props, output, has_output);
    int to = cw_props_find_at(props, input, has_input);
    if (from == CW_NO_INDEX || to == CW_NO_INDEX)
        return FALSE;
    cw_props_set_wire(props, (CwWire){from, to, choose_input(props, to, modifiers)});
    return TRUE;
}

/* Cuts the wire into the pin under the pointer, or else the prop's other one. */
static void cut_wire(CwProps *props, CwPoint cell, CwModifiers modifiers)
{
    int to = cw_props_find_at(props, cell, has_input);
    if (to == CW_NO_INDEX)
        return;
    int input = choose_input(props, to, modifiers);
    if (cw_props_find_source(props, to, input) == CW_NO_INDEX)
        input = !input;
    cw_props_set_wire(props, (CwWire){CW_NO_INDEX, to, input});
}

static void press(CwGesture *gesture)
{
    gesture->state = g_memdup2(&(Hold){gesture->modifiers, FALSE}, sizeof(Hold));
}

static void drag(CwGesture *gesture)
{
    Hold *hold = gesture->state;
    hold->has_left |= !cw_point_equal(gesture->cell, gesture->start);
    g_autoptr(CwProps) props = cw_context_dup_props(gesture->context);
    CwProposal *proposal = cw_gesture_begin_proposal(gesture);
    if (gesture->modifiers & CW_MODIFIER_OTHER_HAND) {
        cut_wire(props, gesture->cell, gesture->modifiers);
    } else if (!hold->has_left ||
               !(connect_cells(props, gesture->start, gesture->cell, gesture->modifiers) ||
                 connect_cells(props, gesture->cell, gesture->start, hold->at_start))) {
        cw_gesture_show_thread(gesture);
        cw_proposal_fail(proposal,
                         _("Drag a wire from a prop with an output to one with an input."));
        return;
    }
    gesture->has_thread = FALSE;
    cw_proposal_set_props(proposal, props);
}

const CwToolClass cw_wire_tool = {
    .press = press,
    .drag = drag,
    .release = cw_gesture_commit,
    .free_state = g_free,
};
