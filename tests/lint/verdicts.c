/* For each check, caves that it must flag and near misses that it must let pass. */
#include "tests/lint/tests.h"

#include "validate/lint/potential.h"

typedef struct {
    const char *name;
    const char *codes; /* all that level 1 gets */
    const char *map;
    const char *lines;
    gboolean bare;
} Case;

#define ROOMS "Room=west 1 1 2 1\nRoom=east 4 1 5 1\n"
#define GATE "Prop=gate GATE 3 1 colour:Red\n"
#define UNSCANNED "BorderProperties.scan=false"
#define RANDOM_FILL(words) "[objects]\nRandomFill=" words "\n[/objects]"

static const Case cases[] = {
    {"sound-cave", "", "P.d.X/"},
    {"decorative", "", "...../", "Decorative=true"},
    {"no-entrance", "no-entrance", "..d.X/"},
    {"stranger-may-do-anything", "", "P.W../", "[objects]\nPoint=5 1 UNKNOWN\n[/objects]"},
    {"effect-makes-stranger", "", "PrW../", "Effect=BOULDERbouncingeffect UNKNOWN"},
    {"drawn-player", "", "9.d.X/"},
    {"effect-makes-player", "", "r.d.X/ ..../", "Effect=BOULDERbouncingeffect GUY"},
    {"entrance-unscanned", "entrance-unscanned", "WPWW/WdXW/WWWW/", UNSCANNED, TRUE},
    {"never-hatches", "never-hatches", "P.d.X/", "HatchingDelay=0"},
    {"player-needs-no-hatching", "", "9.d.X/", "HatchingDelay=0"},
    {"no-exit", "no-exit", "P.d../"},
    {"no-exit-nor-diamond", "no-exit too-few-diamonds", "P..../"},
    {"ghost-makes-exit", "", "P...!/"},
    {"exit-unscanned", "exit-unscanned", "WXWW/WdPW/WWWW/", UNSCANNED, TRUE},
    {"open-exit-needs-no-scan", "", "W8WW/W.PW/WWWW/", UNSCANNED, TRUE},
    {"no-way-along-unscanned-row", "exit-sealed", "W...W/WPWXW/WdWWW/WWWWW/", UNSCANNED, TRUE},
    {"exit-sealed", "exit-sealed", "PdwX/"},
    {"exit-behind-lava", "exit-sealed", "Pd5X/"},
    {"exit-behind-boulder", "", "PdrX/"},
    {"firefly-breaks-wall", "", "Pd..QwX/"},
    {"firefly-spares-steel", "exit-sealed", "Pd..QWX/"},
    {"boxed-firefly-breaks-nothing", "exit-sealed", "QWPdwX/"},
    {"sealed-magic-wall", "diamonds-sealed", "XPrWM/"},
    {"second-player-breaks-wall", "", "PdPwX/"},
    {"hammer-breaks-wall", "", "Pd7wX/"},
    {"teleporter-passes-wall", "", "Pd3W3 X/"},
    {"open-edge", "", "WWWW/PdWX/WWWW/", "", TRUE},
    {"corner-is-shut", "exit-sealed", "PdW/WWX/"},
    {"diagonal-step", "", "PdW/WWX/", "DiagonalMovement=true"},
    {"key-opens-door", "", "P1d2X/"},
    {"key-behind-its-door", "exit-sealed", "Pd21X/"},
    {"exit-never-opens", "exit-never-opens", "P...X/", "DiamondsRequired=0"},
    {"all-diamonds", "", "P.d.X/", "DiamondsRequired=0"},
    {"too-few-diamonds", "too-few-diamonds", "P.d.X/", "DiamondsRequired=2"},
    {"open-exit-needs-none", "", "P...8/"},
    {"butterfly-gives-nine", "", "P.X..C/", "DiamondsRequired=9"},
    {"butterfly-gives-no-more", "too-few-diamonds", "P.X..C/", "DiamondsRequired=10"},
    {"magic-wall", "", "PrX/.M./.../"},
    {"amoeba", "", "XP..a/", "DiamondsRequired=99"},
    {"replicator", "", "PdX/.4./.../", "DiamondsRequired=99"},
    {"snapping-makes-diamonds", "", "P.X/", "SnapEffect=DIAMOND"},
    {"diamonds-sealed", "diamonds-sealed", "XPdwd/", "DiamondsRequired=2"},
    {"diamond-behind-exit", "diamonds-sealed", "PXd/"},
    {"all-diamonds-sealed", "diamonds-sealed", "XPdwd/", "DiamondsRequired=0"},
    {"all-but-the-sealed-one", "", "XPdwd/", "DiamondsRequired=-1"},
    {"diamond-sinks-through-slime", "", "WdW/WsW/P X/"},
    {"too-little-time", "too-little-time", "Pd....X/", "CaveTime=1\nFrameTime=100"},
    {"just-enough-time", "", "Pd...X/", "CaveTime=1\nFrameTime=100"},
    {"clock-gives-time", "", "Pd.6..X/", "CaveTime=1\nFrameTime=100"},
    {"early-death", "early-death", "QP.dX/"},
    {"firefly-behind-dirt", "", "Q.P.dX/"},
    {"likely-early-death", "likely-early-death", "QP.dXW./WWWWWWa/"},
    {"missing-key", "missing-key", "2PdX/"},
    {"missing-release-key", "missing-key", "+PdX/"},
    {"lone-teleporter", "lone-teleporter", "3PdX/"},
    {"idle-switch", "idle-switch", "0PdX/"},
    {"switches-as-scenery", "", "000000000PdX/"},
    {"random-grid", "random-grid", "Pd....X/", RANDOM_FILL("3 1 6 1 -1 0 0 0 0 DIRT SPACE 128")},
    {"unlucky-seed", "unlucky-seed random-grid", "Pd.X/",
     RANDOM_FILL("3 1 3 1 -1 0 0 0 0 DIRT WALL 128")},
    {"rare-diamond-is-no-proof", "unlucky-seed", "P.X/",
     RANDOM_FILL("2 1 2 1 -1 0 0 0 0 DIRT DIAMOND 1")},
    {"no-exit-under-any-seed", "no-exit", "Pd./", RANDOM_FILL("3 1 3 1 -1 0 0 0 0 DIRT WALL 128")},
    {"idle-attribute", "idle-attribute", "PdX/", "AmoebaTime=20"},
    {"link", "not-in-gdash", "PdW.X/", ROOMS "Link=west right east"},
    {"link-the-wrong-way", "exit-sealed not-in-gdash", "PdW.X/", ROOMS "Link=east left west"},
    {"chalice-needs-no-exit", "not-in-gdash", "P..../", ROOMS "Prop=cup CHALICE 2 1 home:east"},
    {"homeless-chalice", "homeless-chalice not-in-gdash", "Pd.X/", "Prop=cup CHALICE 3 1"},
    {"key-opens-gate", "not-in-gdash", "Pd..X/", GATE "Prop=key KEY 2 1 colour:Red"},
    {"wrong-key", "exit-sealed gate-never-opens not-in-gdash", "Pd..X/", GATE "Prop=key KEY 2 1"},
    {"key-behind-its-gate", "exit-sealed not-in-gdash", "Pd...X/",
     GATE "Prop=key KEY 5 1 colour:Red"},
    {"magnet-fetches-key", "not-in-gdash", "Pd...X/",
     GATE "Prop=key KEY 5 1 colour:Red\nProp=iron MAGNET 2 1"},
    {"wire-opens-gate", "not-in-gdash", "Pd..X/", GATE "Prop=on NOT 1 0\nWire=on gate"},
    {"part-opens-gate", "not-in-gdash", "Pd..X/", GATE "Prop=on NOT 2 1 takable"},
    {"dragon-at-the-door", "likely-early-death not-in-gdash", "PWdX./",
     "Prop=worm DRAGON 2 1\nProp=cup CHALICE 3 1 home:west\n" ROOMS},
    {"not-in-gdash", "not-in-gdash", "PdX/", "Rules=broadribb"},
};

