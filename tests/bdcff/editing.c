/* An edit changes its own lines and no others. That it does what was asked is in properties.c. */
#include "bdcff/raw-lines.h"
#include "tests/bdcff/tests.h"

typedef struct {
    const char *name;
    const char *before;
    const char *attribute;
    gint32 value;
    const char *after;
} Setting;

static const Setting settings[] = {
    {"in-place", "[cave]\r\n  cavetime = 5 ; why\r\nX=1", "cave_time", 7,
     "[cave]\r\n  cavetime = 7 ; why\r\nX=1"},
    {"new-line", "[cave]\r\nName=A\r\n\r\n[map]\r\nP", "cave_time", 7,
     "[cave]\r\nName=A\r\nCaveTime=7\r\n\r\n[map]\r\nP"},
    {"classic-mac", "[cave]\rName=A\r[map]\rP", "cave_time", 7,
     "[cave]\rName=A\rCaveTime=7\r[map]\rP"},
    {"no-line-end", "[cave]", "cave_time", 7, "[cave]\nCaveTime=7\n"},
    {"same-value", "[cave]\nCaveTime=7.0", "cave_time", 7, "[cave]\nCaveTime=7.0"},
    {"mends-a-fault", "[cave]\nCaveTime=7O\n", "cave_time", 70, "[cave]\nCaveTime=70\n"},
    {"side-effect-is-undone", "[cave]\nEngine=BD1\n", "frame_ms", 99,
     "[cave]\nEngine=BD1\nFrameTime=99\nCaveScheduling=bd1\n"},
    {"older-spelling", "[cave]\nSnapExplosions=true\n", "snap_leaves", CW_ELEMENT_NUT,
     "[cave]\nSnapEffect=NUT\n"},
    {"effect", "[cave]\n", "acid_leaves", CW_ELEMENT_NUT, "[cave]\nEffect=ACIDEffect NUT\n"},
    {"ratio-keeps-its-cells", "[cave]\nSize=10 10\nAmoebaThreshold=0.5\n", "width", 20,
     "[cave]\nSize=20 10 0 0 19 9\nAmoebaThreshold=0.25\n"},
    {"map-grows", "[cave]\nSize=2 1\n[map]\nPX\n", "height", 2,
     "[cave]\nSize=2 2 0 0 1 1\n[map]\nPX\nWW\n"},
    {"dialect-keeps-the-grid", "[cave]\n[map]\nqQ\n", "no_time_limit", TRUE,
     "[cave]\nNoTimeLimit=true\nBorderProperties.lineshift=false\nOpenVerticalBorders=true\n[map]"
     "\noQ\n"},
    {"old-version-is-left", "[game]\n[cave]\nSize=9 9\n", "intermission", TRUE,
     "[game]\nVersion=0.5\n[cave]\nSize=9 9\nIntermission=true\n"},
};

static CwPack *set_value(const CwPack *pack, const char *id, gint32 value, GError **error)
{
    const gint32 values[CW_N_LEVELS] = {value, value, value, value, value};
    return cw_pack_set_cave_value(pack, 0, cw_cave_attribute(id), values, error);
}

static void test_setting(gconstpointer data)
{
    const Setting *row = data;
    g_autoptr(CwPack) pack = load_text(row->before);
    g_autoptr(CwPack) edited = set_value(pack, row->attribute, row->value, NULL);
    assert_text(edited, row->after);
}

static void assert_refused(CwPack *result, GError **error)
{
    g_assert_null(result);
    g_assert_nonnull(*error);
    g_clear_error(error);
}

