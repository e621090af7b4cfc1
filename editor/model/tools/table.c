/* The one table of tools. */
#include "editor/model/tools/tools.h"

#include <glib/gi18n-lib.h>

#define TOOL(id, key, group, behaviour, variant, label, hint) \
    {id, label, hint, key, "cw-" id "-symbolic", CW_TOOLS_##group, &cw_##behaviour##_tool, variant}

/* clang-format off */
static const CwTool tools[] = {
    TOOL("pencil", "p", PAINTING, pencil, 0, N_("Pencil"),
         N_("Paint cells. The right button paints the fill element.")),
    TOOL("eraser", "e", PAINTING, eraser, 0, N_("Eraser"),
         N_("Turn cells into empty space.")),
    TOOL("line", "l", PAINTING, shape, CW_OBJECT_LINE, N_("Line"),
         N_("Drag out a line. Shift keeps it level, upright or diagonal.")),
    TOOL("outline", "o", PAINTING, shape, CW_OBJECT_RECTANGLE, N_("Rectangle"),
         N_("Drag out the outline of a rectangle. Shift makes it square.")),
    TOOL("box", "b", PAINTING, shape, CW_OBJECT_FILL_RECT, N_("Filled Rectangle"),
         N_("Drag out a solid rectangle. Ctrl puts the fill element inside.")),
    TOOL("fill", "f", PAINTING, fill, 0, N_("Fill"),
         N_("Fill an area of one element. Shift replaces that element everywhere.")),
    TOOL("scatter", "c", PAINTING, scatter, 0, N_("Scatter"),
         N_("Drag out a box to sprinkle. Ctrl sprinkles more thickly.")),
    TOOL("stamp", "t", PAINTING, stamp, 0, N_("Stamp"),
         N_("Paint with a piece of the cave. Drag with the right button to take another.")),
    TOOL("select", "s", SELECTING, select_cells, 0, N_("Select Cells"),
         N_("Drag out a box, then drag it to move its cells. Ctrl copies them.")),
    TOOL("objects", "v", SELECTING, select_objects, 0, N_("Select Objects"),
         N_("Drag objects to move them, and their handles to resize them. Shift selects more.")),
    TOOL("point", NULL, OBJECTS, object, CW_OBJECT_POINT, N_("Point"),
         N_("Place one element as an object.")),
    TOOL("raster", NULL, OBJECTS, object, CW_OBJECT_RASTER, N_("Raster"),
         N_("Drag out evenly spaced copies of the element.")),
    TOOL("join", NULL, OBJECTS, object, CW_OBJECT_JOIN, N_("Join"),
         N_("Drag from an element to where each of its kind is to get a companion.")),
    TOOL("flood-fill", NULL, OBJECTS, object, CW_OBJECT_FLOOD_FILL, N_("Flood Fill"),
         N_("Fill an area of one element, as an object.")),
    TOOL("boundary-fill", NULL, OBJECTS, object, CW_OBJECT_BOUNDARY_FILL, N_("Boundary Fill"),
         N_("Drag from where the fill starts to an element that stops it.")),
    TOOL("maze", "m", OBJECTS, maze, CW_MAZE_PERFECT, N_("Maze"),
         N_("Drag out a maze with dead ends. Its paths are of the fill element.")),
    TOOL("braid-maze", NULL, OBJECTS, maze, CW_MAZE_BRAID, N_("Braid Maze"),
         N_("Drag out a maze with loops. Its paths are of the fill element.")),
    TOOL("unicursal-maze", NULL, OBJECTS, maze, CW_MAZE_UNICURSAL, N_("Unicursal Maze"),
         N_("Drag out a maze of one long path, which is of the fill element.")),
    TOOL("copy-area", NULL, OBJECTS, object, CW_OBJECT_COPY_PASTE, N_("Copy of an Area"),
         N_("Drag out an area to be repeated beside itself.")),
    TOOL("visible-part", NULL, CAVE, visible_part, 0, N_("Visible Part"),
         N_("Drag out the part that players see. A click shows all of the cave again.")),
    TOOL("resize", NULL, CAVE, resize, 0, N_("Resize or Shift"),
         N_("Drag a side or a corner to resize the cave, or its middle to shift it.")),
    TOOL("prop", NULL, PROPS, prop, 0, N_("Props"),
         N_("Place a prop, or drag one. Drag with the right button to select several.")),
    TOOL("room", NULL, PROPS, room, 0, N_("Rooms"),
         N_("Drag out a room, or drag one or its sides. Ctrl starts a new one anywhere.")),
    TOOL("link", NULL, PROPS, link, 0, N_("Link"),
         N_("Drag from a room's side to another room. Ctrl links one way; the right button unlinks.")),
    TOOL("wire", "w", PROPS, wire, 0, N_("Wire"),
         N_("Drag from an output to an input. The right button cuts the wire into an input.")),
};
/* clang-format on */

const CwTool *cw_tools(guint *count)
{
    *count = G_N_ELEMENTS(tools);
    return tools;
}

const CwTool *cw_tool_find(const char *id)
{
    for (guint i = 0; i < G_N_ELEMENTS(tools); i++) {
        if (g_str_equal(tools[i].id, id))
            return &tools[i];
    }
    return NULL;
}
