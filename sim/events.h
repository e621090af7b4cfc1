/* What a frame reports for a front end to play or show. Events never affect play. */
#pragma once

#include "bdcff/element.h"

typedef enum {
    CW_SOUND_NONE,
#define SOUND(id, ...) CW_SOUND_##id,
#include "sim/sounds.def"
#undef SOUND
    CW_N_SOUNDS
} CwSound;

/* A cave fills the first three slots; the fourth is the bonus life's. */
enum { CW_N_SOUND_SLOTS = 4 };

int cw_sound_get_slot(CwSound sound);
int cw_sound_get_rank(CwSound sound);

typedef enum {
    CW_DEATH_NONE,
    CW_DEATH_CRUSHED,  /* the killer fell on him */
    CW_DEATH_TOUCHED,  /* the killer, a creature, met him and exploded */
    CW_DEATH_BLAST,    /* he stood in the killer's explosion */
    CW_DEATH_CONSUMED, /* the killer took his cell: acid, a biter, a returning wall */
    CW_DEATH_LAVA,
    CW_DEATH_VOODOO, /* his voodoo doll was hurt */
    CW_DEATH_SUICIDE,
    CW_DEATH_DRAGON,
} CwDeathCause;

typedef struct {
    CwDeathCause cause;
    CwElement killer;
    CwPoint place;
    int frame;
} CwDeath;

/* A translated phrase such as "crushed by a boulder at 12,7". Free it with g_free(). */
char *cw_death_describe(const CwDeath *death);

typedef struct {
    guint8 sounds[CW_N_SOUND_SLOTS]; /* CwSound */
    gint32 points;
    guint8 diamond_taken;
    guint8 flash; /* the exit opened */
    guint8 hatched;
    guint8 player_lost; /* see cw_state_get_death(); the status turns dead 16 frames later */
} CwEvents;
