/* Changes to the list of a proposal's objects that keep its groups whole and leave the lines of
 * other objects alone. They return FALSE if the proposal has failed. */
#pragma once

#include "editor/model/proposal.h"

static inline CwObject *cw_object_at(const GArray *objects, guint index)
{
    return (CwObject *)(gpointer)objects->data + index;
}

/* Copies of the objects at these ascending indices. The caller owns the array. */
GArray *cw_cave_dup_objects(const CwCave *cave, const GArray *indices);

/* The box round these objects; empty if none of them has a place. */
CwBox cw_cave_measure_objects(const CwCave *cave, const GArray *indices);

gboolean cw_proposal_insert_objects(CwProposal *proposal, guint position, const CwObject *objects,
                                    guint count);
gboolean cw_proposal_remove_objects(CwProposal *proposal, const GArray *indices);

typedef void (*CwObjectFunc)(CwObject *object, gconstpointer data);

/* Changes each of the objects at these indices, or all objects if that is NULL. */
gboolean cw_proposal_change_objects(CwProposal *proposal, const GArray *indices,
                                    CwObjectFunc change, gconstpointer data);

gboolean cw_proposal_move_objects(CwProposal *proposal, const GArray *indices, CwPoint offset);

/* Adds copies of the objects on top, so far from them. */
gboolean cw_proposal_copy_objects(CwProposal *proposal, const GArray *indices, CwPoint offset);
