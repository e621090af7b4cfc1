/* Checking and solving in the background, with no screen. */
#include "editor/background/prover.h"
#include "editor/model/cave-list.h"
#include "tests/window/fixtures.h"

enum { PROVEN, OPEN, SHUT };

typedef struct {
    CwDocument *document;
    CwContext *context;
    CwChecker *checker;
    CwProver *prover;
    int checks;
    char *summary;
} Bench;

static void count_check(Bench *bench)
{
    bench->checks++;
}

static void note_summary(Bench *bench, const char *summary)
{
    bench->summary = g_strdup(summary);
}

static void set_up(Bench *bench, gconstpointer when_idle)
{
    g_autoptr(CwPack) pack = cw_pack_new_from_text(corridors, NULL);
    bench->document = cw_document_new(pack);
    bench->context = cw_context_new(bench->document);
    bench->checker = cw_checker_new(bench->context);
    bench->prover = cw_prover_new(bench->context, bench->checker);
    g_object_set(bench->prover, "when-idle", when_idle != NULL, NULL);
    g_signal_connect_swapped(bench->checker, "checked", G_CALLBACK(count_check), bench);
    g_signal_connect_swapped(bench->prover, "finished", G_CALLBACK(note_summary), bench);
    WAIT_FOR(!cw_checker_is_busy(bench->checker));
}

static void tear_down(Bench *bench, gconstpointer)
{
    g_object_unref(bench->prover);
    g_object_unref(bench->checker);
    g_object_unref(bench->context);
    g_object_unref(bench->document);
    g_free(bench->summary);
}

static CwStanding standing_of(Bench *bench, guint cave)
{
    return cw_prover_get_standing(bench->prover, cave, 1);
}

static guint count_replays(Bench *bench, guint cave)
{
    return cw_pack_get_cave(cw_document_get_pack(bench->document), cave)->replays->len;
}

static void test_badges_follow_edits(Bench *bench, gconstpointer)
{
    g_assert_cmpint(bench->checks, ==, 3);
    g_assert_cmpint(standing_of(bench, PROVEN), ==, CW_STANDING_PROVEN);
    g_assert_cmpint(standing_of(bench, OPEN), ==, CW_STANDING_UNPROVEN);

    paint(bench->context, 4, 1, CW_ELEMENT_STEEL);
    g_assert_null(cw_checker_get_result(bench->checker, PROVEN));
    g_assert_nonnull(cw_checker_get_latest(bench->checker, PROVEN));
    WAIT_FOR(!cw_checker_is_busy(bench->checker));
    g_assert_cmpint(standing_of(bench, PROVEN), ==, CW_STANDING_BROKEN);
    g_assert_cmpint(bench->checks, ==, 4);

    cw_document_undo(bench->document);
    WAIT_FOR(!cw_checker_is_busy(bench->checker));
    g_assert_cmpint(standing_of(bench, PROVEN), ==, CW_STANDING_PROVEN);
}

static void test_verdicts_move_with_their_caves(Bench *bench, gconstpointer)
{
    paint(bench->context, 2, 2, CW_ELEMENT_WALL);
    cw_context_move_caves(bench->context, 3);
    WAIT_FOR(!cw_checker_is_busy(bench->checker));
    g_assert_cmpstr(cw_checker_get_result(bench->checker, 0)->name, ==, "Open");
    g_assert_cmpint(standing_of(bench, 2), ==, CW_STANDING_PROVEN);

    paint(bench->context, 3, 2, CW_ELEMENT_WALL);
    cw_context_delete_caves(bench->context);
    WAIT_FOR(!cw_checker_is_busy(bench->checker));
    g_assert_cmpstr(cw_checker_get_result(bench->checker, 1)->name, ==, "Shut");
}

static void test_solves_what_is_asked(Bench *bench, gconstpointer)
{
    for (guint cave = PROVEN; cave <= SHUT; cave++)
        cw_prover_ask(bench->prover, cave, CW_ALL_LEVELS);
    g_assert_true(cw_prover_is_busy(bench->prover, NULL));
    WAIT_FOR(bench->summary && !cw_checker_is_busy(bench->checker));

    g_assert_nonnull(strstr(bench->summary, "5 levels are still unproven"));
    g_assert_cmpint(standing_of(bench, OPEN), ==, CW_STANDING_PROVEN);
    g_assert_cmpint(standing_of(bench, SHUT), ==, CW_STANDING_IMPOSSIBLE);
    g_assert_cmpuint(count_replays(bench, PROVEN), ==, 1);
    g_assert_cmpuint(count_replays(bench, OPEN), ==, 1);
    cw_document_undo(bench->document);
    g_assert_false(cw_document_is_modified(bench->document));
}

