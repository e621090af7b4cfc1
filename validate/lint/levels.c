/* What the levels of a cave can hold, and which of them count as one. */
#include "bdcff/drawing.h"
#include "validate/lint/lint.h"
#include "validate/lint/potential.h"

void cw_lint_find_elements(const CwCave *cave, guint levels, gboolean present[CW_N_ELEMENTS])
{
    memset(present, 0, CW_N_ELEMENTS * sizeof *present);
    for (int level = 1; level <= CW_N_LEVELS; level++) {
        if (!(levels & cw_level_bit(level)))
            continue;
        CwCensus census;
        if (cw_cave_drawing_uses_seed(cave, level)) {
            cw_census_take_for_any_seed(&census, cave, level);
        } else {
            g_autoptr(CwGrid) grid = cw_cave_draw(cave, level, 0, NULL);
            cw_census_take(&census, cave, grid, NULL);
        }
        CwPotential potential;
        cw_potential_find(&potential, cave->settings, &census, CW_AFTER_DEATH_TOO);
        cw_potential_add_elements(&potential, present);
    }
}

/* What a level starts from under one seed. */
typedef struct {
    CwGrid *grid;
    CwGenerators generators;
    gboolean knows_elements;
    gboolean present[CW_N_ELEMENTS];
} Start;

static const gboolean *get_elements(Start *start, const CwCave *cave, int level)
{
    if (!start->knows_elements)
        cw_lint_find_elements(cave, cw_level_bit(level), start->present);
    start->knows_elements = TRUE;
    return start->present;
}

static gboolean settings_agree(const CwCave *cave, int a, int b, Start *start)
{
    const CwSettings *first = cw_cave_get_settings(cave, a);
    const CwSettings *second = cw_cave_get_settings(cave, b);
    guint count = 0;
    const CwAttribute *attributes = cw_cave_attributes(&count);
    for (const CwAttribute *attribute = attributes; attribute < attributes + count; attribute++) {
        /* What the random fill does shows in the grid and in the generators. */
        if (!(attribute->flags & CW_ATTRIBUTE_PER_LEVEL) || attribute->topic == CW_TOPIC_FILL ||
            (attribute->flags & (CW_ATTRIBUTE_COSMETIC | CW_ATTRIBUTE_POINTS)))
            continue;
        if (cw_attribute_get(attribute, first) != cw_attribute_get(attribute, second) &&
            cw_attribute_applies(attribute, first, get_elements(start, cave, a)))
            return FALSE;
    }
    /* By Broadribb's rules the wait is a second longer on level 2. */
    return first->rules != CW_RULES_BROADRIBB || (a != 2 && b != 2);
}

/* Predictable slime goes on with the generator of the random fill. */
static gboolean slime_agrees(const CwCave *cave, int level, Start *a, const Start *b)
{
    const CwSettings *settings = cw_cave_get_settings(cave, level);
    return !settings->slime_predictable || settings->slime_generator_seed != -1 ||
           memcmp(&a->generators.c64, &b->generators.c64, sizeof(CwC64Random)) == 0 ||
           !get_elements(a, cave, level)[CW_ELEMENT_SLIME];
}

/* Where the play seed has a part, equal grids under one seed say nothing about the others. */
static gboolean drawings_agree(const CwCave *cave, int a, int b)
{
    if (!cw_cave_drawing_uses_seed(cave, a) && !cw_cave_drawing_uses_seed(cave, b))
        return TRUE;
    for (guint i = 0; i < cave->objects->len; i++) {
        const CwObject *object = &g_array_index(cave->objects, CwObject, i);
        if (cw_object_is_on_level(object, a) != cw_object_is_on_level(object, b) ||
            (cw_object_is_on_level(object, a) && object->seeds[a - 1] != object->seeds[b - 1]))
            return FALSE;
    }
    return cw_cave_get_settings(cave, a)->fill_seed == cw_cave_get_settings(cave, b)->fill_seed ||
           !cw_cave_uses_random_fill(cave);
}

void cw_lint_group_levels(const CwCave *cave, int first_alike[CW_N_LEVELS])
{
    g_autofree Start *starts = g_new(Start, CW_N_LEVELS);
    for (int level = 1; level <= CW_N_LEVELS; level++) {
        Start *start = &starts[level - 1];
        start->grid = cw_cave_draw(cave, level, 0, &start->generators);
        start->knows_elements = FALSE;
        first_alike[level - 1] = level;
        for (int other = 1; other < first_alike[level - 1]; other++) {
            Start *earlier = &starts[other - 1];
            if (first_alike[other - 1] == other && cw_grid_equal(earlier->grid, start->grid) &&
                drawings_agree(cave, other, level) && settings_agree(cave, other, level, earlier) &&
                slime_agrees(cave, other, earlier, start))
                first_alike[level - 1] = other;
        }
    }
    for (int i = 0; i < CW_N_LEVELS; i++)
        cw_grid_free(starts[i].grid);
}
