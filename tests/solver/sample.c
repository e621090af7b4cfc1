#include "tests/solver/tests.h"

CwPack *make_pack(const char *keys, const char *map)
{
    g_auto(GStrv) rows = g_strsplit(map, "|", -1);
    guint height = g_strv_length(rows) - 1;
    gsize width = strlen(rows[0]);
    g_autofree char *steel = g_strnfill(width + 2, 'W');
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "[BDCFF]\nVersion=0.5\n[game]\n[cave]\nSize=%zu %u\n%s[map]\n%s\n",
                    width + 2, height + 2, keys, steel);
    for (guint y = 0; y < height; y++)
        g_string_append_printf(text, "W%sW\n", rows[y]);
    g_string_append_printf(text, "%s\n[/map]\n[/cave]\n[/game]\n[/BDCFF]\n", steel);

    g_autoptr(GError) error = NULL;
    CwPack *pack = cw_pack_new_from_text(text->str, &error);
    g_assert_no_error(error);
    g_assert_true(cw_pack_get_cave(pack, 0)->readable);
    return pack;
}

CwSolution *solve(const CwPack *pack, const GPtrArray *starts, CwSolveOptions options)
{
    const CwCave *cave = cw_pack_get_cave(pack, 0);
    CwSolution *solution = cw_solve_level(cave, 1, starts, &options);
    g_assert_cmpint(solution->result == CW_SOLVE_SOLVED, ==, solution->replay != NULL);
    g_assert_cmpint(solution->result == CW_SOLVE_SOLVED, ==, solution->reason == NULL);
    if (solution->replay) {
        CwRun run = cw_replay_play(solution->replay, cave, NULL, NULL);
        g_assert_cmpint(run.outcome, ==, CW_OUTCOME_EXITED);
        g_assert_cmpint(run.score, ==, solution->replay->score);
        g_assert_cmpint(run.end.frame, ==, cw_replay_count_frames(solution->replay));
    }
    return solution;
}