static void test_wins_keep_out_of_the_way_of_undo(Bench *bench, gconstpointer)
{
    cw_prover_ask(bench->prover, OPEN, CW_ALL_LEVELS);
    paint(bench->context, 2, 2, CW_ELEMENT_WALL);
    cw_document_undo(bench->document);
    WAIT_FOR(bench->summary);
    g_assert_nonnull(strstr(bench->summary, "Solve again"));
    g_assert_cmpint(standing_of(bench, OPEN), ==, CW_STANDING_SOLVED);
    g_assert_nonnull(cw_document_get_redo_label(bench->document));

    g_clear_pointer(&bench->summary, g_free);
    cw_prover_ask(bench->prover, OPEN, CW_ALL_LEVELS);
    cw_document_redo(bench->document);
    WAIT_FOR(bench->summary);
    g_assert_cmpstr(bench->summary, ==, "The solver has added 1 win.");
    g_assert_cmpuint(count_replays(bench, OPEN), ==, 1);
}

static void test_wins_are_one_step(Bench *bench, gconstpointer)
{
    cw_context_show_cave(bench->context, OPEN);
    cw_context_duplicate_caves(bench->context);
    cw_document_mark_saved(bench->document);
    cw_prover_ask(bench->prover, OPEN, CW_ALL_LEVELS);
    cw_prover_ask(bench->prover, OPEN + 1, CW_ALL_LEVELS);
    WAIT_FOR(bench->summary);
    g_assert_cmpstr(bench->summary, ==, "The solver has added 2 wins.");

    cw_context_show_cave(bench->context, PROVEN);
    cw_document_undo(bench->document);
    g_assert_false(cw_document_is_modified(bench->document));
    g_assert_cmpuint(cw_context_get_cave_index(bench->context), ==, PROVEN);
}

static void test_cancels(Bench *bench, gconstpointer)
{
    cw_prover_ask(bench->prover, OPEN, CW_ALL_LEVELS);
    cw_prover_cancel(bench->prover);
    g_assert_false(cw_prover_is_busy(bench->prover, NULL));

    cw_prover_ask(bench->prover, SHUT, CW_ALL_LEVELS);
    WAIT_FOR(bench->summary);
    g_assert_cmpuint(count_replays(bench, OPEN), ==, 0);
}

static void test_unasked_win_waits_for_an_edit(Bench *bench, gconstpointer)
{
    cw_context_show_cave(bench->context, OPEN);
    WAIT_FOR(standing_of(bench, OPEN) == CW_STANDING_SOLVED);
    g_assert_false(cw_document_is_modified(bench->document));

    paint(bench->context, 6, 2, CW_ELEMENT_WALL);
    WAIT_FOR(standing_of(bench, OPEN) == CW_STANDING_PROVEN);
    g_assert_cmpuint(count_replays(bench, OPEN), ==, 1);

    /* The win is no step of its own. */
    cw_document_undo(bench->document);
    g_assert_false(cw_document_is_modified(bench->document));
}

int main(int argc, char **argv)
{
    char *home = enter_new_home();
    g_test_init(&argc, &argv, NULL);
    g_test_add("/checker/badges-follow-edits", Bench, NULL, set_up, test_badges_follow_edits,
               tear_down);
    g_test_add("/checker/verdicts-move-with-their-caves", Bench, NULL, set_up,
               test_verdicts_move_with_their_caves, tear_down);
    g_test_add("/prover/solves-what-is-asked", Bench, NULL, set_up, test_solves_what_is_asked,
               tear_down);
    g_test_add("/prover/wins-keep-out-of-the-way-of-undo", Bench, NULL, set_up,
               test_wins_keep_out_of_the_way_of_undo, tear_down);
    g_test_add("/prover/wins-are-one-step", Bench, NULL, set_up, test_wins_are_one_step, tear_down);
    g_test_add("/prover/cancels", Bench, NULL, set_up, test_cancels, tear_down);
    g_test_add("/prover/unasked-win-waits-for-an-edit", Bench, "when idle", set_up,
               test_unasked_win_waits_for_an_edit, tear_down);
    int status = g_test_run();
    leave_home(home);
    return status;
}
