#include "editor/model/resize.h"

#include "editor/model/object-list.h"
#include "editor/model/object-shape.h"
#include "editor/model/paint.h"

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

/* Takes along all that stands on the grid. */
static gboolean shift_contents(CwDraft *draft, CwPoint offset)
{
    return cw_draft_change_objects(draft, NULL, shift_object, &offset);
}

static gboolean set_size_and_view(CwDraft *draft, CwBox size, CwBox visible)
{
    visible = cw_box_intersect(visible, size);
    if (cw_box_is_empty(visible))
        visible = size;
    CwSettings settings[CW_N_LEVELS];
    memcpy(settings, cw_draft_get_cave(draft)->settings, sizeof settings);
    for (CwSettings *level = settings; level < settings + CW_N_LEVELS; level++) {
        level->width = cw_box_width(size);
        level->height = cw_box_height(size);
        level->view_left = visible.left;
        level->view_top = visible.top;
        level->view_right = visible.right;
        level->view_bottom = visible.bottom;
    }
    return cw_draft_set_settings(draft, settings);
}

gboolean cw_draft_set_visible_box(CwDraft *draft, CwBox box)
{
    return set_size_and_view(draft, cw_cave_get_box(cw_draft_get_cave(draft)), box);
}

gboolean cw_draft_resize(CwDraft *draft, CwBox box)
{
    const CwCave *cave = cw_draft_get_cave(draft);
    CwBox size = cw_box_at((CwPoint){0, 0}, cw_box_width(box), cw_box_height(box));
    if (cw_box_equal(box, cw_cave_get_box(cave)))
        return TRUE;
    if (MIN(size.right, size.bottom) + 1 < SMALLEST_SIDE ||
        MAX(size.right, size.bottom) + 1 > CW_MAX_SIDE) {
        g_set_error(&draft->error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_LIMIT,
                    _("A cave has from %d to %d cells on each side."), SMALLEST_SIDE, CW_MAX_SIDE);
        return cw_draft_advance(draft, NULL);
    }

    CwPoint offset = {-box.left, -box.top};
    CwBox visible = cw_cave_get_visible_box(cave);
    visible = cw_box_equal(visible, cw_cave_get_box(cave)) ? size : cw_box_move(visible, offset);
    if (cave->map) {
        g_autoptr(CwGrid) map = resize_map(cave->map, box, cave->settings->initial_fill);
        if (!cw_draft_set_map(draft, map))
            return FALSE;
    }
    return set_size_and_view(draft, size, visible) && shift_contents(draft, offset);
}

static CwGrid *shift_map(const CwGrid *map, CwPoint offset)
{
    CwGrid *shifted = cw_grid_copy(map);
    CwBox box = cw_box_grow(cw_grid_get_box(map), find_border(map) != CW_ELEMENT_NONE ? -1 : 0);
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

gboolean cw_draft_shift(CwDraft *draft, CwPoint offset)
{
    const CwCave *cave = cw_draft_get_cave(draft);
    if (cave->map) {
        g_autoptr(CwGrid) map = shift_map(cave->map, offset);
        if (!cw_draft_set_map(draft, map))
            return FALSE;
    }
    return shift_contents(draft, offset);
}
