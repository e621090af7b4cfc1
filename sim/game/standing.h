/* The rules for a player's lives and way through a pack. */
#pragma once

#include "sim/game/game.h"

/* At the first readable cave from that one on; the pack must have one. */
CwStanding cw_standing_new(const CwPack *pack, guint cave, int level);

/* Adds one frame's or one tick's points, with any bonus lives. Returns whether to celebrate. */
gboolean cw_standing_add_points(CwStanding *standing, const CwPack *pack, gint64 points);

/* Call as the player's cave is loaded. Returns whether to celebrate a life. */
gboolean cw_standing_enter_cave(CwStanding *standing, const CwPack *pack);

/* Settles the lives for an attempt that has just ended. Returns whether it cost one. */
gboolean cw_standing_settle(CwStanding *standing, const CwPack *pack, gboolean won);

/* On to the next cave; after the last comes the first, a level higher if levels differ. */
void cw_standing_move_on(CwStanding *standing, const CwPack *pack);
