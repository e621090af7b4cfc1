#include "editor/model/cells/pieces.h"

#include <string.h>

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
