/* The behaviours that the rows of table.c choose from. */
#pragma once

#include "editor/model/tools/gesture.h"

extern const CwToolClass cw_pencil_tool;
extern const CwToolClass cw_eraser_tool;
extern const CwToolClass cw_shape_tool; /* the variant is a CwObjectKind */
extern const CwToolClass cw_fill_tool;
extern const CwToolClass cw_scatter_tool;
extern const CwToolClass cw_stamp_tool;
extern const CwToolClass cw_select_cells_tool;
extern const CwToolClass cw_select_objects_tool;
extern const CwToolClass cw_object_tool; /* the variant is a CwObjectKind */
extern const CwToolClass cw_maze_tool;   /* the variant is a CwMazeKind */
extern const CwToolClass cw_visible_part_tool;
extern const CwToolClass cw_resize_tool;
extern const CwToolClass cw_prop_tool;
extern const CwToolClass cw_room_tool;
extern const CwToolClass cw_link_tool;
extern const CwToolClass cw_wire_tool;

/* Adds the props that stand in the box to the selection. */
void cw_select_props_within(CwContext *context, CwBox box);