static void test_refusals(void)
{
    g_autoptr(CwPack) pack = load_text("[cave]\nSlimePermeability=1");
    const CwAttribute *name = cw_cave_attribute("name");
    GError *error = NULL;
    assert_refused(cw_pack_set_cave_text(pack, 0, name, "a\n[/cave]", &error), &error);
    assert_refused(cw_pack_set_cave_text(pack, 0, name, "a ", &error), &error);
    assert_refused(cw_pack_set_cave_text(pack, 0, name, "\xff", &error), &error);
    assert_refused(cw_pack_set_cave_lines(pack, 0, "Prop", (const char *[]){"a\rb", NULL}, &error),
                   &error);
    assert_refused(set_value(pack, "width", CW_MAX_SIDE + 1, &error), &error);
    assert_refused(set_value(pack, "cave_time", CW_MAX_NUMBER + 1, &error), &error);
    assert_refused(set_value(pack, "slime_pass_mask", 3, &error), &error);
    assert_refused(cw_pack_set_value(pack, cw_pack_attribute("levels"), 6, &error), &error);

    g_autoptr(CwReplay) replay = cw_replay_new(1, 0);
    replay->comment = g_strdup("a\n[/replay]");
    assert_refused(cw_pack_add_replay(pack, 0, replay, &error), &error);
    CwObject object = cw_object_make(CW_OBJECT_POINT);
    object.from.x = CW_MAX_COORDINATE + 1;
    assert_refused(cw_pack_splice_objects(pack, 0, 0, 0, &object, 1, &error), &error);
}

static void test_pack_value(void)
{
    g_autoptr(CwPack) pack = load_text("\xef\xbb\xbf[cave]\n");
    g_autoptr(CwPack) edited = cw_pack_set_value(pack, cw_pack_attribute("max_lives"), 5, NULL);
    assert_text(edited, "\xef\xbb\xbf[game]\nLives=3 5\n[cave]\n");
    g_assert_true(cw_pack_get_cave(pack, 0) == cw_pack_get_cave(edited, 0));
}

static void test_line_of_classic_mac(void)
{
    g_autoptr(CwPack) pack = load_text("[cave]\rCaveTme=5\r[/cave]\r");
    g_autofree char *line = cw_pack_dup_line(pack, 2);
    g_assert_cmpstr(line, ==, "CaveTme=5");
    g_autoptr(CwPack) mended = cw_pack_set_line(pack, 2, "CaveTime=5", NULL);
    assert_text(mended, "[cave]\rCaveTime=5\r[/cave]\r");
}

static void test_painting(void)
{
    g_autoptr(CwPack) pack = load_text("[game]\n[cave]\nSize=4 3\n[map]\nP?\n..\n[cave]\n[map]\n1");
    g_autoptr(CwGrid) map = cw_grid_copy(cw_pack_get_cave(pack, 0)->map);
    cw_grid_set(map, 2, 0, CW_ELEMENT_NUT);
    g_autoptr(CwPack) painted = cw_pack_set_map(pack, 0, map, NULL);
    assert_text(painted, "[mapcodes]\nLength=1\n2=NUT\n[/mapcodes]\n"
                         "[game]\n[cave]\nSize=4 3\n[map]\nP?2\n..\n[cave]\n[map]\n1");

    g_autoptr(CwPatch) patch = cw_patch_new(pack, painted);
    g_autoptr(CwPack) undone = cw_patch_revert(patch, painted);
    g_assert_true(cw_pack_get_cave(pack, 1) == cw_pack_get_cave(painted, 1));
    g_assert_true(cw_pack_get_cave(pack, 1) == cw_pack_get_cave(undone, 1));
    g_assert_null(cw_patch_new(pack, undone));
}

static void test_every_element_in_one_map(void)
{
    g_autoptr(CwPack) pack = load_text("[cave]\n[cave]\nSingleLife=1\n[map]\nPq*");
    g_autoptr(CwGrid) map = cw_grid_new(CW_N_ELEMENTS, 1, CW_ELEMENT_SPACE);
    for (int x = 0; x < map->width; x++)
        cw_grid_set(map, x, 0, x);
    g_autoptr(CwPack) painted = cw_pack_set_map(pack, 0, map, NULL);
    g_assert_true(cw_grid_equal(map, cw_pack_get_cave(painted, 0)->map));
    assert_same_cave(cw_pack_get_cave(pack, 1), cw_pack_get_cave(painted, 1));
}

