/* Colours, the sums of grids, and nearest spellings. */
#include "tests/bdcff/tests.h"

static guint32 rgb_of(const char *word)
{
    CwColour colour = 0;
    g_assert_true(cw_colour_parse(word, -1, &colour));
    return cw_colour_to_rgb(colour);
}

static void test_colour_words(void)
{
    static const char *const words[][2] = {
        {"lightBLUE", "LightBlue"}, {"Lt.Green", "LightGreen"},
        {"A0b1C2", "#a0b1c2"},      {"#000001", "#000001"},
        {"ATARI0F", "Atari0f"},     {"c64dtv9a", "C64DTV9a"},
        {"Pink", "#e6a0a4"},        {"Atari1", NULL},
        {"#12345g", NULL},          {"", NULL},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
        CwColour colour = 0;
        g_autofree char *written =
            cw_colour_parse(words[i][0], -1, &colour) ? cw_colour_format(colour) : NULL;
        g_assert_cmpstr(written, ==, words[i][1]);
    }
}

static void test_colour_values(void)
{
    g_assert_cmphex(rgb_of("White"), ==, 0xffffff);
    g_assert_cmphex(rgb_of("#123456"), ==, 0x123456);
    g_assert_cmphex(rgb_of("Atari00"), ==, 0);
    g_assert_cmphex(rgb_of("C64DTV05"), ==, 0x555555);
    guint32 red = rgb_of("Atari34");
    guint32 blue = rgb_of("Atari84");
    g_assert_cmpuint(red >> 16, >, 2 * (red & 0xff));
    g_assert_cmpuint(blue & 0xff, >, 2 * (blue >> 16));
}

/* The sum as RFC 1950 defines it, reduced at every step. */
static void test_checksum(void)
{
    g_autoptr(CwGrid) grid = cw_grid_new(CW_MAX_SIDE, CW_MAX_SIDE, CW_ELEMENT_WALL);
    cw_grid_set(grid, 1, 0, CW_ELEMENT_BOULDER | CW_ELEMENT_MARK);
    guint32 low = 1;
    guint32 high = 0;
    for (int i = 0; i < cw_grid_count(grid); i++) {
        low = (low + (i == 1 ? 0 : 'w')) % 65521;
        high = (high + low) % 65521;
    }
    g_assert_cmphex((guint32)cw_grid_checksum(grid), ==, high << 16 | low);
}

static void test_hash(void)
{
    g_autoptr(CwGrid) grid = cw_grid_new(2, 1, CW_ELEMENT_BOULDER);
    cw_grid_set(grid, 1, 0, CW_ELEMENT_BOULDER | CW_ELEMENT_MARK);
    guint32 first = (2166136261U ^ g_str_hash("BOULDER")) * 16777619U;
    guint32 both = (first ^ g_str_hash("SCANN_BOULDER")) * 16777619U;
    g_assert_cmphex(cw_grid_hash(grid), ==, both);
}

static void test_spelling(void)
{
    static const struct {
        const char *typed;
        const char *nearest;
        guint slips;
    } cases[] = {
        {"cavetime", "CaveTime", 0},    {"CaveTme", "CaveTime", 1}, {"CvaeDelay", "CaveDelay", 1},
        {"CaveDeelai", "CaveDelay", 2}, {"Gravitation", NULL},      {"", NULL},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        CwSpelling spelling = cw_spelling_begin(cases[i].typed, -1);
        cw_spelling_consider(&spelling, "CaveDelay");
        cw_spelling_consider(&spelling, "CaveTime");
        g_assert_cmpstr(spelling.nearest, ==, cases[i].nearest);
        g_assert_true(spelling.nearest == NULL || spelling.slips == cases[i].slips);
    }
}

void add_value_tests(void)
{
    g_test_add_func("/colour/words", test_colour_words);
    g_test_add_func("/colour/values", test_colour_values);
    g_test_add_func("/grid/checksum", test_checksum);
    g_test_add_func("/grid/hash", test_hash);
    g_test_add_func("/spelling/nearest", test_spelling);
}
