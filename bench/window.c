/* How long the whole window takes: from starting the process to a drawn cave, and for each frame of
 * scrolling and paging through 1,000 caves, which are those of the pack again and again.
 * Run it as `xvfb-run -s '-screen 0 1280x720x24' ./dev bench window [PACK]`. */
#include "editor/window/window.h"
#include "bench/stopwatch.h"
#include "editor/app/application.h"
#include "editor/model/cave-list.h"
#include "editor/panels/cave-strip.h"
#include "editor/widgets/helpers.h"

#include <sys/resource.h>
#include <time.h>

enum { LAUNCHES = 5, CAVES = 1000, FRAMES = 200, SCROLL_STEP = 60, IDLE_SECONDS = 2 };

static double read_ms(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static void note(gboolean *happened)
{
    *happened = TRUE;
}

/* Returns once the X server has the window's next frame. */
static void draw_frame(gpointer window)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
    gboolean painted = FALSE;
    gulong handler = g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(note), &painted);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    while (!painted)
        g_main_context_iteration(NULL, TRUE);
    g_signal_handler_disconnect(clock, handler);
    gdk_display_sync(gtk_widget_get_display(window));
}

static gboolean note_drawing(gboolean *drawn)
{
    note(drawn);
    return GDK_EVENT_PROPAGATE;
}

static CwWindow *open_window(GApplication *application, const char *path)
{
    static gboolean drawn;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_application_open(application, &file, 1, "");
    CwWindow *window = gtk_application_get_windows(GTK_APPLICATION(application))->data;
    g_signal_connect_swapped(cw_window_get_canvas(window), "draw", G_CALLBACK(note_drawing),
                             &drawn);
    while (!drawn)
        g_main_context_iteration(NULL, TRUE);
    gdk_display_sync(gdk_display_get_default());
    return window;
}

static void measure_launch(const char *program, const char *path)
{
    const char *command[] = {program, path, "--launch", NULL};
    double seconds = time_best_of(LAUNCHES, run_command, command);
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    double cpu = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
                 (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
    g_print("launch to a drawn cave   %7.1f ms at best, %.1f ms of CPU on average\n", seconds * 1e3,
            cpu / LAUNCHES);
}

static void scroll(CwWindow *window)
{
    g_autoptr(GPtrArray) widgets = cw_widget_list_all(GTK_WIDGET(window));
    for (guint i = 0; i < widgets->len; i++) {
        if (CW_IS_CAVE_STRIP(widgets->pdata[i])) {
            GtkAdjustment *adjustment = gtk_scrollable_get_hadjustment(widgets->pdata[i]);
            gtk_adjustment_set_value(adjustment,
                                     gtk_adjustment_get_value(adjustment) + SCROLL_STEP);
        }
    }
}

static void turn_page(CwWindow *window)
{
    g_action_group_activate_action(G_ACTION_GROUP(window), "turn-page", g_variant_new_int32(1));
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The window's own thread is timed, since by the wall clock every frame lasts until the next. */
static void measure_frames(CwWindow *window, const char *name, void (*act)(CwWindow *window))
{
    double times[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        double start = read_ms(CLOCK_THREAD_CPUTIME_ID);
        act(window);
        draw_frame(window);
        times[frame] = read_ms(CLOCK_THREAD_CPUTIME_ID) - start;
    }
    qsort(times, FRAMES, sizeof times[0], compare_times);
    g_print("%-24s %7.1f ms median, %.1f ms at the 95th percentile\n", name, times[FRAMES / 2],
            times[FRAMES * 95 / 100]);
}

/* The CPU time of the whole process while nothing is done to it. */
static double idle(void)
{
    gboolean over = FALSE;
    double start = read_ms(CLOCK_PROCESS_CPUTIME_ID);
    g_timeout_add_once(IDLE_SECONDS * 1000, (GSourceOnceFunc)note, &over);
    while (!over)
        g_main_context_iteration(NULL, TRUE);
    return read_ms(CLOCK_PROCESS_CPUTIME_ID) - start;
}

int main(int argc, char **argv)
{
    const char *path = argc > 1 ? argv[1] : SAMPLES "/first-steps.bd";
    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
    g_setenv("XDG_DATA_HOME", g_get_tmp_dir(), TRUE);
    if (argc <= 2)
        measure_launch(argv[0], path);

    CwApplication *application = cw_application_new();
    g_application_register(G_APPLICATION(application), NULL, NULL);
    CwWindow *window = open_window(G_APPLICATION(application), path);
    if (argc > 2)
        return EXIT_SUCCESS;

    GSettings *settings = cw_application_get_settings(application);
    g_settings_set_boolean(settings, "animated", FALSE);
    g_settings_set_boolean(settings, "solve-when-idle", FALSE);
    idle();
    g_print("idle, animation off      %7.1f ms of CPU in %d s\n", idle(), IDLE_SECONDS);

    CwContext *context = cw_window_get_context(window);
    g_autoptr(CwPack) pack = cw_pack_ref(cw_context_get_pack(context));
    while (cw_pack_count_caves(cw_context_get_pack(context)) < CAVES)
        cw_context_insert_caves(context, pack);
    cw_context_show_cave(context, 0);
    measure_frames(window, "scrolling 1,000 caves", scroll);
    measure_frames(window, "change of cave", turn_page);
    gtk_widget_destroy(GTK_WIDGET(window));
    return EXIT_SUCCESS;
}
