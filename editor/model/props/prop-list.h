/* Changes to a copy of a cave's props that keep every index, name and place right. */
#pragma once

#include "bdcff/props.h"
#include "editor/model/proposal.h"

/* Writes the lines that differ. Returns FALSE if the proposal has failed. */
gboolean cw_proposal_set_props(CwProposal *proposal, const CwProps *props);

/* Both take NULL for a cave with no props. */
guint cw_props_count(const CwProps *props);
guint cw_props_count_rooms(const CwProps *props);

/* Whether no prop, or no room, other than the one at `own` has this name. */
gboolean cw_props_name_is_free(const CwProps *props, CwPropList list, const char *name, int own);

/* These give a free name after the kind, and return the new index. */
guint cw_props_add_prop(CwProps *props, CwPropKind kind, CwPoint cell);
guint cw_props_add_room(CwProps *props, CwBox box);

/* Adds all of `others`, renamed where their names are taken. */
void cw_props_merge(CwProps *props, const CwProps *others);

/* Their wires and links go too. What was glued to a prop stays on its cell. */
void cw_props_remove_props(CwProps *props, const GArray *indices);
void cw_props_remove_rooms(CwProps *props, const GArray *indices);

/* These props and rooms alone, with the wires and links between them. The caller owns it. */
CwProps *cw_props_extract(const CwProps *props, const GArray *prop_indices,
                          const GArray *room_indices);

/* Replace the source of an input, or where a side leads; CW_NO_INDEX leaves it with none. */
void cw_props_set_wire(CwProps *props, CwWire wire);
void cw_props_set_link(CwProps *props, CwLink link);

/* The prop that feeds an input, or CW_NO_INDEX. */
int cw_props_find_source(const CwProps *props, int prop, int input);
