/* The fast scan against the plain one, and states against their copies, on random caves. */
#include "tests/sim/sketch.h"

enum { FRAMES = 80, PALETTE_SIZE = 7 };

static int pick(GRand *rand, int count)
{
    return g_rand_int_range(rand, 0, count);
}

static CwElement random_element(GRand *rand)
{
    CwElement element = pick(rand, CW_N_ELEMENTS);
    gboolean marked = cw_elements[element].marked_name != NULL && pick(rand, 8) == 0;
    return marked ? element | CW_ELEMENT_MARK : element;
}

static gint32 random_value(GRand *rand, const CwAttribute *attribute)
{
    switch (attribute->type) {
    case CW_TYPE_BOOL:
    case CW_TYPE_RULES:
        return pick(rand, 2);
    case CW_TYPE_CHANCE:
        return pick(rand, CW_CERTAIN + 1);
    case CW_TYPE_ELEMENT:
    case CW_TYPE_EFFECT:
        return random_element(rand);
    case CW_TYPE_DIRECTION:
        return pick(rand, CW_N_DIRECTIONS);
    case CW_TYPE_TIMING:
        return pick(rand, CW_N_TIMINGS);
    default:
        return pick(rand, 5);
    }
}

static CwSettings random_settings(GRand *rand)
{
    CwSettings settings;
    guint count = 0;
    const CwAttribute *attributes = cw_cave_attributes(&count);
    for (const CwAttribute *row = attributes; row < attributes + count; row++) {
        if (!cw_attribute_is_text(row))
            G_STRUCT_MEMBER(gint32, &settings, row->offset) =
                pick(rand, 5) == 0 ? random_value(rand, row) : row->defaults[0];
    }
    int largest = pick(rand, 20) == 0 ? 70 : 14;
    settings.width = 1 + pick(rand, largest);
    settings.height = 1 + pick(rand, largest);
    settings.hatch_frames = 1 + pick(rand, 9);
    settings.diamonds_required = pick(rand, 3);
    settings.gravity_turn_seconds = pick(rand, 3);
    settings.pot_skeleton_cost = 0;
    return settings;
}

/* A few kinds in each cave, so that they meet often, over the things that all caves have. */
static CwGrid *random_map(GRand *rand, const CwSettings *settings)
{
    static const CwElement staples[] = {CW_ELEMENT_SPACE, CW_ELEMENT_SPACE,   CW_ELEMENT_DIRT,
                                        CW_ELEMENT_DIRT,  CW_ELEMENT_BOULDER, CW_ELEMENT_DIAMOND,
                                        CW_ELEMENT_STEEL, CW_ELEMENT_WALL};
    static const CwElement sleepers[] = {
        CW_ELEMENT_AMOEBA, CW_ELEMENT_AMOEBA2, CW_ELEMENT_MAGIC_WALL,    CW_ELEMENT_FIREFLY_UP,
        CW_ELEMENT_SLIME,  CW_ELEMENT_ACID,    CW_ELEMENT_CONVEYOR_LEFT, CW_ELEMENT_PLAYER};
    CwElement palette[PALETTE_SIZE];
    for (int i = 0; i < PALETTE_SIZE; i++)
        palette[i] = i < 2 ? sleepers[pick(rand, G_N_ELEMENTS(sleepers))] : random_element(rand);
    int share = 1 + pick(rand, 6);
    CwGrid *map = cw_grid_new(settings->width, settings->height, CW_ELEMENT_SPACE);
    for (int i = 0; i < cw_grid_count(map); i++)
        map->cells[i] = pick(rand, 8) < share ? palette[pick(rand, PALETTE_SIZE)]
                                              : staples[pick(rand, G_N_ELEMENTS(staples))];
    map->cells[pick(rand, cw_grid_count(map))] =
        pick(rand, 4) == 0 ? CW_ELEMENT_INBOX : CW_ELEMENT_PLAYER;
    return map;
}

static void start_random_cave(GRand *rand, CwState **fast, CwState **plain)
{
    g_autoptr(GArray) objects = g_array_new(FALSE, FALSE, sizeof(CwObject));
    CwCave cave = {.settings = {random_settings(rand)}, .objects = objects};
    g_autoptr(CwGrid) map = cave.map = random_map(rand, cave.settings);
    gint32 seed = (gint32)g_rand_int(rand);
    *fast = cw_state_new(&cave, 1, seed, CW_START_DEFAULT);
    *plain = cw_state_new(&cave, 1, seed, CW_START_PLAIN_DRIVER);
}

