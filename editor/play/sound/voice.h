/* One sound while it is being played. */
#pragma once

#include "sim/events.h"

enum { CW_SAMPLE_RATE = 44100 };

typedef struct {
    CwSound sound; /* CW_SOUND_NONE once it has ended */
    int position;  /* in samples */
    int note;
    float transposition;
    float phase;
    float overtone_phase;
    float noise;
    guint32 chance;
} CwVoice;

void cw_voice_start(CwVoice *voice, CwSound sound);

/* The next sample, from about -1 to 1. */
float cw_voice_next(CwVoice *voice);
