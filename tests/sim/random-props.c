/* Playing whatever the lines of props can say. */
#include "tests/sim/sketch.h"

#include "bdcff/pack.h"
#include "sim/props.h"

#define TWO_LINKED_ROOMS                                \
    "[BDCFF]\n[cave]\nSize=12 8\nInitialBorder=SPACE\n" \
    "Room=a 0 0 5 3\nRoom=b 4 2 11 7\nLink=a up b\nLink=b right a\n"

static const char *one_of(GRand *rand, const char *const *words, int count)
{
    return words[g_rand_int_range(rand, 0, count)];
}

static void add_random_prop(GRand *rand, GString *lines, int index)
{
    static const char *const options[] = {
        "takable",  "takable",   "colour:Red", "on:n0",           "on:n1",
        "fears:n2", "guards:n3", "home:b",     "pace:1",          "sees:Red",
        "area:3,2", "frames:3",  "facing:up",  "works:creatures", "text:a\\tb\\040"};
    g_string_append_printf(lines, "Prop=n%d %s %d %d", index,
                           cw_prop_kinds[g_rand_int_range(rand, 0, CW_N_PROP_KINDS)].name,
                           g_rand_int_range(rand, 0, 6), g_rand_int_range(rand, 0, 3));
    for (int i = 0; i < 2; i++)
        g_string_append_printf(lines, " %s", one_of(rand, options, G_N_ELEMENTS(options)));
    g_string_append_printf(lines, "\nWire=n%d n%d\n", g_rand_int_range(rand, 0, 30), index);
}

static void assert_props_are_sound(const CwState *state)
{
    const CwPropState *props = cw_state_peek_props(state);
    for (guint i = 0; i < cw_state_get_props(state)->props->len; i++) {
        g_assert_true(cw_box_contains((CwBox){0, 0, 11, 7}, props[i].cell));
        g_assert_true(props[i].carrier == CW_NO_INDEX || cw_state_prop_is_takable(state, (int)i));
    }
}

/* The editor plays caves with faulty lines too, so these are left in. */
static void test_random_props_play(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(4);
    for (int round = 0; round < 300 && !g_test_failed(); round++) {
        g_autoptr(GString) lines = g_string_new(TWO_LINKED_ROOMS);
        for (int i = 0; i < 30; i++)
            add_random_prop(rand, lines, i);
        g_string_append(lines, "[objects]\nPoint=1 1 GUY\n[/objects]\n[/cave]\n");
        g_autoptr(CwPack) pack = cw_pack_new_from_text(lines->str, NULL);
        g_autoptr(CwState) state =
            cw_state_new(cw_pack_get_cave(pack, 0), 1, round, CW_START_DEFAULT);
        for (int frame = 0; frame < 150; frame++) {
            cw_state_step(state, g_rand_int_range(rand, 0, CW_N_DIRECTIONS) |
                                     (g_rand_int_range(rand, 0, 4) == 0 ? CW_INPUT_FIRE : 0));
            assert_props_are_sound(state);
        }
    }
}

void add_random_prop_tests(void)
{
    g_test_add_func("/props/random-props-play", test_random_props_play);
}
