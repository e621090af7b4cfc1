/* Commands on the list of caves. Each is one undo step, and shows and selects what it made. */
#pragma once

#include "editor/model/context.h"

/* A pack of one new cave. The caller owns it. */
CwPack *cw_pack_new_starter(void);

/* Adds a cave after the selected ones: a map, winnable as it is and alike on all five levels. */
void cw_context_add_cave(CwContext *context);

/* The same without a map: a random fill, with objects for the entrance, exit and diamonds. */
void cw_context_add_object_cave(CwContext *context);

void cw_context_duplicate_caves(CwContext *context);

/* A pack needs a cave, so deleting all of them leaves a new one. */
void cw_context_delete_caves(CwContext *context);

/* Moves the selected caves in front of the cave that is now at `position`, or to the end. */
void cw_context_move_caves(CwContext *context, guint position);

/* Inserts all caves of another pack after the selected ones. */
void cw_context_insert_caves(CwContext *context, const CwPack *from);
