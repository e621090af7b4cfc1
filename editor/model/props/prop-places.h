/* Where props and rooms are, and moving them. */
#pragma once

#include "bdcff/props.h"
#include "editor/model/transform.h"

/* Sets all positions so that each prop stands on the cell of its place, whatever its master. */
void cw_props_put_in_places(CwProps *props, const CwPropPlace *places);

/* The last prop on the cell that passes the test, or CW_NO_INDEX. `props` and `test` may be NULL.
 */
int cw_props_find_at(const CwProps *props, CwPoint cell, gboolean (*test)(const CwProp *prop));

/* Lists of indices, which the caller owns: all props of the group that one is in; these props with
 * all that is glued to them; those that stand in a box. */
GArray *cw_props_dup_group(const CwProps *props, int index);
GArray *cw_props_dup_with_glued(const CwProps *props, const GArray *indices);
GArray *cw_props_dup_within(const CwProps *props, CwBox box);

/* The box round all props and rooms. */
CwBox cw_props_measure(const CwProps *props);

/* The offset nearest to the one wanted that leaves `box` inside `bounds`, if any does. */
CwPoint cw_box_limit_offset(CwBox box, CwPoint offset, CwBox bounds);

/* These move just the given props, to wherever that leads. */
void cw_props_carry(CwProps *props, const GArray *indices, CwPoint offset);
void cw_props_turn(CwProps *props, const GArray *indices, CwTransform transform, CwBox box);

/* These take along what is glued on, and keep it all in `bounds`. FALSE if it does not fit there.
 */
void cw_props_move(CwProps *props, const GArray *indices, CwPoint offset, CwBox bounds);
gboolean cw_props_transform(CwProps *props, const GArray *indices, CwTransform transform,
                            CwBox bounds);

/* Moves everything. Rooms are then cut to `bounds`, and what lies outside is removed. */
void cw_props_shift(CwProps *props, CwPoint offset, CwBox bounds);

/* The same, but props in `wrapping` go round in it, and the others stay. */
void cw_props_shift_round(CwProps *props, CwPoint offset, CwBox wrapping, CwBox bounds);
