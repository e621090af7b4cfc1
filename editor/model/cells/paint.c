#include "editor/model/cells/paint.h"

#include "bdcff/drawing.h"
#include "editor/model/cells/cover.h"
#include "editor/model/cells/pieces.h"
#include "editor/model/objects/object-list.h"

CwGrid *cw_paint_new(const CwGrid *grid)
{
    return cw_grid_new(grid->width, grid->height, CW_ELEMENT_NONE);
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
        if (!(levels & cw_level_bit(level)))
            continue;
        g_autoptr(CwGrid) grid = cw_cave_draw(cave, level, seed, NULL);
        if (!shows_paint(grid, paint))
            return FALSE;
    }
    return TRUE;
}

static void paint_with_objects(CwProposal *proposal, const CwGrid *paint, CwPaintTarget target)
{
    const CwCave *cave = cw_proposal_get_cave(proposal);
    if (levels_show_paint(cave, target.levels, target.seed, paint))
        return;
    g_autoptr(GArray) objects = cw_cover_paint(paint);
    for (guint i = 0; i < objects->len; i++) {
        g_array_index(objects, CwObject, i).levels = target.levels;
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

static void paint_between_objects(CwProposal *proposal, const CwGrid *paint, CwPaintTarget target)
{
    g_autoptr(CwPack) before = cw_pack_ref(proposal->pack);
    g_autofree gint32 *owners = g_new(gint32, cw_grid_count(paint));
    g_autoptr(CwGrid) wanted =
        cw_cave_draw_with_owners(cw_proposal_get_cave(proposal), target.level, target.seed, owners);
    g_autoptr(CwGrid) free_cells = cw_grid_copy(paint);
    g_autoptr(CwGrid) owned_cells = split_off_owned_cells(free_cells, owners);
    cw_grid_lay(wanted, free_cells, (CwPoint){0, 0});
    if (!paint_on_map(proposal, free_cells))
        return;

    /* Fills, joins and copies read the map. If they would answer the paint by drawing something
     * else, all of it goes on top of them. */
    g_autoptr(CwGrid) result =
        cw_cave_draw(cw_proposal_get_cave(proposal), target.level, target.seed, NULL);
    if (!cw_grid_equal(result, wanted)) {
        cw_proposal_advance(proposal, g_steal_pointer(&before));
        paint_with_objects(proposal, paint, target);
    } else if (owned_cells) {
        paint_with_objects(proposal, owned_cells, target);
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

void cw_proposal_paint(CwProposal *proposal, const CwGrid *all_paint, CwPaintTarget target)
{
    const CwCave *cave = cw_proposal_get_cave(proposal);
    g_autoptr(CwGrid) paint = spare_fixtures(cave, all_paint);
    if (!cave->map || target.spares_map)
        paint_with_objects(proposal, paint, target);
    else if (cave->objects->len > 0)
        paint_between_objects(proposal, paint, target);
    else
        paint_on_map(proposal, paint);
}