static void test_objects(void)
{
    const char *text = "[cave]\n[objects]\npoint=1 1 nut ; why\n[/objects]\n[demo]\n";
    g_autoptr(CwPack) pack = load_text(text);
    CwObject object = g_array_index(cw_pack_get_cave(pack, 0)->objects, CwObject, 0);
    object.from.x = 2;
    g_autoptr(CwPack) moved = cw_pack_splice_objects(pack, 0, 0, 1, &object, 1, NULL);
    assert_text(moved, "[cave]\n[objects]\nPoint=2 1 NUT ; why\n[/objects]\n[demo]\n");

    object.levels = 5;
    g_autoptr(CwPack) added = cw_pack_splice_objects(pack, 0, 1, 0, &object, 1, NULL);
    assert_text(added, "[cave]\n[objects]\npoint=1 1 nut ; why\n[Level=1,3]\nPoint=2 1 NUT\n"
                       "[/Level]\n[/objects]\n[demo]\n");
    g_autoptr(CwPack) removed = cw_pack_splice_objects(added, 0, 1, 1, NULL, 0, NULL);
    assert_text(removed, text);
    g_autoptr(CwPack) emptied = cw_pack_splice_objects(added, 0, 0, 2, NULL, 0, NULL);
    assert_text(emptied, "[cave]\n[demo]\n");
}

static void test_replay_keeps_its_lines(void)
{
    g_autoptr(CwPack) pack = load_text("[cave]\n[replay]\n; best\nScore=1 ; old\nMood=fine\nr r\n");
    g_autoptr(CwReplay) replay = cw_replay_copy(cw_pack_get_cave(pack, 0)->replays->pdata[0]);
    replay->score = 2;
    replay->claims |= CW_CLAIM_SUCCESS;
    g_autoptr(CwPack) edited = cw_pack_set_replay(pack, 0, 0, replay, NULL);
    assert_text(edited, "[cave]\n[replay]\n; best\nScore=2 ; old\nMood=fine\nSuccess=false\nr r\n");
}

static void test_cave_list(void)
{
    g_autoptr(CwPack) pack = load_text("[game]\n[cave]\nName=A\n[/cave]\n\n[cave]\nName=B");
    g_autoptr(CwPack) moved = cw_pack_move_cave(pack, 1, 0);
    assert_text(moved, "[game]\n[cave]\nName=B\n[/cave]\n\n[cave]\nName=A\n[/cave]\n");
    g_assert_true(cw_pack_get_cave(pack, 0) == cw_pack_get_cave(moved, 1));

    g_autoptr(CwPack) one = cw_pack_remove_cave(moved, 0);
    assert_text(one, "[game]\n[cave]\nName=A\n[/cave]\n");
    g_autoptr(CwPack) none = cw_pack_remove_cave(one, 0);
    g_autoptr(CwPack) refilled = cw_pack_insert_caves(none, 0, moved, NULL);
    assert_same_bytes(refilled, moved);
}

static void test_paste_keeps_undefined_codes_undefined(void)
{
    g_autoptr(CwPack) host = load_text("[mapcodes]\n!=NUT\n[cave]");
    g_autoptr(CwPack) guest = load_text("[cave]\n[map]\nP!");
    GError *error = NULL;
    assert_refused(cw_pack_insert_caves(host, 0, guest, &error), &error);
}

static void test_paste_among_old_intermissions(void)
{
    g_autoptr(CwPack) host = load_text("Intermission=true\n[cave]");
    g_autoptr(CwPack) guest = load_text("[cave]\nSize=9 9");
    g_autoptr(CwPack) pasted = cw_pack_insert_caves(host, 0, guest, NULL);
    g_assert_nonnull(pasted);
    assert_same_cave(cw_pack_get_cave(guest, 0), cw_pack_get_cave(pasted, 0));
}

void add_editing_tests(void)
{
    ADD_TABLE("/editing/value", settings, test_setting);
    g_test_add_func("/editing/refusals", test_refusals);
    g_test_add_func("/editing/pack-value", test_pack_value);
    g_test_add_func("/editing/line-of-classic-mac", test_line_of_classic_mac);
    g_test_add_func("/editing/painting", test_painting);
    g_test_add_func("/editing/every-element-in-one-map", test_every_element_in_one_map);
    g_test_add_func("/editing/objects", test_objects);
    g_test_add_func("/editing/replay-keeps-its-lines", test_replay_keeps_its_lines);
    g_test_add_func("/editing/cave-list", test_cave_list);
    g_test_add_func("/editing/paste-undefined-code", test_paste_keeps_undefined_codes_undefined);
    g_test_add_func("/editing/paste-among-old-intermissions", test_paste_among_old_intermissions);
}
