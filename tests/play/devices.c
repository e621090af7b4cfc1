/* SDL, with a file as its speaker and a virtual gamepad. */
#include "tests/play/tests.h"

#include "editor/play/devices/devices.h"

#include <SDL.h>
#include <glib/gstdio.h>

enum { POLL_US = 2000, ENOUGH_BYTES = 32 * 1024 };

static const guint8 humming[CW_N_SOUND_SLOTS] = {[2] = CW_SOUND_AMOEBA};

static CwDevices *open_devices(GSettings *settings, const char *audio_driver)
{
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, audio_driver, SDL_HINT_OVERRIDE);
    CwDevices *devices = cw_devices_new(settings);
    cw_devices_set_open(devices, TRUE);
    while (!cw_devices_are_settled(devices))
        g_usleep(POLL_US);
    return devices;
}

static gint64 measure_file(const char *path)
{
    GStatBuf status;
    g_assert_no_errno(g_stat(path, &status));
    return status.st_size;
}

static gboolean is_audible(gboolean muted)
{
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp("speaker-XXXXXX.raw", &path, NULL), NULL);
    g_setenv("SDL_DISKAUDIOFILE", path, TRUE);
    g_autoptr(GSettings) settings = test_settings_new();
    CwDevices *devices = open_devices(settings, "disk");

    g_settings_set_boolean(settings, "mute", muted);
    cw_devices_play(devices, humming);
    for (gint64 start = measure_file(path); measure_file(path) < start + ENOUGH_BYTES;)
        g_usleep(POLL_US);
    cw_devices_free(devices);

    g_autofree char *bytes = NULL;
    gsize length;
    g_assert_true(g_file_get_contents(path, &bytes, &length, NULL));
    g_remove(path);
    while (length > 0 && bytes[length - 1] == 0)
        length--;
    return length > 0;
}

static void test_speaker(void)
{
    g_assert_true(is_audible(FALSE));
    g_assert_false(is_audible(TRUE));
}

static CwInput read_pad(CwDevices *devices, CwControls *controls)
{
    cw_devices_poll(devices, controls);
    return cw_controls_read(controls, TRUE);
}

/* There is no such audio driver, which must not keep the pad from working. */
static void test_gamepad_without_a_speaker(void)
{
    g_autoptr(GSettings) settings = test_settings_new();
    g_autoptr(CwDevices) devices = open_devices(settings, "none");
    g_autoptr(CwControls) controls = cw_controls_new(NULL, NULL);
    cw_devices_play(devices, humming);
    g_assert_cmpint(read_pad(devices, controls), ==, CW_INPUT_NONE);

    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    g_assert_nonnull(pad);
    g_assert_cmpint(read_pad(devices, controls), ==, CW_INPUT_NONE);

    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_PRESSED);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    g_assert_cmpint(read_pad(devices, controls), ==, CW_DIRECTION_LEFT | CW_INPUT_FIRE);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_RELEASED);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 3000);
    g_assert_cmpint(read_pad(devices, controls), ==, CW_DIRECTION_LEFT);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 30000);
    g_assert_cmpint(read_pad(devices, controls), ==, CW_DIRECTION_DOWN_LEFT);

    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(index);
    g_assert_cmpint(read_pad(devices, controls), ==, CW_INPUT_NONE);
}

static void test_missing_sound_card_is_no_noise(void)
{
    if (g_test_subprocess()) {
        g_setenv("AUDIODEV", "no-such-card", TRUE);
        g_autoptr(GSettings) settings = test_settings_new();
        cw_devices_free(open_devices(settings, "alsa"));
        test_remove_data_file(g_get_user_data_dir());
        return;
    }
    g_test_trap_subprocess(NULL, 0, 0);
    g_test_trap_assert_passed();
    g_test_trap_assert_stderr_unmatched("*ALSA*");
}

void add_device_tests(void)
{
    g_test_add_func("/play/devices/speaker", test_speaker);
    g_test_add_func("/play/devices/no-sound-card", test_missing_sound_card_is_no_noise);
    g_test_add_func("/play/devices/gamepad", test_gamepad_without_a_speaker);
}
