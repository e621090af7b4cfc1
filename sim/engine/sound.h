/* How the rules raise sounds. */
#pragma once

#include "sim/engine/engine.h"

/* The ranks of a cave's sounds, with -1 for those that it switches off. */
void cw_sound_list_ranks(const CwSettings *settings, gint16 ranks[CW_N_SOUNDS]);

static inline int slot_of_sound(CwSound sound)
{
    static const guint8 slots[CW_N_SOUNDS] = {
#define SOUND(id, slot, rank, condition) [CW_SOUND_##id] = slot,
#include "sim/sounds.def"
#undef SOUND
    };
    return slots[sound];
}

/* A sound takes its slot unless one of a higher rank has it. */
static inline void raise_sound(CwState *state, CwSound sound)
{
    int slot = slot_of_sound(sound);
    gint16 rank = state->setup->sound_ranks[sound];
    if (rank >= state->slot_ranks[slot]) {
        state->slot_ranks[slot] = rank;
        state->events.sounds[slot] = sound;
    }
}

/* Amoeba and magic wall share a slot. Together they make a third sound, which nothing displaces. */
static inline void raise_hum(CwState *state, CwSound sound, CwSound partner)
{
    int slot = slot_of_sound(sound);
    if (state->events.sounds[slot] != partner) {
        raise_sound(state, sound);
    } else if (state->setup->sound_ranks[sound] >= 0) {
        state->events.sounds[slot] = CW_SOUND_AMOEBA_AND_MAGIC_WALL;
        state->slot_ranks[slot] = G_MAXINT16;
    }
}

static inline void silence(CwState *state)
{
    memset(state->events.sounds, 0, sizeof state->events.sounds);
    memset(state->slot_ranks, 0, sizeof state->slot_ranks);
}
