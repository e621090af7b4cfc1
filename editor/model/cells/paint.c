#include "editor/model/cells/paint.h"

#include "bdcff/drawing.h"
#include "editor/model/cells/cover.h"
#include "editor/model/objects/object-list.h"

#include <string.h>

CwGrid *cw_paint_new(const CwGrid *grid)
{
    return cw_grid_new(grid->width, grid->height, CW_ELEMENT_NONE);
}

CwGrid *cw_grid_cut(const CwGrid *grid, CwBox box)
{
    CwGrid *piece = cw_grid_new(cw_box_width(box), cw_box_height(box), CW_ELEMENT_NONE);
    for (int y = 0; y < piece->height; y++)
        memcpy(&piece->cells[y * piece->width],
               &grid->cells[(box.top + y) * grid->width + box.left],
               piece->width * sizeof grid->cells[0]);
    return piece;
}

void cw_grid_lay(CwGrid *grid, const CwGrid *piece, CwPoint corner)
{
    CwBox box =
        cw_box_intersect(cw_box_at(corner, piece->width, piece->height), cw_grid_get_box(grid));
    for (int y = box.top; y <= box.bottom; y++) {
        for (int x = box.left; x <= box.right; x++) {
            CwElement element = cw_grid_get(piece, x - corner.x, y - corner.y);
            if (element != CW_ELEMENT_NONE)
                cw_grid_set(grid, x, y, element);
        }
    }
}

void cw_grid_fill(CwGrid *grid, CwBox box, CwElement element)
{
    for (int y = box.top; y <= box.bottom && element != CW_ELEMENT_NONE; y++) {
        for (int x = box.left; x <= box.right; x++)
            cw_grid_set(grid, x, y, element);
    }
}

static gboolean shows_paint(const CwGrid *grid, const CwGrid *paint)
{
    for (int i = 0; i < cw_grid_count(grid); i++) {
        if (paint->cells[i] != CW_ELEMENT_NONE && paint->cells[i] != grid->cells[i])
            return FALSE;
    }
    return TRUE;
}

static gboolean levels_show_paint(const CwCave *cave, guint levels, gint32 seed,
                                  const CwGrid *paint)
{
    for (int level = 1; level <= CW_N_LEVELS; level++) {
        if (!(levels & 1U << (level - 1)))
            continue;
        g_autoptr(CwGrid) grid = cw_cave_draw(cave, level, seed, NULL);
        if (!shows_paint(grid, paint))
            return FALSE;
    }
    return TRUE;
}

static void paint_with_objects(CwProposal *proposal, CwContext *context, const CwGrid *paint)
{
    const CwCave *cave = cw_proposal_get_cave(proposal);
    guint levels = cw_context_get_target_levels(context);
    if (levels_show_paint(cave, levels, cw_context_get_seed(context), paint))
        return;
    g_autoptr(GArray) objects = cw_cover_paint(paint);
    for (guint i = 0; i < objects->len; i++) {
        g_array_index(objects, CwObject, i).levels = levels;
        g_array_index(objects, CwObject, i).grouped = i > 0;
    }
    cw_proposal_insert_objects(proposal, cave->objects->len, cw_object_at(objects, 0),
                               objects->len);
}

static gboolean paint_on_map(CwProposal *proposal, const CwGrid *paint)
{
    g_autoptr(CwGrid) map = cw_grid_copy(cw_proposal_get_cave(proposal)->map);
    if (shows_paint(map, paint))
        return TRUE;
    cw_grid_lay(map, paint, (CwPoint){0, 0});
    return cw_proposal_set_map(proposal, map);
}

/* Takes the cells that objects draw out of the paint, and returns them; NULL if there are none. */
static CwGrid *split_off_owned_cells(CwGrid *paint, const gint32 *owners)
{
    CwGrid *owned = NULL;
    for (int i = 0; i < cw_grid_count(paint); i++) {
        if (owners[i] < 0 || paint->cells[i] == CW_ELEMENT_NONE)
            continue;
        if (!owned)
            owned = cw_paint_new(paint);
        owned->cells[i] = paint->cells[i];
        paint->cells[i] = CW_ELEMENT_NONE;
    }
    return owned;
}

static void paint_between_objects(CwProposal *proposal, CwContext *context, const CwGrid *paint)
{
    int level = cw_context_get_level(context);
    gint32 seed = cw_context_get_seed(context);
    g_autoptr(CwPack) before = cw_pack_ref(proposal->pack);
    g_autofree gint32 *owners = g_new(gint32, cw_grid_count(paint));
    g_autoptr(CwGrid) wanted =
        cw_cave_draw_with_owners(cw_proposal_get_cave(proposal), level, seed, owners);
    g_autoptr(CwGrid) free_cells = cw_grid_copy(paint);
    g_autoptr(CwGrid) owned_cells = split_off_owned_cells(free_cells, owners);
    cw_grid_lay(wanted, free_cells, (CwPoint){0, 0});
    if (!paint_on_map(proposal, free_cells))
        return;

    /* Fills, joins and copies read the map. If they would answer the paint by drawing something
     * else, all of it goes on top of them. */
    g_autoptr(CwGrid) result = cw_cave_draw(cw_proposal_get_cave(proposal), level, seed, NULL);
    if (!cw_grid_equal(result, wanted)) {
        cw_proposal_advance(proposal, g_steal_pointer(&before));
        paint_with_objects(proposal, context, paint);
    } else if (owned_cells) {
        paint_with_objects(proposal, context, owned_cells);
    }
}

/* The paint, but for that which could never show. */
static CwGrid *spare_fixtures(const CwCave *cave, const CwGrid *paint)
{
    CwGrid *spared = cw_paint_new(paint);
    cw_cave_draw_fixtures(cave, spared);
    for (int i = 0; i < cw_grid_count(paint); i++)
        spared->cells[i] = spared->cells[i] == CW_ELEMENT_NONE ? paint->cells[i] : CW_ELEMENT_NONE;
    return spared;
}

void cw_proposal_paint(CwProposal *proposal, CwContext *context, const CwGrid *all_paint)
{
    const CwCave *cave = cw_proposal_get_cave(proposal);
    g_autoptr(CwGrid) paint = spare_fixtures(cave, all_paint);
    if (!cave->map || cw_context_has_mode(context, CW_MODE_MAKE_OBJECTS) ||
        cw_context_has_mode(context, CW_MODE_THIS_LEVEL))
        paint_with_objects(proposal, context, paint);
    else if (cave->objects->len > 0)
        paint_between_objects(proposal, context, paint);
    else
        paint_on_map(proposal, paint);
}
