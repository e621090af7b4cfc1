#include "sim/game/motion.h"

enum { MAX_FORECAST_FRAMES = 250, MAX_FORECAST_STEPS = 50000 };

/* One element for all the forms that a thing takes as it moves; SPACE for what cannot move. */
static CwElement kind_of(CwElement element)
{
    const guint32 mobile = CW_TRAIT_RIDES_BELT_TOP | CW_TRAIT_RIDES_BELT_BOTTOM |
                           CW_TRAIT_PUSHABLE | CW_TRAIT_CREATURE;
    CwElement family = cw_element_family(element);
    switch (family) {
    case CW_ELEMENT_WAITING_BOULDER:
        return CW_ELEMENT_CHASING_BOULDER;
    case CW_ELEMENT_FALLING_WALL:
    case CW_ELEMENT_BLADDER:
    case CW_ELEMENT_ROCKET_UP:
        return family;
    default:
        if (cw_element_has(family, CW_TRAIT_PLAYER))
            return CW_ELEMENT_PLAYER;
        return cw_element_has(family, mobile) ? family : CW_ELEMENT_SPACE;
    }
}

static gboolean holds(const CwGrid *grid, CwPoint cell, CwElement kind)
{
    return cw_grid_contains(grid, cell.x, cell.y) &&
           kind_of(cw_grid_get(grid, cell.x, cell.y)) == kind;
}

static CwPoint step_back(CwPoint cell, CwDirection direction)
{
    return cw_point_subtract(cell, cw_direction_step(direction));
}

static CwDirection likeliest_direction(CwElement element, const CwVariables *variables)
{
    if (cw_element_info(element)->facing != CW_DIRECTION_NONE)
        return cw_element_info(element)->facing;
    if (!cw_element_has(element, CW_TRAIT_FALLING) && variables->last_direction)
        return variables->last_direction;
    return variables->gravity;
}

static gboolean find_origin(const CwGrid *before, const CwGrid *after, const CwVariables *variables,
                            CwPoint cell, CwPoint *origin)
{
    CwElement element = cw_grid_get(after, cell.x, cell.y);
    CwElement kind = kind_of(element);
    if (kind == CW_ELEMENT_SPACE || holds(before, cell, kind))
        return FALSE;

    CwDirection likeliest = likeliest_direction(element, variables);
    static const unsigned turns[] = {0, 2, 6, 4};
    for (gsize i = 0; i < G_N_ELEMENTS(turns); i++) {
        *origin = step_back(cell, cw_direction_turn(likeliest, turns[i]));
        if (holds(before, *origin, kind) && !holds(after, *origin, kind))
            return TRUE;
    }
    /* In a procession, the next one has already filled the cell that this one left. */
    *origin = step_back(cell, likeliest);
    return holds(before, *origin, kind);
}

void cw_find_motions(const CwGrid *before, const CwGrid *after, const CwVariables *variables,
                     CwBox box, GArray *motions)
{
    for (int y = box.top; y <= box.bottom; y++) {
        for (int x = box.left; x <= box.right; x++) {
            CwMotion motion = {.to = {x, y}};
            if (cw_grid_get(before, x, y) != cw_grid_get(after, x, y) &&
                find_origin(before, after, variables, motion.to, &motion.from))
                g_array_append_val(motions, motion);
        }
    }
}

/* `taken` has for each cell a bit for each direction in which a step has led to it. */
static void add_new_steps(GArray *steps, const GArray *motions, const CwGrid *grid, int frame,
                          guint8 *taken)
{
    for (guint i = 0; i < motions->len && steps->len < MAX_FORECAST_STEPS; i++) {
        CwMotion motion = g_array_index(motions, CwMotion, i);
        CwDirection direction =
            cw_direction_towards(motion.to.x - motion.from.x, motion.to.y - motion.from.y);
        int cell = motion.to.y * grid->width + motion.to.x;
        guint8 bit = 1U << (direction - 1);
        if (taken[cell] & bit)
            continue;
        taken[cell] |= bit;
        CwForecastStep step = {motion, frame, cw_element_has(grid->cells[cell], CW_TRAIT_CREATURE)};
        g_array_append_val(steps, step);
    }
}

GArray *cw_forecast_motions(const CwState *start, int span_ms)
{
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(CwForecastStep));
    g_autoptr(CwState) state = cw_state_copy(start);
    g_autoptr(CwGrid) even = cw_state_dup_grid(state);
    g_autoptr(CwGrid) odd = cw_grid_copy(even);
    g_autoptr(GArray) motions = g_array_new(FALSE, FALSE, sizeof(CwMotion));
    g_autofree guint8 *taken = g_new0(guint8, cw_grid_count(even));
    const CwVariables *variables = cw_state_get_variables(state);
    CwBox all = cw_grid_get_box(even);

    for (int frame = 1; frame <= MAX_FORECAST_FRAMES && span_ms > 0; frame++) {
        CwGrid *after = frame % 2 ? odd : even;
        cw_state_step(state, CW_INPUT_NONE);
        cw_state_read_grid(state, after);
        g_array_set_size(motions, 0);
        cw_find_motions(frame % 2 ? even : odd, after, variables, all, motions);
        add_new_steps(steps, motions, after, frame, taken);
        span_ms -= variables->duration_ms;
    }
    return steps;
}