static CwInput random_input(GRand *rand)
{
    return pick(rand, CW_N_DIRECTIONS) | (pick(rand, 5) == 0 ? CW_INPUT_FIRE : 0) |
           (pick(rand, 200) == 0 ? CW_INPUT_SUICIDE : 0);
}

static gboolean play_alike(GRand *rand, CwState *a, CwState *b)
{
    for (int frame = 0; frame < FRAMES; frame++) {
        CwInput input = random_input(rand);
        const CwEvents *events_a = cw_state_step(a, input);
        const CwEvents *events_b = cw_state_step(b, input);
        if (memcmp(events_a, events_b, sizeof *events_a) != 0 || !cw_state_equal(a, b) ||
            memcmp(cw_state_get_death(a), cw_state_get_death(b), sizeof(CwDeath)) != 0)
            return FALSE;
    }
    return cw_state_hash(a) == cw_state_hash(b);
}

static void test_drivers_agree(void)
{
    for (guint32 seed = 0; seed < (g_test_thorough() ? 300000 : 4000); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(CwState) fast = NULL;
        g_autoptr(CwState) plain = NULL;
        start_random_cave(rand, &fast, &plain);
        if (!play_alike(rand, fast, plain)) {
            g_test_fail_printf("cave %u differs by frame %d", seed, vars_of(fast)->frame);
            return;
        }
    }
}

static void test_copies_are_independent(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int i = 0; i < 300; i++) {
        g_autoptr(CwState) state = NULL;
        g_autoptr(CwState) plain = NULL;
        start_random_cave(rand, &state, &plain);
        g_autoptr(CwState) start = cw_state_copy(state);
        g_autoptr(CwState) copy = cw_state_copy(state);
        guint64 hash = cw_state_hash(start);
        sketch_play(state, "r u l");
        g_assert_false(cw_state_equal(state, start));
        g_assert_cmpuint(cw_state_hash(state), !=, hash);
        cw_state_assign(copy, state);
        g_assert_true(play_alike(rand, state, copy));
        g_assert_cmpuint(cw_state_hash(start), ==, hash);
    }
}

/* Slime draws in every frame, so the Twister is refilled on the way. */
static void test_assigning_restores_the_generator(void)
{
    g_autoptr(CwState) state =
        sketch_start("SlimePermeability=0.5;z=REPLICATOR", "rrrr/zzzz/    /ssss/    /LLLL");
    g_autoptr(CwState) reused = cw_state_copy(state);
    for (int round = 0; round < 20; round++) {
        sketch_play(state, ".60");
        cw_state_assign(reused, state);
        g_autoptr(CwState) copy = cw_state_copy(state);
        sketch_play(reused, ".20");
        sketch_play(copy, ".20");
        g_assert_true(cw_state_equal(reused, copy));
    }
    g_assert_cmpuint(cw_state_count_draws(state), >, 4000);
}

static void test_ways_to_one_place_are_equal(void)
{
    g_autoptr(CwState) first = sketch_start("", "p W/  W/WWW");
    g_autoptr(CwState) second = cw_state_copy(first);
    sketch_play(first, "r d");
    sketch_play(second, "d r");
    g_assert_true(cw_state_equal(first, second));
    g_assert_cmpuint(cw_state_hash(first), ==, cw_state_hash(second));
}

static void test_set_element_wakes_sleepers(void)
{
    g_autoptr(CwState) state = sketch_run("", "r./../WW", ".3");
    cw_state_set_element(state, 0, 1, CW_ELEMENT_SPACE);
    cw_state_set_element(state, 1, 0, CW_ELEMENT_PLAYER);
    sketch_play(state, "d");
    sketch_assert_grid(state, "", "  /Rp/WW");
    g_assert_cmpint(cw_state_get_player(state).y, ==, 1);
}

void add_driver_tests(void)
{
    g_test_add_func("/sim/drivers/agree-on-random-caves", test_drivers_agree);
    g_test_add_func("/sim/state/copies-are-independent", test_copies_are_independent);
    g_test_add_func("/sim/state/assigning-restores-the-generator",
                    test_assigning_restores_the_generator);
    g_test_add_func("/sim/state/ways-to-one-place-are-equal", test_ways_to_one_place_are_equal);
    g_test_add_func("/sim/state/set-element-wakes-sleepers", test_set_element_wakes_sleepers);
}
