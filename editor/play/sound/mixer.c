#include "editor/play/sound/mixer.h"

#include "editor/play/sound/recipe.h"

#include <math.h>

enum { PLAYER_SLOT = 1 };

struct CwMixer {
    GMutex lock;
    CwVoice voices[CW_N_SOUND_SLOTS];
    float gain;
};

CwMixer *cw_mixer_new(void)
{
    CwMixer *mixer = g_new0(CwMixer, 1);
    g_mutex_init(&mixer->lock);
    mixer->gain = 1;
    return mixer;
}

void cw_mixer_free(CwMixer *mixer)
{
    g_mutex_clear(&mixer->lock);
    g_free(mixer);
}

void cw_mixer_set_volume(CwMixer *mixer, double volume)
{
    g_mutex_lock(&mixer->lock);
    mixer->gain = (float)(volume * volume);
    g_mutex_unlock(&mixer->lock);
}

static gboolean takes_voice(CwSound raised, CwSound playing, int slot)
{
    gboolean looping = cw_sound_get_recipe(playing)->loops;
    if (raised == CW_SOUND_NONE)
        return looping;
    if (playing == CW_SOUND_NONE)
        return TRUE;
    if (cw_sound_get_recipe(raised)->loops)
        return looping && raised != playing;
    int rank = cw_sound_get_rank(raised);
    return slot != PLAYER_SLOT || rank > cw_sound_get_rank(playing) ||
           rank >= cw_sound_get_rank(CW_SOUND_EXPLOSION);
}

void cw_mixer_play(CwMixer *mixer, const guint8 sounds[CW_N_SOUND_SLOTS])
{
    g_mutex_lock(&mixer->lock);
    for (int slot = 0; slot < CW_N_SOUND_SLOTS; slot++) {
        if (takes_voice(sounds[slot], mixer->voices[slot].sound, slot))
            cw_voice_start(&mixer->voices[slot], sounds[slot]);
    }
    g_mutex_unlock(&mixer->lock);
}

void cw_mixer_silence(CwMixer *mixer)
{
    g_mutex_lock(&mixer->lock);
    for (int slot = 0; slot < CW_N_SOUND_SLOTS; slot++)
        mixer->voices[slot].sound = CW_SOUND_NONE;
    g_mutex_unlock(&mixer->lock);
}

CwSound cw_mixer_get_sound(CwMixer *mixer, int slot)
{
    g_mutex_lock(&mixer->lock);
    CwSound sound = mixer->voices[slot].sound;
    g_mutex_unlock(&mixer->lock);
    return sound;
}

void cw_mixer_render(CwMixer *mixer, gint16 *samples, gsize count)
{
    g_mutex_lock(&mixer->lock);
    for (gsize i = 0; i < count; i++) {
        float sum = 0;
        for (int slot = 0; slot < CW_N_SOUND_SLOTS; slot++)
            sum += cw_voice_next(&mixer->voices[slot]);
        /* Loud moments are squeezed, never clipped. */
        samples[i] = (gint16)(tanhf(sum) * mixer->gain * G_MAXINT16);
    }
    g_mutex_unlock(&mixer->lock);
}
