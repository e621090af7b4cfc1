/* Rooms, carried things and creatures. */
#include "tests/sim/sketch.h"

#include "sim/props.h"

#define TWO_ROOMS "Room=a 0 0 2 1;Room=b 4 0 6 1;"
#define HALL "p       W/WWWWWWWWW"

static const Example examples[] = {
    {"/props/link/leads-to-the-opposite-side", TWO_ROOMS "Link=a right b", "..pW.../...W...", "r",
     ".. Wp../...W..."},
    {"/props/link/keeps-the-place-along-the-side", TWO_ROOMS "Link=a up b", "..pW.../WWWW...", "u",
     ".. W.../WWWW..p"},
    {"/props/link/works-one-way", TWO_ROOMS "Link=a right b", "...Wp../...W...", "l",
     "...Wp../...W..."},
    {"/props/link/needs-a-cell-that-he-can-take", TWO_ROOMS "Link=a right b", "..pWw../...W...",
     "r", "..pWw../...W..."},
    {"/props/link/waits-for-the-frame-after-a-step", TWO_ROOMS "Link=a right b", ".p.W.../...W...",
     "r", ". pW.../...W..."},
    {"/props/gate/is-steel", "Prop=g GATE 2 0", "p...W", "r3", " pW.W"},
    {"/props/gate/opens-for-a-carried-key", "Prop=g GATE 3 0;Prop=k KEY 1 0", "p....W", "r4",
     "    pW"},
    {"/props/gate/ignores-another-colour", "Prop=g GATE 3 0;Prop=k KEY 1 0 colour:Red", "p....W",
     "r4", "  pW.W"},
    {"/props/gate/stays-open-for-good", "Prop=g GATE 3 0;Prop=k KEY 1 0", "p....W", "r2 l2",
     "p   .W"},
    {"/props/gate/is-held-open-by-its-input", "Prop=g GATE 3 0;Prop=s SENSOR 1 0;Wire=s g",
     "p....W", "r .", " p. .W"},
    {"/props/gate/shuts-again", "Prop=g GATE 3 0;Prop=s SENSOR 1 0;Wire=s g", "p....W", "r . l .",
     "p .W.W"},
    {"/props/gate/never-shuts-on-a-player", "Prop=g GATE 2 0;Prop=s SENSOR 1 0;Wire=s g", "p...W",
     "r . r .5", "  p.W"},
    {"/props/dragon/bites", "Prop=d DRAGON 1 0", "p.W/WWW", ".5", "**W/WWW"},
    {"/props/dragon/can-be-dodged", "Prop=d DRAGON 2 0", ".p.W/WWWW", ".4 l", "p .W/WWWW"},
};

static void assert_at(const CwState *state, int prop, int x, int y)
{
    g_assert_cmpint(cw_state_peek_props(state)[prop].cell.x, ==, x);
    g_assert_cmpint(cw_state_peek_props(state)[prop].cell.y, ==, y);
}

static void test_carrying(void)
{
    g_autoptr(CwState) state =
        sketch_run("Prop=k KEY 1 0;Prop=s SWORD 4 0;Prop=n SIGN 2 0", HALL, "r3");
    assert_at(state, 0, 3, 0);
    assert_at(state, 2, 2, 0);
    sketch_play(state, "r2");
    assert_at(state, 0, 3, 0);
    assert_at(state, 1, 5, 0);
    sketch_play(state, "F r");
    assert_at(state, 1, 5, 0);
    g_assert_cmpint(cw_state_peek_props(state)[1].carrier, ==, CW_NO_INDEX);
    sketch_play(state, "L");
    assert_at(state, 1, 6, 0);
}

static void test_dead_player_drops(void)
{
    g_autoptr(CwState) state = sketch_run("Prop=k KEY 1 0", "p LW", "r2");
    g_assert_cmpint(cw_state_peek_props(state)[0].carrier, ==, CW_NO_INDEX);
}

static void test_group_moves_as_one(void)
{
    g_autoptr(CwState) state =
        sketch_run("Prop=tag SIGN 1 0 on:tip;Prop=tip SIGN 1 1 on:k;Prop=k KEY 1 0", HALL, "r3");
    assert_at(state, 0, 5, 1);
    assert_at(state, 1, 4, 1);
}

static void test_chalice_wins_at_home(void)
{
    g_autoptr(CwState) state =
        sketch_run(TWO_ROOMS "Link=a right b;Prop=c CHALICE 1 0 home:b", "p..W.../...W...", "r2");
    g_assert_cmpint(vars_of(state)->status, ==, CW_STATUS_ALIVE);
    sketch_play(state, "r");
    g_assert_cmpint(vars_of(state)->status, ==, CW_STATUS_EXITED);
    g_assert_cmpint(cw_state_get_room_at(state, cw_state_get_player(state)), ==, 1);
}

