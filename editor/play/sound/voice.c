#include "editor/play/sound/voice.h"

#include "editor/play/sound/recipe.h"

#include <math.h>

/* Each note fades in and out over this many samples, so that it does not click. */
enum { EDGE_SAMPLES = 90 };

constexpr float TURN = (float)(2 * G_PI);
constexpr float OVERTONE = 2.76F;

/* Xorshift: the audio thread cannot wait for the lock of GLib's shared generator. */
static guint32 draw_lot(CwVoice *voice)
{
    voice->chance ^= voice->chance << 13;
    voice->chance ^= voice->chance >> 17;
    voice->chance ^= voice->chance << 5;
    return voice->chance;
}

void cw_voice_start(CwVoice *voice, CwSound sound)
{
    *voice = (CwVoice){.sound = sound, .note = -1, .chance = g_random_int() | 1};
}

/* Steps are those of the pentatonic scale, on which any notes sound well together. */
static void strike(CwVoice *voice, const CwRecipe *recipe, int note)
{
    static const int scale[] = {0, 2, 4, 7, 9};
    guint step = recipe->scatter ? draw_lot(voice) % recipe->scatter : 0;
    int octave = (int)(step / G_N_ELEMENTS(scale));
    int semitones = recipe->notes[note] + 12 * octave + scale[step % G_N_ELEMENTS(scale)];
    voice->note = note;
    voice->transposition = exp2f((float)semitones / 12);
}

/* White noise through a low-pass filter, at much the same level whatever the cut-off. */
static float next_noise(CwVoice *voice, float cycles_per_sample)
{
    float openness = MIN(cycles_per_sample * 3, 1);
    float white = (float)draw_lot(voice) / (float)G_MAXINT32 - 1;
    voice->noise += (white - voice->noise) * openness;
    return voice->noise * 0.8F / sqrtf(openness);
}

static float next_wave(CwVoice *voice, CwWave wave, float hz)
{
    float cycles = hz / CW_SAMPLE_RATE;
    voice->phase = fmodf(voice->phase + cycles, 1);
    voice->overtone_phase = fmodf(voice->overtone_phase + cycles * OVERTONE, 1);
    float sine = sinf(TURN * voice->phase);

    switch (wave) {
    case CW_WAVE_BELL:
        return 0.8F * sine + 0.2F * sinf(TURN * voice->overtone_phase);
    case CW_WAVE_FLUTE:
        return 0.85F * sine + 0.15F * sinf(2 * TURN * voice->phase);
    case CW_WAVE_REED:
        return tanhf(4 * sine);
    case CW_WAVE_NOISE:
        return next_noise(voice, cycles);
    default:
        return 0.7F * sine + 0.6F * next_noise(voice, 4 * cycles);
    }
}

float cw_voice_next(CwVoice *voice)
{
    if (voice->sound == CW_SOUND_NONE)
        return 0;
    const CwRecipe *recipe = cw_sound_get_recipe(voice->sound);
    int notes = MAX(recipe->n_notes, 1);
    int note_samples = MAX(recipe->ms * CW_SAMPLE_RATE / 1000 / notes, 1);
    int within = voice->position % note_samples;
    if (voice->position / note_samples != voice->note)
        strike(voice, recipe, voice->position / note_samples);

    float time = (float)voice->position / (float)(note_samples * notes);
    float edge = (float)MIN(MIN(within, note_samples - within), EDGE_SAMPLES) / EDGE_SAMPLES;
    float pluck = notes > 1 ? 1 - 0.7F * (float)within / (float)note_samples : 1;
    float level = recipe->loudness * edge * pluck * powf(1 - time, recipe->decay);

    if (++voice->position == note_samples * notes) {
        voice->position = 0;
        voice->sound = recipe->loops ? voice->sound : CW_SOUND_NONE;
    }
    if (level == 0)
        return 0;
    float hz = recipe->from_hz * powf(recipe->to_hz / recipe->from_hz, time);
    return level * next_wave(voice, recipe->wave, hz * voice->transposition);
}
