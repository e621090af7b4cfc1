#include "editor/play/devices/devices.h"

#include "editor/play/devices/gamepad.h"
#include "editor/play/sound/mixer.h"

#include <SDL.h>
#include <alsa/asoundlib.h>

enum { BUFFER_SAMPLES = 512, LINGER_SECONDS = 15 };

enum { JOB_OPEN = 1, JOB_CLOSE };

struct CwDevices {
    GSettings *settings;
    CwMixer *mixer;
    GThreadPool *worker;
    gboolean open; /* what the worker was last asked for */
    guint closing;
    int jobs;
    guint32 pad_commands;

    /* Guarded by the lock. */
    gboolean has_audio;
    SDL_AudioDeviceID speaker;
    CwGamepads *pads;
};

/* SDL's subsystems belong to the process, and are not made for several threads. */
G_LOCK_DEFINE_STATIC(sdl);

static void fill_buffer(void *mixer, Uint8 *buffer, int bytes)
{
    cw_mixer_render(mixer, (gint16 *)(void *)buffer, bytes / sizeof(gint16));
}

/* ALSA would print many lines on a machine with no sound card, which is no fault. */
static void ignore_alsa_error([[maybe_unused]] const char *file, [[maybe_unused]] int line,
                              [[maybe_unused]] const char *function, [[maybe_unused]] int error,
                              [[maybe_unused]] const char *format, ...)
{
}

static void open_devices(CwDevices *devices)
{
    snd_lib_error_set_handler(ignore_alsa_error);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Cavewright");

    SDL_AudioSpec format = {.freq = CW_SAMPLE_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = 1,
                            .samples = BUFFER_SAMPLES,
                            .callback = fill_buffer,
                            .userdata = devices->mixer};
    devices->has_audio = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    devices->speaker = devices->has_audio ? SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0) : 0;
    if (devices->speaker)
        SDL_PauseAudioDevice(devices->speaker, 0);
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0)
        devices->pads = cw_gamepads_new();
}

static void close_devices(CwDevices *devices)
{
    if (devices->speaker)
        SDL_CloseAudioDevice(devices->speaker);
    if (devices->has_audio)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    if (devices->pads) {
        g_clear_pointer(&devices->pads, cw_gamepads_free);
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    if (!SDL_WasInit(0))
        SDL_Quit();
}

static void do_job(gpointer job, gpointer data)
{
    CwDevices *devices = data;
    G_LOCK(sdl);
    if (GPOINTER_TO_INT(job) == JOB_OPEN)
        open_devices(devices);
    else
        close_devices(devices);
    G_UNLOCK(sdl);
    g_atomic_int_add(&devices->jobs, -1);
}

static void ask_worker(CwDevices *devices, gboolean open)
{
    if (devices->open == open)
        return;
    devices->open = open;
    cw_mixer_silence(devices->mixer);
    g_atomic_int_inc(&devices->jobs);
    g_thread_pool_push(devices->worker, GINT_TO_POINTER(open ? JOB_OPEN : JOB_CLOSE), NULL);
}

static void follow_volume(CwDevices *devices)
{
    gboolean muted = g_settings_get_boolean(devices->settings, "mute");
    cw_mixer_set_volume(devices->mixer,
                        muted ? 0 : g_settings_get_double(devices->settings, "volume"));
}

CwDevices *cw_devices_new(GSettings *settings)
{
    CwDevices *devices = g_new0(CwDevices, 1);
    devices->settings = g_object_ref(settings);
    devices->mixer = cw_mixer_new();
    devices->worker = g_thread_pool_new(do_job, devices, 1, FALSE, NULL);
    g_signal_connect_swapped(settings, "changed", G_CALLBACK(follow_volume), devices);
    follow_volume(devices);
    return devices;
}

void cw_devices_free(CwDevices *devices)
{
    g_clear_handle_id(&devices->closing, g_source_remove);
    ask_worker(devices, FALSE);
    g_thread_pool_free(devices->worker, FALSE, TRUE);
    g_signal_handlers_disconnect_by_data(devices->settings, devices);
    g_object_unref(devices->settings);
    cw_mixer_free(devices->mixer);
    g_free(devices);
}

static gboolean close_now(gpointer data)
{
    CwDevices *devices = data;
    devices->closing = 0;
    ask_worker(devices, FALSE);
    return G_SOURCE_REMOVE;
}

void cw_devices_set_open(CwDevices *devices, gboolean open)
{
    g_clear_handle_id(&devices->closing, g_source_remove);
    if (open)
        ask_worker(devices, TRUE);
    else
        devices->closing = g_timeout_add_seconds(LINGER_SECONDS, close_now, devices);
}

gboolean cw_devices_are_settled(CwDevices *devices)
{
    return g_atomic_int_get(&devices->jobs) == 0;
}

void cw_devices_play(CwDevices *devices, const guint8 sounds[CW_N_SOUND_SLOTS])
{
    static const guint8 none[CW_N_SOUND_SLOTS];
    cw_mixer_play(devices->mixer, sounds ? sounds : none);
}

void cw_devices_poll(CwDevices *devices, CwControls *controls)
{
    if (!G_TRYLOCK(sdl))
        return;
    guint32 down = devices->pads ? cw_gamepads_read(devices->pads) : 0;
    G_UNLOCK(sdl);

    guint32 changed = down ^ devices->pad_commands;
    devices->pad_commands = down;
    /* Backwards, so that fire is down before a direction that came with it. */
    for (CwCommand command = CW_N_COMMANDS; command-- > 0;) {
        if (changed & down & 1U << command)
            cw_controls_press(controls, CW_SOURCE_PAD + command, command);
        else if (changed & 1U << command)
            cw_controls_release(controls, CW_SOURCE_PAD + command);
    }
}