static void test_magnet(void)
{
    g_autoptr(CwState) state = sketch_run(
        "Room=a 0 0 5 0;Prop=m MAGNET 5 0;Prop=near KEY 1 0;Prop=far KEY 0 0;Prop=out KEY 7 0",
        "WWWWWWWW", ".");
    assert_at(state, 1, 2, 0);
    sketch_play(state, ".9");
    assert_at(state, 1, 4, 0);
    assert_at(state, 2, 0, 0);
    assert_at(state, 3, 7, 0);
}

static void test_dragon_chases_at_its_pace(void)
{
    g_autoptr(CwState) state = sketch_run("Prop=d DRAGON 8 1 pace:3", HALL, ".6");
    assert_at(state, 0, 6, 1);
    sketch_play(state, ".40");
    g_assert_cmpint(cw_state_get_death(state)->cause, ==, CW_DEATH_DRAGON);
}

static void test_dragon_flees_rather_than_chases(void)
{
    g_autoptr(CwState) state =
        sketch_run("Prop=d DRAGON 4 0 pace:1 fears:k;Prop=k KEY 2 0", HALL, ".3");
    assert_at(state, 0, 7, 0);
}

static void test_dragon_follows_links_to_its_treasure(void)
{
    g_autoptr(CwState) state = sketch_run(
        TWO_ROOMS
        "Room=c 8 0 9 1;Link=a left c;Link=c up b;Prop=d DRAGON 2 0 pace:1 guards:k;Prop=k KEY 6 0",
        "WWWWWWWWWW/WWWWWWWWWW", ".3");
    assert_at(state, 0, 9, 0);
    sketch_play(state, ".9");
    assert_at(state, 0, 6, 1);
}

static void test_sword_kills(void)
{
    g_autoptr(CwState) state = sketch_run("Prop=d DRAGON 7 0;Prop=s SWORD 1 0", HALL, "r .40");
    g_assert_cmpint(cw_state_peek_props(state)[0].pose, ==, CW_POSE_DEAD);
    g_assert_cmpint(vars_of(state)->status, ==, CW_STATUS_ALIVE);
}

static void test_bat_swaps_and_travels(void)
{
    g_autoptr(CwState) state = sketch_run(
        TWO_ROOMS "Link=a up b;Link=b up a;Prop=bat BAT 0 1;Prop=k KEY 1 0;Prop=s SWORD 5 0",
        "p..W.../...W...", "r");
    g_assert_cmpint(cw_state_peek_props(state)[1].carrier, ==, CW_CARRIED_BY_PLAYER);
    guint carried = 0;
    for (int frame = 0; frame < 2000; frame++) {
        cw_state_step(state, CW_INPUT_NONE);
        const CwPropState *props = cw_state_peek_props(state);
        g_assert_false(props[1].carrier == 0 && props[2].carrier == 0);
        carried |= (props[1].carrier == 0) | (props[2].carrier == 0) << 1;
    }
    g_assert_cmpuint(carried, ==, 3);
    g_assert_cmpuint(cw_state_count_draws(state), >, 0);
}

static void test_copy_restores_props(void)
{
    g_autoptr(CwState) state =
        sketch_run(TWO_ROOMS "Link=a right b;Prop=bat BAT 5 1;Prop=k KEY 1 0;Prop=m MAGNET 4 1;"
                             "Prop=n NOT 0 1 takable;Prop=t DELAY 1 1 frames:9;Wire=n t;Wire=t n",
                   "p..W.../...W...", "r .5");
    g_autoptr(CwState) saved = cw_state_copy(state);
    sketch_play(state, "r2 d l .99 F u");
    g_autoptr(CwState) first_time = cw_state_copy(state);
    cw_state_assign(state, saved);
    g_assert_cmpmem(cw_state_peek_props(state), 5 * sizeof(CwPropState), cw_state_peek_props(saved),
                    5 * sizeof(CwPropState));
    sketch_play(state, "r2 d l .99 F u");
    g_assert_true(cw_state_equal(state, first_time));
    g_assert_cmpuint(cw_state_hash(state), ==, cw_state_hash(first_time));
}

void add_prop_tests(void)
{
    add_examples(examples, G_N_ELEMENTS(examples));
    g_test_add_func("/props/carrying/take-swap-drop-snap", test_carrying);
    g_test_add_func("/props/carrying/dead-player-drops", test_dead_player_drops);
    g_test_add_func("/props/carrying/group-moves-as-one", test_group_moves_as_one);
    g_test_add_func("/props/chalice/wins-at-home", test_chalice_wins_at_home);
    g_test_add_func("/props/magnet/draws-the-nearest-in-its-room", test_magnet);
    g_test_add_func("/props/dragon/chases-at-its-pace", test_dragon_chases_at_its_pace);
    g_test_add_func("/props/dragon/flees-rather-than-chases", test_dragon_flees_rather_than_chases);
    g_test_add_func("/props/dragon/follows-links", test_dragon_follows_links_to_its_treasure);
    g_test_add_func("/props/dragon/dies-by-the-sword", test_sword_kills);
    g_test_add_func("/props/bat/swaps-and-travels", test_bat_swaps_and_travels);
    g_test_add_func("/props/state/copy-restores-props", test_copy_restores_props);
}
