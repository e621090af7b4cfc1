#include "editor/model/caves/resize.h"

#include "editor/model/cells/pieces.h"
#include "editor/model/objects/object-list.h"
#include "editor/model/objects/object-shape.h"
#include "editor/model/props/prop-list.h"
#include "editor/model/props/prop-places.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum { SMALLEST_SIDE = 3 };

static gboolean is_on_ring(CwBox box, CwPoint cell)
{
    return cw_box_contains(box, cell) && !cw_box_contains(cw_box_grow(box, -1), cell);
}

/* The wall that runs round the map, with at most a door here and there; else CW_ELEMENT_NONE. */
static CwElement find_border(const CwGrid *map)
{
    CwElement corner = map->cells[0];
    if (corner >= CW_N_ELEMENTS || cw_element_info(corner)->group != CW_GROUP_WALLS)
        return CW_ELEMENT_NONE;
    int others = 0;
    for (int x = 0; x < map->width; x++)
        others +=
            (cw_grid_get(map, x, 0) != corner) + (cw_grid_get(map, x, map->height - 1) != corner);
    for (int y = 0; y < map->height; y++)
        others +=
            (cw_grid_get(map, 0, y) != corner) + (cw_grid_get(map, map->width - 1, y) != corner);
    return others <= (map->width + map->height) / 2 ? corner : CW_ELEMENT_NONE;
}

static CwGrid *resize_map(const CwGrid *map, CwBox box, CwElement filler)
{
    CwElement border = find_border(map);
    CwBox old = cw_grid_get_box(map);
    CwGrid *resized = cw_grid_new(cw_box_width(box), cw_box_height(box), filler);
    for (CwPoint cell = {0, box.top}; cell.y <= box.bottom; cell.y++) {
        for (cell.x = box.left; cell.x <= box.right; cell.x++) {
            CwElement element =
                cw_box_contains(old, cell) ? cw_grid_get(map, cell.x, cell.y) : filler;
            gboolean was_on_ring = is_on_ring(old, cell);
            if (border != CW_ELEMENT_NONE && is_on_ring(box, cell) && !was_on_ring)
                element = border;
            else if (element == border && was_on_ring && !is_on_ring(box, cell))
                element = filler;
            cw_grid_set(resized, cell.x - box.left, cell.y - box.top, element);
        }
    }
    return resized;
}

static void shift_object(CwObject *object, gconstpointer offset)
{
    cw_object_shift(object, *(const CwPoint *)offset);
}

static gboolean shift_objects(CwProposal *proposal, CwPoint offset)
{
    return cw_proposal_change_objects(proposal, NULL, shift_object, &offset);
}

static gboolean set_size_and_view(CwProposal *proposal, CwBox size, CwBox visible)
{
    visible = cw_box_intersect(visible, size);
    if (cw_box_is_empty(visible))
        visible = size;
    CwSettings settings[CW_N_LEVELS];
    memcpy(settings, cw_proposal_get_cave(proposal)->settings, sizeof settings);
    for (CwSettings *level = settings; level < settings + CW_N_LEVELS; level++) {
        level->width = cw_box_width(size);
        level->height = cw_box_height(size);
        level->view_left = visible.left;
        level->view_top = visible.top;
        level->view_right = visible.right;
        level->view_bottom = visible.bottom;
    }
    return cw_proposal_set_settings(proposal, settings);
}

gboolean cw_proposal_set_visible_box(CwProposal *proposal, CwBox box)
{
    return set_size_and_view(proposal, cw_cave_get_box(cw_proposal_get_cave(proposal)), box);
}

gboolean cw_proposal_resize(CwProposal *proposal, CwBox box)
{
    const CwCave *cave = cw_proposal_get_cave(proposal);
    CwBox size = cw_box_at((CwPoint){0, 0}, cw_box_width(box), cw_box_height(box));
    if (cw_box_equal(box, cw_cave_get_box(cave)))
        return TRUE;
    if (MIN(size.right, size.bottom) + 1 < SMALLEST_SIDE ||
        MAX(size.right, size.bottom) + 1 > CW_MAX_SIDE)
        return cw_proposal_fail(proposal, _("A cave has from %d to %d cells on each side."),
                                SMALLEST_SIDE, CW_MAX_SIDE);

    CwPoint offset = {-box.left, -box.top};
    CwBox visible = cw_cave_get_visible_box(cave);
    visible = cw_box_equal(visible, cw_cave_get_box(cave)) ? size : cw_box_move(visible, offset);
    g_autoptr(CwProps) props = cw_props_copy(cave->props);
    cw_props_shift(props, offset, size);
    if (cave->map) {
        g_autoptr(CwGrid) map = resize_map(cave->map, box, cave->settings->initial_fill);
        if (!cw_proposal_set_map(proposal, map))
            return FALSE;
    }
    return set_size_and_view(proposal, size, visible) && shift_objects(proposal, offset) &&
           cw_proposal_set_props(proposal, props);
}

static CwGrid *shift_map(const CwGrid *map, CwBox box, CwPoint offset)
{
    CwGrid *shifted = cw_grid_copy(map);
    if (cw_box_is_empty(box))
        return shifted;
    g_autoptr(CwGrid) inside = cw_grid_cut(map, box);
    for (int y = 0; y < inside->height; y++) {
        for (int x = 0; x < inside->width; x++) {
            int source =
                cw_wrap_index(inside->width, inside->height, FALSE, x - offset.x, y - offset.y);
            cw_grid_set(shifted, box.left + x, box.top + y, inside->cells[source]);
        }
    }
    return shifted;
}

gboolean cw_proposal_shift(CwProposal *proposal, CwPoint offset)
{
    const CwCave *cave = cw_proposal_get_cave(proposal);
    CwBox all = cw_cave_get_box(cave);
    CwBox wrapping =
        cw_box_grow(all, !cave->map || find_border(cave->map) != CW_ELEMENT_NONE ? -1 : 0);
    g_autoptr(CwProps) props = cw_props_copy(cave->props);
    cw_props_shift_round(props, offset, wrapping, all);
    if (cave->map) {
        g_autoptr(CwGrid) map = shift_map(cave->map, wrapping, offset);
        if (!cw_proposal_set_map(proposal, map))
            return FALSE;
    }
    return shift_objects(proposal, offset) && cw_proposal_set_props(proposal, props);
}
