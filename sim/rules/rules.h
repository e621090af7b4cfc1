/* The rules, one family to a file. table.c says which element follows which. */
#pragma once

#include "sim/engine/run.h"
#include "sim/engine/sleep.h"
#include "sim/engine/sound.h"
#include "sim/engine/write.h"

/* Declares a CwRule. Many rules serve one element, and need not be told which. */
#define CW_RULE(name) void name(CwState *state, CwIndex cell, [[maybe_unused]] CwElement element)

static inline guint32 roll(CwState *state, guint32 n)
{
    return cw_twister_roll(&state->random.twister, n);
}

/* The draw is made even when the chance is nil or certain. */
static inline gboolean roll_chance(CwState *state, gint32 chance)
{
    return (gint32)roll(state, CW_CERTAIN) < chance;
}

/* table.c */
void cw_rules_prepare(void);

/* player.c */
gboolean cw_meet_player(CwState *state, CwIndex cell);
void cw_player_take(CwState *state, CwIndex cell, CwIndex target, CwElement player);
CW_RULE(cw_visit_player);
CW_RULE(cw_visit_stirring_player);

/* taking.c: returns what is left in the cell, or CW_ELEMENT_NONE if it refuses. */
CwElement cw_take(CwState *state, CwElement target);
void cw_credit_diamonds(CwState *state, gint32 count);

/* switches.c: returns FALSE for an element that is no switch, or refuses. */
gboolean cw_work_switch(CwState *state, CwElement element);
void cw_reverse_creatures(CwState *state);

/* pushing.c: returns whether the thing gave way. */
gboolean cw_push(CwState *state, CwIndex cell, CwElement player);

/* hammer.c */
gboolean cw_start_hammering(CwState *state, CwIndex cell);
void cw_regrow_walls(CwState *state);
CW_RULE(cw_visit_hammering_player);
CW_RULE(cw_visit_working_hammer);

/* birth.c */
void cw_hatch(CwState *state);
gboolean cw_is_sheltered_birth(const CwState *state, CwElement element);
CW_RULE(cw_visit_inbox);
CW_RULE(cw_visit_birth);

/* falling.c */
gboolean cw_is_loose(CwElement element);
CW_RULE(cw_visit_resting);
CW_RULE(cw_visit_falling);
CW_RULE(cw_visit_waiting_boulder);

/* missiles.c */
CW_RULE(cw_visit_hanging_wall);
CW_RULE(cw_visit_falling_wall);
CW_RULE(cw_visit_rocket);

/* bladders.c */
CW_RULE(cw_visit_bladder_spender);
CW_RULE(cw_visit_bladder);

/* flies.c */
void cw_flies_prepare(void);
CwElement cw_fly_spin(const CwState *state, CwElement fly, int visits);
CW_RULE(cw_visit_fly);
CW_RULE(cw_visit_cow);
CW_RULE(cw_visit_enclosed_cow);

/* hunters.c */
CW_RULE(cw_visit_biter);
CW_RULE(cw_visit_ghost);
CW_RULE(cw_visit_chasing_boulder);

/* amoeba.c */
void cw_settle_amoebas(CwState *state);
CW_RULE(cw_visit_amoeba);
CW_RULE(cw_visit_amoeba2);

/* spreading.c */
CW_RULE(cw_visit_acid);
CW_RULE(cw_visit_water);
CW_RULE(cw_visit_expanding_wall);
CW_RULE(cw_visit_one_axis_wall);

/* machines.c */
CW_RULE(cw_visit_slime);
CW_RULE(cw_visit_replicator);
CW_RULE(cw_visit_belt);
CW_RULE(cw_visit_magic_wall);

/* blasts.c: sets off what the cell holds. A player who is caught dies of the cause. */
void cw_explode_with_cause(CwState *state, CwIndex cell, CwDeathCause cause, CwElement killer);
gboolean cw_explode_on_contact(CwState *state, CwIndex cell, CwElement creature);
CW_RULE(cw_explode);

/* chains.c */
CW_RULE(cw_visit_stage);
CW_RULE(cw_end_ghost_explosion);
CW_RULE(cw_visit_flowing_water);
CW_RULE(cw_visit_outbox);
CW_RULE(cw_visit_trapped_diamond);
