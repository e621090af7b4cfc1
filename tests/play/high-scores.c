#include "tests/play/tests.h"

#include "editor/play/game/high-scores.h"

static char *path_of(const char *pack_text, const char *pack_path)
{
    g_autoptr(CwPack) pack = sample_pack(pack_text);
    return cw_high_scores_dup_path(pack, pack_path);
}

static gboolean enter(const char *path, const char *id, const char *name, int score)
{
    g_autofree char *own_id = g_strdup(id);
    g_autofree char *own_name = g_strdup(name);
    return cw_high_scores_enter(path, &(CwHighScore){own_name, score, own_id}, NULL);
}

static void test_best_ten_are_kept(void)
{
    static const char odd_name[] = " Zoë\n[High scores];=";
    g_autofree char *path = path_of("Name=Mine\n" CAVE("", CORRIDOR), NULL);
    for (int i = 1; i <= 12; i++) {
        g_autofree char *id = g_strdup_printf("game %d", i);
        g_assert_true(enter(path, id, id, 100 * i));
    }
    enter(path, "tie", "late", 1200);
    enter(path, "tie", odd_name, 1200);

    g_autoptr(GPtrArray) scores = cw_high_scores_load(path, NULL);
    CwHighScore **entries = (CwHighScore **)scores->pdata;
    g_assert_cmpuint(scores->len, ==, CW_N_HIGH_SCORES);
    g_assert_cmpstr(entries[0]->name, ==, "game 12");
    g_assert_cmpstr(entries[1]->name, ==, odd_name);
    g_assert_cmpint(entries[CW_N_HIGH_SCORES - 1]->score, ==, 400);
    test_remove_data_file(path);
}

static void test_file_follows_the_packs_name(void)
{
    g_autofree char *named = path_of("Name=../Mine\n" CAVE("", CORRIDOR), "a.bd");
    g_autofree char *edited = path_of("Name=../Mine\n" CAVE("", TRAP), "b.bd");
    g_autofree char *nameless = path_of(CAVE("", CORRIDOR), "a.bd");
    g_autofree char *other = path_of(CAVE("", CORRIDOR), "b.bd");
    g_assert_true(g_str_has_prefix(named, g_get_user_data_dir()));
    g_assert_cmpstr(named, ==, edited);
    g_assert_cmpstr(nameless, !=, other);
}

static void test_unreadable_file_is_left_alone(void)
{
    static const char *const texts[] = {"[High scores]\nVersion=2\n", "no key file"};
    g_autofree char *path = path_of(CAVE("", CORRIDOR), NULL);
    enter(path, "first", "me", 1);
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autofree char *kept = NULL;
        g_file_set_contents(path, texts[i], -1, NULL);
        g_assert_false(enter(path, "second", "me", 2));
        g_file_get_contents(path, &kept, NULL, NULL);
        g_assert_cmpstr(kept, ==, texts[i]);
    }
    test_remove_data_file(path);
}

void add_high_score_tests(void)
{
    g_test_add_func("/play/high-scores/best-ten", test_best_ten_are_kept);
    g_test_add_func("/play/high-scores/file", test_file_follows_the_packs_name);
    g_test_add_func("/play/high-scores/unreadable", test_unreadable_file_is_left_alone);
}
