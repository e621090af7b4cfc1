/* One voice for each slot, and the rules for when a sound may take a voice from another. One thread
 * may play while another renders. */
#pragma once

#include "editor/play/sound/voice.h"

typedef struct CwMixer CwMixer;

CwMixer *cw_mixer_new(void);
void cw_mixer_free(CwMixer *mixer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwMixer, cw_mixer_free)

/* From 0 to 1, as the ear hears it. */
void cw_mixer_set_volume(CwMixer *mixer, double volume);

/* One frame's sounds, as in CwEvents. A loop lasts for as long as each frame names it. */
void cw_mixer_play(CwMixer *mixer, const guint8 sounds[CW_N_SOUND_SLOTS]);

void cw_mixer_silence(CwMixer *mixer);

/* What is sounding in a slot. */
CwSound cw_mixer_get_sound(CwMixer *mixer, int slot);

/* The next samples, in one channel at CW_SAMPLE_RATE. */
void cw_mixer_render(CwMixer *mixer, gint16 *samples, gsize count);
