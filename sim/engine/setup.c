/* What is worked out once for a cave, and how a state's memory is laid out. */
#include "sim/engine/sound.h"
#include "sim/rules/rules.h"

static gsize reserve(CwLayout *layout, gsize bytes)
{
    gsize offset = layout->size;
    layout->size += (bytes + 7) / 8 * 8;
    return offset;
}

static CwLayout lay_out(const CwSetup *setup, gsize stored_cells)
{
    gsize set_bytes = cell_set_size(setup->groups);
    CwLayout layout = {};
    reserve(&layout, sizeof(CwState) + stored_cells * sizeof(CwCell));
    layout.queues[0] = reserve(&layout, set_bytes);
    layout.queues[1] = reserve(&layout, set_bytes);
    layout.noted = reserve(&layout, set_bytes);
    layout.optional_parts = layout.size;
    if (setup->settings.hammered_regrow) {
        layout.regrowing = reserve(&layout, set_bytes);
        layout.regrowth_timers = reserve(&layout, setup->cell_count * sizeof(gint32));
    }
    if (setup->stage != NULL)
        layout.stage = reserve(&layout, cw_stage_plan_get_size(setup->stage, setup->cell_count));
    return layout;
}

CwCellSet cw_state_get_set(const CwState *state, gsize offset)
{
    guint64 *groups = G_STRUCT_MEMBER_P(state, offset);
    return (CwCellSet){groups, groups + state->setup->groups};
}

void cw_state_bind(CwState *state)
{
    const CwLayout *layout = &state->setup->layout;
    guint parity = state->vars.frame & 1;
    state->due = cw_state_get_set(state, layout->queues[parity]);
    state->next = cw_state_get_set(state, layout->queues[!parity]);
    state->noted = cw_state_get_set(state, layout->noted);
    state->mark = mark_of_next_frame(state);
    state->cursor = -1;
}

static gboolean can_lead_to_chasing(CwElement element)
{
    return element == CW_ELEMENT_CHASING_BOULDER || element == CW_ELEMENT_WAITING_BOULDER ||
           element == CW_ELEMENT_GHOST || is_form_of(element, CW_ELEMENT_GHOST_EXPLOSION_1);
}

/* Only chasing boulders read the trail. Without them, states that differ in it alone are equal. */
static gboolean trail_matters(const CwSettings *settings, const gboolean *present)
{
    for (CwElement element = 0; element < CW_N_ELEMENTS; element++) {
        if ((present[element] | present[element | CW_ELEMENT_MARK]) && can_lead_to_chasing(element))
            return TRUE;
    }
    guint count = 0;
    const CwAttribute *attributes = cw_cave_attributes(&count);
    for (const CwAttribute *row = attributes; row < attributes + count; row++) {
        if ((row->type == CW_TYPE_ELEMENT || row->type == CW_TYPE_EFFECT) &&
            can_lead_to_chasing(cw_element_plain(cw_attribute_get(row, settings))))
            return TRUE;
    }
    return FALSE;
}

const CwSetup *cw_setup_new(const CwSettings *settings, const CwGrid *grid, const CwProps *props,
                            CwStartFlags flags)
{
    cw_rules_prepare();
    CwIndex count = cw_grid_count(grid);
    gsize stored_cells = cw_edges_all_join(settings) ? count : 2 * count;
    CwSetup *setup = g_atomic_rc_box_alloc0(sizeof(CwSetup) + stored_cells);
    setup->settings = *settings;
    setup->flags = flags;
    setup->scan = cw_choose_scan(flags);
    setup->cell_count = count;
    setup->scan_start = settings->scan_edge_rows ? 0 : grid->width;
    setup->scan_end = MAX(count - setup->scan_start, setup->scan_start);
    setup->groups = groups_for_cells(count);
    if (props != NULL)
        setup->stage = cw_stage_plan_new(props, grid->width, grid->height);
    setup->layout = lay_out(setup, stored_cells);
    setup->checksum = cw_grid_checksum(grid);
    cw_sound_list_ranks(settings, setup->sound_ranks);
    cw_edges_build(setup);

    gboolean present[CW_ELEMENT_MARK + CW_N_ELEMENTS] = {FALSE};
    for (CwIndex cell = 0; cell < count; cell++)
        present[grid->cells[cell]] = TRUE;
    setup->pace = cw_pace_new(settings, present);
    setup->trail_matters = trail_matters(settings, present);
    return setup;
}

const CwSetup *cw_setup_ref(const CwSetup *setup)
{
    return g_atomic_rc_box_acquire((gpointer)setup);
}

static void clear_setup(gpointer data)
{
    CwSetup *setup = data;
    g_clear_pointer(&setup->stage, cw_stage_plan_free);
}

void cw_setup_unref(const CwSetup *setup)
{
    g_atomic_rc_box_release_full((gpointer)setup, clear_setup);
}
