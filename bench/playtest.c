/* Times playtesting through a real window: the wait for control, seeking, keeping a win, badges
 * after an edit, and the cave's clock against the wall's. */
#include "tests/play/rig.h"

#include "editor/model/cave-settings.h"

#include <stdlib.h>

enum { RUN_FRAMES = 10000, SOLUTION_FRAMES = 1000, ROUNDS = 30, SEEKS = 300 };

typedef struct {
    double ms[SEEKS];
    int count;
    gint64 start_us;
} Laps;

static void begin_lap(Laps *laps)
{
    laps->start_us = g_get_monotonic_time();
}

static void end_lap(Laps *laps)
{
    laps->ms[laps->count++] = (double)(g_get_monotonic_time() - laps->start_us) / 1000;
}

static int compare_laps(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void report(const char *what, Laps *laps)
{
    qsort(laps->ms, laps->count, sizeof *laps->ms, compare_laps);
    g_print("  %-44s median %7.2f ms, worst %7.2f ms\n", what, laps->ms[laps->count / 2],
            laps->ms[laps->count - 1]);
}

/* Boulders, flies and amoeba everywhere, and along the top a safe way to the exit. */
static CwPack *make_pack(int width, int height, const char *timing)
{
    g_autofree char *cave = g_strdup_printf(
        "[cave]\nSize=%d %d\nCaveTime=9999\nCaveMaxTime=9999\nDiamondsRequired=1\n"
        "CaveScheduling=%s\nCaveDelay=6\nRandomFill=SPACE 90 BOULDER 40 DIAMOND 16 FIREFLYl 3\n"
        "[objects]\nFillRect=0 0 9 2 STEELWALL DIRT\nPoint=1 1 INBOX\nPoint=4 1 DIAMOND\n"
        "Point=8 1 OUTBOX\nPoint=20 12 AMOEBA\n[/objects]\n[/cave]\n",
        width, height, timing);
    CwPack *pack = sample_pack(cave);
    for (int level = 1; level <= CW_N_LEVELS; level++) {
        g_autoptr(CwPack) before = pack;
        g_autoptr(CwReplay) win = cw_replay_new(level, 0);
        cw_replay_append(win, CW_INPUT_NONE, SOLUTION_FRAMES);
        cw_replay_append(win, CW_DIRECTION_RIGHT, 7);
        pack = cw_pack_add_replay(before, 0, win, NULL);
    }
    return pack;
}

static void time_start(Rig *rig)
{
    Laps control = {};
    Laps picture = {};
    for (int i = 0; i < ROUNDS; i++) {
        begin_lap(&control);
        begin_lap(&picture);
        tap_key(rig->window, "<Control>t");
        end_lap(&control);
        wait_for_drawing(rig->canvas);
        end_lap(&picture);
        tap_key(rig->window, "Escape");
        wait_for_drawing(rig->canvas);
    }
    report("Ctrl+T, until keys are obeyed", &control);
    report("Ctrl+T, until the cave is drawn", &picture);
}

static void time_seeks(Rig *rig)
{
    CwPlaytest *playtest = cw_play_get_playtest(rig->play);
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    g_autoptr(CwReplay) run = cw_replay_new(1, 0);
    cw_replay_append(run, CW_INPUT_NONE, RUN_FRAMES);
    cw_playtest_watch(playtest, run);
    cw_playtest_seek(playtest, RUN_FRAMES);
    wait_for_drawing(rig->canvas);

    Laps seeks = {};
    Laps steps = {};
    for (int i = 0; i < SEEKS; i++) {
        begin_lap(&seeks);
        cw_playtest_seek(playtest, g_rand_int_range(chance, 0, RUN_FRAMES));
        end_lap(&seeks);
    }
    cw_playtest_seek(playtest, RUN_FRAMES);
    for (int i = 0; i < SEEKS; i++) {
        begin_lap(&steps);
        cw_playtest_obey(playtest, CW_COMMAND_STEP_BACK);
        end_lap(&steps);
    }
    report("Any seek in a run of 10,000 frames", &seeks);
    report("One frame back", &steps);
    g_print("  %-44s %.1f MiB\n", "Snapshots of that run",
            (double)cw_timeline_get_memory(rig->view->timeline) / (1 << 20));
    cw_playtest_stop(playtest);
}

static void note_fate(CwWinFate fate, gpointer data)
{
    *(CwWinFate *)data = fate;
}

static void time_keeping(Rig *rig)
{
    g_autoptr(CwReplay) win = cw_replay_new(1, 0);
    cw_replay_append(win, CW_INPUT_NONE, RUN_FRAMES);
    cw_replay_append(win, CW_DIRECTION_RIGHT, 7);
    CwWinFate fate = CW_FATE_PENDING;
    Laps control = {};
    Laps kept = {};
    begin_lap(&control);
    begin_lap(&kept);
    cw_context_keep_win(rig->context, 0, win, "me", note_fate, &fate);
    end_lap(&control);
    RUN_UNTIL(fate != CW_FATE_PENDING);
    end_lap(&kept);
    g_assert_cmpint(fate, ==, CW_FATE_KEPT);
    report("A win after that run, until keys are obeyed", &control);
    report("A win after that run, until it is kept", &kept);
    cw_document_undo(rig->document);
}

static void time_badges(Rig *rig)
{
    Laps laps = {};
    for (int i = 0; i < ROUNDS; i++) {
        begin_lap(&laps);
        cw_context_set_value(rig->context, cw_cave_attribute("diamonds_required"), 0, 2 - i % 2);
        RUN_UNTIL(cw_checker_get_result(rig->checker, 0));
        end_lap(&laps);
    }
    report("An edit, until five solutions are judged", &laps);
}

static void time_clock(Rig *rig)
{
    tap_key(rig->window, "<Control>t");
    wait_for_drawing(rig->canvas);
    tap_key(rig->window, "space");
    const CwVariables *variables =
        cw_state_get_variables(cw_timeline_get_state(rig->view->timeline));
    RUN_UNTIL(variables->frame > rig->view->birth_frame + 1);

    gint64 start_us = g_get_monotonic_time();
    int start_ms = variables->time_played_ms;
    RUN_UNTIL(variables->time_played_ms >= start_ms + G_TIME_SPAN_MINUTE / 1000);
    double real_ms = (double)(g_get_monotonic_time() - start_us) / 1000;
    int cave_ms = variables->time_played_ms - start_ms;
    g_print("  %-44s %d ms took %.0f ms: %+.3f%%\n", "A minute of the cave's clock", cave_ms,
            real_ms, 100 * (real_ms - cave_ms) / cave_ms);
}

static void measure(int width, int height, const char *timing)
{
    g_autoptr(CwPack) pack = make_pack(width, height, timing);
    g_autoptr(Rig) rig = rig_new(pack);
    g_print("%d x %d cells\n", width, height);
    time_start(rig);
    time_seeks(rig);
    time_keeping(rig);
    if (width * height <= 40 * 22) {
        time_badges(rig);
        time_clock(rig);
    }
}

int main(void)
{
    g_setenv("GSETTINGS_SCHEMA_DIR", SCHEMA_DIR, TRUE);
    rig_set_up_display();
    measure(40, 22, "bd1");
    /* A C64 would take most of a minute over each frame. */
    measure(512, 512, "ms");
    return 0;
}
