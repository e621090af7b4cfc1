/* Sensors, logic parts, machines and plugs. */
#include "tests/sim/sketch.h"

#include "sim/props.h"

#define POWER "Prop=power NOT 0 0;"
#define BENCH "         W/p        W/WWWWWWWWWW"

enum { PARTS = 24, FRAMES = 60, LONGEST_DELAY = 12 };

static const Example examples[] = {
    {"/props/boot/kicks-a-boulder", POWER "Prop=b BOOT 0 0;Wire=power b", "Wr  /WWWW", ".4",
     "W r /WWWW"},
    {"/props/boot/needs-room", POWER "Prop=b BOOT 0 0;Wire=power b", "Wr. /WWWW", ".4",
     "Wr. /WWWW"},
    {"/props/boot/rests-while-off", "Prop=b BOOT 0 0", "Wr  /WWWW", ".4", "Wr  /WWWW"},
    {"/props/lever/works-a-switch-once",
     POWER "Prop=l LEVER 0 0 works:belts;Wire=power l;ConveyorBeltActive=false;z=CONVEYORRIGHT",
     "r   W/zzzWW", ".5", "   rW/zzzWW"},
};

static const CwPropState *prop(const CwState *state, int index)
{
    return &cw_state_peek_props(state)[index];
}

static void test_sensors(void)
{
    static const struct {
        const char *options;
        const char *rows;
        gboolean on;
    } cases[] = {
        {"", "pW/WW/WW", TRUE},
        {"sees:BOULDER", "Wr/WW/WW", FALSE},
        {"sees:BOULDER area:2,1", "Wr/WW/WW", TRUE},
        {"sees:BOULDER area:1,9", "rW/ W/ W", TRUE},
        {"sees:DIAMOND area:1,9", "rW/ W/ W", FALSE},
        {"sees:falling area:1,3", "dW/ W/ W", TRUE},
        {"sees:falling", "dW/WW/WW", FALSE},
        {"sees:FIREFLYl", "QW/WW/WW", TRUE},
        {"sees:creature", "CW/WW/WW", TRUE},
        {"sees:creature;Prop=d DRAGON 0 0", "WW/WW/WW", TRUE},
        {"sees:Red;Prop=k KEY 0 0 colour:Red", "WW/WW/WW", TRUE},
        {"sees:Red colour:Red;Prop=k KEY 0 0", "WW/WW/WW", FALSE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *lines = g_strconcat("Prop=eye SENSOR 0 0 ", cases[i].options, NULL);
        g_autoptr(CwState) state = sketch_run(lines, cases[i].rows, ".");
        g_assert_cmpint(prop(state, 0)->output, ==, cases[i].on);
    }
}

static void test_clacker(void)
{
    g_autoptr(CwState) state = sketch_run(POWER "Prop=c CLACKER 0 0;Wire=power c", "WW", ".");
    g_assert_cmpint(cw_state_get_events(state)->sounds[0], ==, CW_SOUND_NONE);
    g_assert_cmpint(cw_state_step(state, CW_INPUT_NONE)->sounds[0], ==, CW_SOUND_CLACK);
}

static void test_boot_kicks_a_prop(void)
{
    g_autoptr(CwState) state =
        sketch_run(POWER "Prop=k KEY 2 0;Prop=b BOOT 3 0 facing:left;Wire=power b", "W  W", ".4");
    g_assert_cmpint(prop(state, 1)->cell.x, ==, 1);
}

static void test_dropping_plugs_in(void)
{
    g_autoptr(CwState) state = sketch_run(
        "Prop=power NOT 3 0;Prop=gap RELAY 1 1 takable;Prop=c CLACKER 5 0", BENCH, "r4 u .3");
    g_assert_false(prop(state, 2)->inputs[0]);
    sketch_play(state, "F .");
    g_assert_true(prop(state, 2)->inputs[0]);
    sketch_play(state, "d u .");
    g_assert_cmpint(prop(state, 1)->sources[0], ==, CW_NO_INDEX);
    g_assert_cmpint(prop(state, 2)->sources[0], ==, CW_NO_INDEX);
}

#define CHAIN \
    "Prop=a NOT 1 0 takable;Prop=b RELAY 2 0 takable;Prop=c RELAY 3 0 takable;Wire=a b;Wire=b c"

static void test_unit_is_carried_whole(void)
{
    g_autoptr(CwState) state = sketch_run(CHAIN, BENCH, "r2 u d r3 F");
    for (int i = 0; i < 3; i++) {
        g_assert_cmpint(prop(state, i)->cell.x, ==, 4 + i);
        g_assert_cmpint(prop(state, i)->cell.y, ==, 1);
    }
    g_assert_true(prop(state, 2)->output);
}

static void test_snapping_takes_one_part(void)
{
    g_autoptr(CwState) state = sketch_run(CHAIN, BENCH, "r2 U r3");
    g_assert_cmpint(prop(state, 0)->cell.x, ==, 1);
    g_assert_cmpint(prop(state, 1)->cell.x, ==, 5);
    g_assert_cmpint(prop(state, 2)->cell.x, ==, 3);
    g_assert_false(prop(state, 2)->output);
}

static void test_long_wire_stays(void)
{
    g_autoptr(CwState) state =
        sketch_run(POWER "Prop=b RELAY 1 1 takable;Wire=power b", BENCH, "r5 F");
    g_assert_true(prop(state, 1)->output);
}

typedef struct {
    CwPropKind kind;
    int sources[2];
    int frames;
    gboolean outputs[FRAMES + 1]; /* after each frame */
} Part;

static gboolean output_of(const Part *parts, int source, int frame)
{
    return source != CW_NO_INDEX && frame > 0 && parts[source].outputs[frame];
}

/* The model: a part's output follows from its sources' outputs one frame earlier, or for a delay
 * its own number of frames earlier. */
static gboolean model_output(const Part *parts, const Part *part, int frame)
{
    gboolean a = output_of(parts, part->sources[0], frame - part->frames);
    gboolean b = output_of(parts, part->sources[1], frame - 1);
    switch (part->kind) {
    case CW_PROP_AND:
        return a && b;
    case CW_PROP_OR:
        return a || b;
    case CW_PROP_NOT:
        return !a;
    case CW_PROP_FLIPFLOP:
        return a != b ? a : part->outputs[frame - 1];
    default:
        return a;
    }
}

static void make_random_part(GRand *rand, Part *part, int index, GString *lines)
{
    static const CwPropKind kinds[] = {CW_PROP_AND,   CW_PROP_OR,       CW_PROP_NOT,  CW_PROP_NOT,
                                       CW_PROP_RELAY, CW_PROP_FLIPFLOP, CW_PROP_DELAY};
    *part = (Part){
        kinds[g_rand_int_range(rand, 0, G_N_ELEMENTS(kinds))], {CW_NO_INDEX, CW_NO_INDEX}, 1};
    const CwPropKindInfo *kind = &cw_prop_kinds[part->kind];
    g_string_append_printf(lines, "Prop=n%d %s 0 0", index, kind->name);
    if (part->kind == CW_PROP_DELAY) {
        part->frames = g_rand_int_range(rand, 1, LONGEST_DELAY + 1);
        g_string_append_printf(lines, " frames:%d", part->frames);
    }
    for (int input = 0; input < 2 && kind->inputs[input] != NULL; input++) {
        part->sources[input] = g_rand_int_range(rand, CW_NO_INDEX, PARTS);
        if (part->sources[input] != CW_NO_INDEX)
            g_string_append_printf(lines, ";Wire=n%d n%d%s%s", part->sources[input], index,
                                   kind->inputs[1] != NULL ? "." : "", kind->inputs[input]);
    }
    g_string_append_c(lines, ';');
}

static void test_random_circuits(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(9);
    for (int round = 0; round < 200; round++) {
        Part parts[PARTS];
        g_autoptr(GString) lines = g_string_new(NULL);
        for (int i = 0; i < PARTS; i++)
            make_random_part(rand, &parts[i], i, lines);
        g_autoptr(CwState) state = sketch_start(lines->str, "WW");
        for (int frame = 1; frame <= FRAMES && !g_test_failed(); frame++) {
            cw_state_step(state, CW_INPUT_NONE);
            for (int i = 0; i < PARTS; i++) {
                parts[i].outputs[frame] = model_output(parts, &parts[i], frame);
                g_assert_cmpint(prop(state, i)->output, ==, parts[i].outputs[frame]);
            }
        }
    }
}

void add_circuit_tests(void)
{
    add_examples(examples, G_N_ELEMENTS(examples));
    g_test_add_func("/props/sensor/sees", test_sensors);
    g_test_add_func("/props/clacker/clacks-while-on", test_clacker);
    g_test_add_func("/props/boot/kicks-a-prop", test_boot_kicks_a_prop);
    g_test_add_func("/props/plugs/dropping-plugs-in", test_dropping_plugs_in);
    g_test_add_func("/props/plugs/unit-is-carried-whole", test_unit_is_carried_whole);
    g_test_add_func("/props/plugs/snapping-takes-one-part", test_snapping_takes_one_part);
    g_test_add_func("/props/plugs/long-wire-stays", test_long_wire_stays);
    g_test_add_func("/props/circuits/agree-with-a-model", test_random_circuits);
}
