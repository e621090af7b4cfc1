/* How long the canvas takes to answer: each action, with the repaint that it causes, until the X
 * server has the picture. Run it as `xvfb-run -s '-screen 0 1280x720x24' ./dev bench canvas`.
 * With --cpu it counts this process's CPU time, which a busy machine disturbs less. */
#include "editor/canvas/canvas.h"
#include "editor/model/cave-list.h"
#include "editor/model/cave-settings.h"
#include "editor/model/cave-shape.h"
#include "editor/model/tool.h"

#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 40, WINDOW_WIDTH = 1000, WINDOW_HEIGHT = 640 };

static clockid_t timer = CLOCK_MONOTONIC;

typedef struct {
    CwContext *context;
    GtkWidget *window;
    CwPoint size;
} Bench;

typedef struct {
    const char *name;
    const char *tool;
    void (*prepare)(const Bench *bench, int round); /* not timed */
    void (*act)(const Bench *bench, int round);
} Action;

static double now_ms(void)
{
    struct timespec time;
    clock_gettime(timer, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

/* Waiting for the frame clock would measure the refresh rate. */
static void repaint(const Bench *bench)
{
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    gdk_window_process_updates(gtk_widget_get_window(bench->window), TRUE);
    G_GNUC_END_IGNORE_DEPRECATIONS
    gdk_display_sync(gtk_widget_get_display(bench->window));
}

/* Down the cave's diagonal. */
static CwPoint choose_cell(const Bench *bench, int round)
{
    return (CwPoint){2 + (bench->size.x - 4) * round / ROUNDS,
                     2 + (bench->size.y - 4) * round / ROUNDS};
}

static void press_once(const Bench *bench, int round)
{
    if (round == 0)
        cw_context_press(bench->context, (CwPoint){1, 1}, 0);
}

static void drag(const Bench *bench, int round)
{
    cw_context_drag(bench->context,
                    cw_point_add(choose_cell(bench, round), (CwPoint){round % 2, 0}), 0);
}

static void draw_stroke(const Bench *bench, int round)
{
    cw_context_set_element(bench->context, CW_HAND_DRAWING,
                           round % 2 ? CW_ELEMENT_WALL : CW_ELEMENT_SPACE);
    CwPoint cell = choose_cell(bench, round);
    cw_context_press(bench->context, cell, 0);
    cw_context_drag(bench->context, (CwPoint){bench->size.x - cell.x, cell.y}, 0);
}

static void release(const Bench *bench, [[maybe_unused]] int round)
{
    cw_context_release(bench->context);
}

static void undo(const Bench *bench, [[maybe_unused]] int round)
{
    cw_document_undo(cw_context_get_document(bench->context));
}

static void change_cave(const Bench *bench, int round)
{
    cw_context_show_cave(bench->context, round % 2);
}

static const Action actions[] = {
    {"pencil step", "pencil", press_once, drag},
    {"rectangle step", "box", press_once, drag},
    {"maze step", "maze", press_once, drag},
    {"end of stroke", "pencil", draw_stroke, release},
    {"undo", "pencil", NULL, undo},
    {"change of cave", "pencil", NULL, change_cave},
};

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void measure(const Bench *bench, const char *kind, const Action *action)
{
    double times[ROUNDS];
    cw_context_set_tool(bench->context, cw_tool_find(action->tool));
    for (int round = 0; round < ROUNDS; round++) {
        if (action->prepare)
            action->prepare(bench, round);
        repaint(bench);
        double start = now_ms();
        action->act(bench, round);
        repaint(bench);
        times[round] = now_ms() - start;
    }
    cw_context_cancel(bench->context);
    qsort(times, ROUNDS, sizeof times[0], compare_times);
    g_print("%3d x %-3d %-8s %-15s median %6.2f ms, worst %6.2f ms\n", bench->size.x, bench->size.y,
            kind, action->name, times[ROUNDS / 2], times[ROUNDS - 1]);
}

/* Two caves with a random fill, in colours of their own; the second is shown. */
static CwContext *new_context(CwPoint size, gboolean with_maps)
{
    g_autoptr(CwPack) pack = cw_pack_new_starter();
    g_autoptr(CwDocument) document = cw_document_new(pack);
    CwContext *context = cw_context_new(document);
    for (int i = 0; i < 2; i++) {
        cw_context_add_object_cave(context);
        cw_context_resize_cave(context, cw_box_at((CwPoint){0, 0}, size.x, size.y));
        cw_context_reroll(context);
        cw_context_randomise_colours(context, CW_PALETTE_RGB);
        if (with_maps)
            cw_context_flatten_cave(context);
    }
    cw_context_show_cave(context, 0);
    cw_context_delete_caves(context);
    cw_context_show_cave(context, 1);
    return context;
}

static gboolean note_draw(gboolean *drawn)
{
    *drawn = TRUE;
    return GDK_EVENT_PROPAGATE;
}

static void measure_all(CwPoint size, gboolean with_maps)
{
    g_autoptr(CwContext) context = new_context(size, with_maps);
    Bench bench = {context, gtk_window_new(GTK_WINDOW_TOPLEVEL), size};
    GtkWidget *canvas = cw_canvas_new(context);
    gboolean drawn = FALSE;
    g_signal_connect_swapped(canvas, "draw", G_CALLBACK(note_draw), &drawn);
    gtk_container_add(GTK_CONTAINER(bench.window), canvas);
    gtk_window_set_default_size(GTK_WINDOW(bench.window), WINDOW_WIDTH, WINDOW_HEIGHT);
    gtk_widget_show_all(bench.window);
    while (!drawn)
        g_main_context_iteration(NULL, TRUE);

    for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
        measure(&bench, with_maps ? "map" : "objects", &actions[i]);
    gtk_widget_destroy(bench.window);
}

int main(int argc, char **argv)
{
    static const CwPoint sizes[] = {{40, 22}, {512, 512}};
    gtk_init(&argc, &argv);
    if (argc > 1 && g_str_equal(argv[1], "--cpu"))
        timer = CLOCK_PROCESS_CPUTIME_ID;
    g_random_set_seed(1);
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        measure_all(sizes[i], TRUE);
        measure_all(sizes[i], FALSE);
    }
    return EXIT_SUCCESS;
}
