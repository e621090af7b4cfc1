#include "tests/play/tests.h"

#include "editor/play/sound/mixer.h"
#include "editor/play/sound/recipe.h"

static void raise_sound(CwMixer *mixer, CwSound sound)
{
    guint8 sounds[CW_N_SOUND_SLOTS] = {};
    if (sound != CW_SOUND_NONE)
        sounds[cw_sound_get_slot(sound)] = sound;
    cw_mixer_play(mixer, sounds);
}

static int listen_for_peak(CwMixer *mixer, int ms)
{
    gsize count = (gsize)ms * CW_SAMPLE_RATE / 1000 + 1;
    g_autofree gint16 *samples = g_new(gint16, count);
    int peak = 0;
    cw_mixer_render(mixer, samples, count);
    for (gsize i = 0; i < count; i++)
        peak = MAX(peak, ABS(samples[i]));
    return peak;
}

static void test_every_sound_has_a_recipe(void)
{
    for (CwSound sound = CW_SOUND_NONE + 1; sound < CW_N_SOUNDS; sound++) {
        const CwRecipe *recipe = cw_sound_get_recipe(sound);
        g_autoptr(CwMixer) mixer = cw_mixer_new();
        raise_sound(mixer, sound);
        g_assert_cmpint(listen_for_peak(mixer, recipe->ms), >, G_MAXINT16 / 20);
        g_assert_cmpint(listen_for_peak(mixer, 50) > 0, ==, recipe->loops);
    }
}

static void test_slots_and_ranks(void)
{
#define DUEL(playing, raised, winner)                            \
    {                                                            \
        CW_SOUND_##playing, CW_SOUND_##raised, CW_SOUND_##winner \
    }
    static const CwSound duels[][3] = {
        DUEL(DIAMOND_TAKEN, ACID, ACID),
        DUEL(DIAMOND_TAKEN, NONE, DIAMOND_TAKEN),
        DUEL(DIG, TICK_1, TICK_1),
        DUEL(DIG, STEP, DIG),
        DUEL(EXPLOSION, DIG, EXPLOSION),
        DUEL(TIME_OUT, EXPLOSION, EXPLOSION),
        DUEL(CRACK, GRAVITY_CHANGE, GRAVITY_CHANGE),
        DUEL(GRAVITY_CHANGE, COVER, GRAVITY_CHANGE),
        DUEL(AMOEBA, CRACK, CRACK),
        DUEL(AMOEBA, WATER, WATER),
        DUEL(AMOEBA, NONE, NONE),
        DUEL(BONUS_LIFE, EXPLOSION, BONUS_LIFE),
    };
    for (gsize i = 0; i < G_N_ELEMENTS(duels); i++) {
        g_autoptr(CwMixer) mixer = cw_mixer_new();
        raise_sound(mixer, duels[i][0]);
        raise_sound(mixer, duels[i][1]);
        g_assert_cmpint(cw_mixer_get_sound(mixer, cw_sound_get_slot(duels[i][0])), ==, duels[i][2]);
    }
}

static void test_volume(void)
{
    int louder = G_MAXINT;
    for (int tenths = 10; tenths >= 0; tenths -= 5) {
        g_autoptr(CwMixer) mixer = cw_mixer_new();
        cw_mixer_set_volume(mixer, tenths / 10.0);
        raise_sound(mixer, CW_SOUND_FINISHED);
        int peak = listen_for_peak(mixer, 100);
        g_assert_cmpint(peak, <, louder);
        louder = peak;
    }
    g_assert_cmpint(louder, ==, 0);
}

void add_sound_tests(void)
{
    g_test_add_func("/play/sound/every-sound-has-a-recipe", test_every_sound_has_a_recipe);
    g_test_add_func("/play/sound/slots-and-ranks", test_slots_and_ranks);
    g_test_add_func("/play/sound/volume", test_volume);
}
