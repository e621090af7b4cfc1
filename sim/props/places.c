/* Where props stand. Each cell knows its props, so no routine has to look through all of them. */
#include "sim/props/stage.h"

/* What would stick out of the grid stays at its edge. */
void cw_stage_set_down(CwStage *stage, int index, CwPoint cell)
{
    CwBox grid = whole_grid(stage);
    stage->props[index].cell =
        (CwPoint){CLAMP(cell.x, 0, grid.right), CLAMP(cell.y, 0, grid.bottom)};
    gint16 *first = &stage->first_in_cell[index_of(stage->state, stage->props[index].cell)];
    stage->chain[index] = (CwChainLink){CW_NO_INDEX, *first};
    if (*first != CW_NO_INDEX)
        stage->chain[*first].previous = (gint16)index;
    *first = (gint16)index;
}

static void lift(CwStage *stage, int index)
{
    CwChainLink link = stage->chain[index];
    if (link.previous != CW_NO_INDEX)
        stage->chain[link.previous].next = link.next;
    else
        stage->first_in_cell[index_of(stage->state, stage->props[index].cell)] = link.next;
    if (link.next != CW_NO_INDEX)
        stage->chain[link.next].previous = link.previous;
}

void cw_stage_move_group(CwStage *stage, int head, CwPoint cell)
{
    if (cw_point_equal(stage->props[head].cell, cell))
        return;
    for (int member = head; member != CW_NO_INDEX; member = plan_of(stage, member)->next_member) {
        lift(stage, member);
        cw_stage_set_down(stage, member, cw_point_add(cell, plan_of(stage, member)->offset));
    }
}

/* Moves a loose prop's group by one cell, which pulls its plugs out. */
void cw_stage_shift(CwStage *stage, int index, CwDirection way)
{
    int head = plan_of(stage, index)->head;
    cw_stage_unplug(stage, head);
    cw_stage_move_group(stage, head, point_beside(stage->props[head].cell, way));
}

/* The first prop in a cell that passes the test. The cell may lie outside the grid. */
int cw_stage_find_at(const CwStage *stage, int asker, CwPoint cell, CwPropTest test)
{
    if (!cw_box_contains(whole_grid(stage), cell))
        return CW_NO_INDEX;
    int found = stage->first_in_cell[index_of(stage->state, cell)];
    while (found != CW_NO_INDEX && !test(stage, asker, found))
        found = stage->chain[found].next;
    return found;
}

/* Looks at the cells at one distance from the asker, in reading order. */
static int find_in_ring(const CwStage *stage, int asker, CwBox bounds, int distance,
                        CwPropTest test)
{
    CwPoint centre = stage->props[asker].cell;
    int last_row = MIN(centre.y + distance, bounds.bottom);
    for (int y = MAX(centre.y - distance, bounds.top); y <= last_row; y++) {
        int across = distance - ABS(y - centre.y);
        for (int x = centre.x - across; x <= centre.x + across; x += MAX(2 * across, 1)) {
            int found = x >= bounds.left && x <= bounds.right
                            ? cw_stage_find_at(stage, asker, (CwPoint){x, y}, test)
                            : CW_NO_INDEX;
            if (found != CW_NO_INDEX)
                return found;
        }
    }
    return CW_NO_INDEX;
}

/* The nearest prop that passes the test, within the box of the asker's room. */
int cw_stage_find_nearest(const CwStage *stage, int asker, CwPropTest test)
{
    CwPoint at = stage->props[asker].cell;
    CwBox bounds = cw_stage_get_bounds(stage, at);
    int farthest =
        MAX(at.x - bounds.left, bounds.right - at.x) + MAX(at.y - bounds.top, bounds.bottom - at.y);
    int found = CW_NO_INDEX;
    for (int distance = 0; distance <= farthest && found == CW_NO_INDEX; distance++)
        found = find_in_ring(stage, asker, bounds, distance, test);
    return found;
}

/* A prop that passes the test in the asker's cell or one of the four next to it. */
int cw_stage_find_beside(const CwStage *stage, int asker, CwPropTest test)
{
    int found = find_in_ring(stage, asker, whole_grid(stage), 0, test);
    return found != CW_NO_INDEX ? found : find_in_ring(stage, asker, whole_grid(stage), 1, test);
}
