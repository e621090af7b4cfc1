/* Parts of the search, each on its own. */
#include "tests/solver/tests.h"
#include "validate/solver/moves/macros.h"
#include "validate/solver/search/departure.h"
#include "validate/solver/search/revision.h"

enum { SEEDS = 10, RUN_FRAMES = 20000 };

/* A worker's equipment, with the player just born. */
typedef struct {
    CwPack *pack;
    CwSolveOptions options;
    CwJob job;
    CwMeter meter;
    CwDice dice;
    CwEra *era;
    CwTactics tactics;
    GByteArray *line;
} Rig;

static Rig *rig_new(const char *keys, const char *map, int seed)
{
    Rig *rig = g_new(Rig, 1);
    *rig = (Rig){.pack = make_pack(keys, map), .options = TEST_OPTIONS, .dice = {seed}};
    cw_job_init(&rig->job, &rig->options);
    rig->job.cave = cw_pack_get_cave(rig->pack, 0);
    rig->job.level = 1;
    g_autoptr(CwState) start = cw_job_new_start(&rig->job, 0);
    rig->meter = cw_meter_start(&rig->job, start);
    rig->era = cw_era_new(&rig->meter, &rig->dice, 0, rig->options.memory);
    rig->tactics = cw_era_draw_tactics(rig->era);
    rig->line = cw_depart_afresh(rig->era);
    cw_era_replay(rig->era, rig->line);
    return rig;
}

static void rig_free(Rig *rig)
{
    g_byte_array_unref(rig->line);
    cw_era_free(rig->era);
    cw_job_clear(&rig->job);
    cw_pack_unref(rig->pack);
    g_free(rig);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rig, rig_free)

/* Revises the rig's line, and leaves the era's state at its end. */
static gboolean revise(Rig *rig)
{
    CwTactics judge = cw_judge_get_tactics(CW_JUDGE_STANDARD);
    gboolean has_won = cw_revise(rig->era->runner, &rig->tactics, &judge, rig->line,
                                 rig->era->opening, RUN_FRAMES);
    cw_era_replay(rig->era, rig->line);
    return has_won;
}

static void test_a_revised_line_that_is_said_to_win_does(void)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Rig) rig = rig_new("DiamondsRequired=3\n", "P..r..d|.r.d.r.|d..r..X|", seed);
        g_assert_true(revise(rig));
        g_assert_cmpint(cw_state_get_fate(rig->era->state), ==, CW_FATE_WON);
    }
}

static void test_a_revision_that_cannot_win_keeps_its_gains(void)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Rig) rig = rig_new("DiamondsRequired=3\n", "P...dWd|.....WW|d.....X|", seed);
        g_assert_false(revise(rig));
        g_assert_cmpint(cw_state_get_fate(rig->era->state), ==, CW_FATE_ALIVE);
        g_assert_cmpint(cw_state_get_variables(rig->era->state)->diamonds, ==, 2);
    }
}

static void test_a_rock_is_hauled_over_its_goal(void)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Rig) rig =
            rig_new("PushingBoulderProb=1\n", "P.........|..r.......|..........|.........X|", seed);
        CwWalker *walker = rig->era->runner->walker;
        const CwChart *chart = walker->view->chart;
        walker->appraisal->tactics = &rig->tactics;
        cw_walker_begin(walker, rig->era->state);
        int spot = cw_macros_haul(walker, cw_chart_spot(chart, (CwPoint){8, 3}));
        g_assert_cmpint(spot, ==, cw_chart_spot(chart, (CwPoint){8, 2}));
        g_assert_cmpint(cw_state_get_element(walker->state, 8, 2), ==, CW_ELEMENT_BOULDER);
    }
}

void add_run_tests(void)
{
    g_test_add_func("/solver/runs/a-revised-line-that-is-said-to-win-does",
                    test_a_revised_line_that_is_said_to_win_does);
    g_test_add_func("/solver/runs/a-revision-that-cannot-win-keeps-its-gains",
                    test_a_revision_that_cannot_win_keeps_its_gains);
    g_test_add_func("/solver/runs/a-rock-is-hauled-over-its-goal",
                    test_a_rock_is_hauled_over_its_goal);
}
