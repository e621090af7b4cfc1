/* How each sound is made. There are no recordings: a row of numbers is all there is to a sound. */
#pragma once

#include "sim/events.h"

typedef enum {
    CW_WAVE_BELL, /* a sine with an overtone that is out of tune */
    CW_WAVE_FLUTE,
    CW_WAVE_REED,  /* a rounded square */
    CW_WAVE_NOISE, /* brighter as the pitch rises */
    CW_WAVE_THUD,  /* a sine in noise */
} CwWave;

enum { CW_MAX_NOTES = 8 };

typedef struct {
    CwWave wave;
    int ms;
    float from_hz; /* the pitch glides from this to the next */
    float to_hz;
    float loudness;            /* from 0 to 1 */
    float decay;               /* 0 holds the level; the higher, the sooner it dies away */
    int n_notes;               /* its time is shared among them, and each is struck afresh */
    gint8 notes[CW_MAX_NOTES]; /* semitones above the glide */
    int scatter;               /* each note is raised by one of so many steps of a scale, by lot */
    gboolean loops;
} CwRecipe;

const CwRecipe *cw_sound_get_recipe(CwSound sound);