static void test_case(gconstpointer data)
{
    const Case *sample = data;
    const char *lines = sample->lines != NULL ? sample->lines : "";
    g_autoptr(CwPack) pack = (sample->bare ? sample_new_bare : sample_new)(lines, sample->map);
    g_autoptr(GPtrArray) findings = cw_lint_cave(pack, 0, cw_level_bit(1), 0);
    g_autoptr(GString) codes = g_string_new(NULL);
    for (guint i = 0; i < findings->len; i++)
        g_string_append_printf(codes, i > 0 ? " %s" : "%s",
                               ((CwFinding *)findings->pdata[i])->code);
    g_assert_cmpstr(codes->str, ==, sample->codes);
}

static void test_every_check_has_a_case(void)
{
    guint count = 0;
    const CwLintCheck *checks = cw_lint_checks(&count);
    for (guint i = 0; i < count; i++) {
        gsize found = 0;
        while (found < G_N_ELEMENTS(cases) && strstr(cases[found].codes, checks[i].code) == NULL)
            found++;
        g_assert_cmpuint(found, <, G_N_ELEMENTS(cases));
    }
}

/* One that is missing from changes.def costs its caves their proofs. */
static void test_elements_of_gdash_are_known(void)
{
    CwSettings settings[CW_N_LEVELS];
    cw_settings_init(settings);
    for (CwElement element = 0; element < CW_N_ELEMENTS; element++) {
        CwCensus census = {{0}};
        CwPotential potential;
        census.counts[cw_element_family(element)] = 1;
        cw_potential_find(&potential, settings, &census, CW_AFTER_DEATH_TOO);
        if (!cw_element_has(element, CW_TRAIT_NOT_IN_GDASH))
            g_assert_cmpint(potential.is_unbounded, ==, element == CW_ELEMENT_UNKNOWN);
    }
}

static void test_unknown_prop_may_do_anything(void)
{
    g_autoptr(CwPack) pack = sample_new("Prop=sign SIGN 1 1", "PdWX/");
    CwCave cave = *cw_pack_get_cave(pack, 0);
    g_autoptr(CwProps) props = cw_props_copy(cave.props);
    cave.props = props;
    const CwPropKind kinds[] = {CW_PROP_SIGN, CW_N_PROP_KINDS};
    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
        CwCensus census;
        CwPotential potential;
        cw_props_prop(props, 0)->kind = kinds[i];
        cw_census_take(&census, &cave, cave.map, NULL);
        cw_potential_find(&potential, cave.settings, &census, CW_AFTER_DEATH_TOO);
        g_assert_cmpint(potential.is_unbounded, ==, kinds[i] != CW_PROP_SIGN);
    }
}

void add_verdict_tests(void)
{
    g_test_add_func("/lint/elements-of-gdash-are-known", test_elements_of_gdash_are_known);
    g_test_add_func("/lint/unknown-prop-may-do-anything", test_unknown_prop_may_do_anything);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/lint/case/", cases[i].name, NULL);
        g_test_add_data_func(path, &cases[i], test_case);
    }
    g_test_add_func("/lint/every-check-has-a-case", test_every_check_has_a_case);
}
