#include "validate/lint/census.h"

#include "validate/lint/props.h"

static void count_as_endless(CwCensus *census, CwElement element, gboolean is_there)
{
    if (is_there)
        census->counts[cw_element_family(element)] = CW_COUNTLESS;
}

/* Replicators and slime can draw on the steel beyond a closed edge, and a gate renews its own. A
 * prop that the checks do not know counts as the element that may do anything. */
static void count_what_is_hidden(CwCensus *census, const CwCave *cave)
{
    count_as_endless(census, CW_ELEMENT_STEEL,
                     !cave->settings->sides_join || !cave->settings->ends_join ||
                         cave->props != NULL);
    count_as_endless(census, CW_ELEMENT_UNKNOWN, !cw_props_are_known(cave->props));
}

void cw_census_take(CwCensus *census, const CwCave *cave, const CwGrid *grid, const guint8 *mask)
{
    *census = (CwCensus){{0}};
    for (int i = 0; i < cw_grid_count(grid); i++)
        census->counts[cw_element_family(grid->cells[i])] += mask == NULL || mask[i];
    count_what_is_hidden(census, cave);
}

void cw_census_take_for_any_seed(CwCensus *census, const CwCave *cave, int level)
{
    const CwSettings *settings = cw_cave_get_settings(cave, level);
    *census = (CwCensus){{0}};
    count_what_is_hidden(census, cave);
    count_as_endless(census, settings->initial_border, TRUE);
    count_as_endless(census, settings->initial_fill, TRUE);
    count_as_endless(census, settings->scatter1_element, settings->scatter1_below > 0);
    count_as_endless(census, settings->scatter2_element, settings->scatter2_below > 0);
    count_as_endless(census, settings->scatter3_element, settings->scatter3_below > 0);
    count_as_endless(census, settings->scatter4_element, settings->scatter4_below > 0);
    for (int i = 0; cave->map != NULL && i < cw_grid_count(cave->map); i++)
        count_as_endless(census, cave->map->cells[i], cave->map->cells[i] != CW_MAP_RANDOM);

    for (guint i = 0; i < cave->objects->len; i++) {
        const CwObject *object = &g_array_index(cave->objects, CwObject, i);
        if (!cw_object_is_on_level(object, level) || object->kind == CW_OBJECT_COPY_PASTE)
            continue;
        count_as_endless(census, object->element, TRUE);
        count_as_endless(census, object->other,
                         object->kind == CW_OBJECT_FILL_RECT || object->kind == CW_OBJECT_MAZE);
        for (int entry = 0; entry < CW_N_SCATTER_ENTRIES; entry++)
            count_as_endless(census, object->scatter_elements[entry],
                             object->scatter_below[entry] > 0);
    }
}
