/* Each fault is told where it is, and costs only the caves that depend on it their verdict. */
#include "tests/bdcff/tests.h"

typedef struct {
    const char *name;
    const char *text;
    const char *faults;
    const char *readable; /* a digit for each cave */
    const char *advice;   /* part of the first message */
} Fault;

static const Fault faults[] = {
    {"bad-number", "[cave]\nCaveTime=1 15O\n[cave]", "2:12 error bad-value", "01", "15O"},
    {"decimal-comma", "[cave]\nSlimePermeability=0,5", "2:19 error bad-value", "0", "0.25"},
    {"not-a-number", "[cave]\nPushingBoulderProb=nan", "2:20 error bad-value", "0", "nan"},
    {"bad-choice", "[cave]\nGravitation=dwon", "2:13 error bad-value", "0", "mean “down”"},
    {"bad-engine", "[cave]\nEngine=BD3", "2:8 error bad-value", "0", "CrLi"},
    {"bad-element", "[cave]\nInitialFill=BOLDER", "2:13 error unknown-element", "0", "“BOULDER”"},
    {"bad-colour", "[cave]\nColors=Red Grean Blue", "2:12 warning bad-value", "1", "“Green”"},
    {"slip", "[cave]\nCaveTme=5", "2:1 error misspelt-key", "0", "“CaveTime”"},
    {"harmless-slip", "[cave]\nAutor=me", "2:1 note unknown-key", "1", "“Author”"},
    {"unknown-key", "[cave]\nTime=5", "2:1 note unknown-key", "1", "Time"},
    {"unknown-effect", "[cave]\nEffect=ACIDEfect NUT", "2:8 error unknown-effect", "0",
     "“ACIDEffect”"},
    {"effect-without-element", "[cave]\nEffect=ACIDEffect", "2:8 warning missing-value", "1", ""},
    {"no-equals", "[cave]\nCaveTime: 5", "2:9 error missing-equals", "0", "CaveTime"},
    {"prose", "[cave]\nto do", "2:0 warning stray-line", "1", ";"},
    {"extra-words", "[cave]\nCaveMaxTime=1 2", "2:15 warning extra-words", "1", ""},
    {"extra-words-of-object", "[cave]\n[objects]\nLine=1 1 5 5 WALL DIRT\nPoint=1 1 NUT ; why",
     "3:19 warning extra-words", "1", "Line"},
    {"ratio-above-one", "[cave]\nAmoebaThreshold=7", "2:17 warning ratio-above-one", "1", ""},
    {"classic-mac", "; old\r[cave]\r\rCaveTime=x\r", "4:10 error bad-value", "0", "“x”"},
    {"all-in-one-run", "[cave]\nFrameTime=x\nEngine=y\n[cave]\n[objects]\nPiont=1 1 NUT",
     "2:11 error bad-value | 3:8 error bad-value | 6:1 error bad-object", "00", ""},
    {"column-counts-characters", "[cave]\n[replay]\nMovements=r ü", "3:13 error bad-move", "0",
     "ü"},
    {"replay-level", "[cave]\n[replay]\nLevel=6", "3:7 error limit", "0", ""},
    {"replay-slip", "[cave]\n[replay]\nMovments=r", "3:1 error misspelt-key", "0", "“Movements”"},
    {"object-level", "[cave]\n[objects]\n[Level=12]", "3:8 error bad-value", "0", ""},
    {"object-outside", "[cave]\nPoint=1 1 NUT", "2:1 error misplaced", "0", "[objects]"},
    {"map-outside", "[cave]\n[/cave]\n[map]\nP", "3:1 error misplaced", "1", "[cave]"},
    {"prop-outside", "Prop=a KEY 1 1\n[cave]", "1:1 error misplaced", "0", "cave"},
    {"section-slip", "[cave]\n[objetcs]\nPoint=1 1 NUT", "2:1 error unknown-section", "0",
     "[objects]"},
    {"open-bracket", "[cave]\n[map\nP", "2:1 error unknown-section", "0", "[map]"},
    {"lost-tag", "[cave]\n[/cave]\nCaveTime=1\n[map]\nP",
     "3:1 warning late-default | 4:1 error misplaced", "0", "outside the caves"},
    {"lost-codes", "[mapcode]\nr=NUT\n[cave]", "1:1 error unknown-section", "0", "[mapcodes]"},
    {"lost-cave", "[cave]\n[/cave]\n[cvae]\nCaveTime=1", "3:1 error unknown-section", "1",
     "[cave]"},
    {"unknown-section", "[cave]\n[notes]\nCaveTime=x\n[/notes]", "2:1 note unknown-section", "1",
     ""},
    {"numbered-tag", "[cave]\n[objects]\n[Level 4,5]\nPoint=1 1 NUT", "3:1 error unknown-section",
     "0", "[Level=…]"},
    {"levels-of-attribute", "[cave]\n[Level=5]\nCaveTime=1\n[/Level]", "2:0 warning stray-line",
     "1", "objects"},
    {"open-replay", "[cave]\n[replay]\nCaveTime=1", "3:1 error misplaced", "0", "[/replay]"},
    {"open-scores", "[cave]\n[highscore]\n9 Ada\nSize=9 9", "4:1 error misplaced", "0",
     "[/highscore]"},
    {"open-pack-scores", "[highscore]\nSize=9 9\n[cave]", "2:1 error misplaced", "0", "Size"},
    {"late-default", "[cave]\n[/cave]\nCaveTime=1", "3:1 warning late-default", "1", "above"},
    {"repeated-move", "[cave]\n[replay]\nMovements=ur2 rrr ; 2nd", "3:16 warning joined-moves", "1",
     "apart"},
    {"joined-moves", "[cave]\n[replay]\n.25r4", "3:4 warning joined-moves", "1", "apart"},
    {"forum-indent", "\u00a0[cave]\n\u00a0 \u200bCaveTime=x", "2:13 error bad-value", "0", "“x”"},
    {"no-break-space", "[cave]\nSize=7\u00a04", "2:6 error bad-value", "0", "7<U+00A0>4"},
    {"no-break-space-in-prop", "[cave]\nProp=k\u00a0KEY 1 1", "2:6 error bad-prop-name", "0",
     "k<U+00A0>KEY"},
    {"ellipsis", "[cave]\n[map]\nP…X", "3:2 error undefined-map-code", "0", "“…”"},
    {"indented-map", "[cave]\n  [map]\n  PX\n  ..", "3:1 warning indented-map", "1", "cell"},
    {"undefined-code", "[cave]\n[map]\nP??", "3:2 error undefined-map-code", "0", "“?”"},
    {"map-cut", "[cave]\nSize=2 1\n[map]\nP.X\n...", "4:3 warning map-cut", "1", "2 × 1"},
    {"faulty-default", "CaveTime=x\n[cave]\n[cave]", "1:10 error bad-value", "00", ""},
    {"faulty-code", "[mapcodes]\nr=NUTT\n[cave]\n[map]\nr\n[cave]\n[map]\nd",
     "2:3 error unknown-element | 5:1 error undefined-map-code", "01", "“NUT”"},
    {"faulty-length", "[mapcodes]\nLength=3\n[cave]\n[map]\nr\n[cave]", "2:8 error limit", "01",
     ""},
    {"port-key", "[cave]\nBombs=3\n[cave]", "2:1 error foreign-rule", "01", "Bombs"},
    {"port-code", "[cave]\n[map]\nP!", "3:2 error foreign-rule", "0", "“!”"},
    {"port-slime", "[cave]\nSlimePermeability=60", "2:19 error foreign-rule", "0", "ports"},
    {"huge-size", "[cave]\nSize=2000000000 9", "2:6 error limit", "0", "1024"},
    {"huge-number", "[cave]\nCaveTime=99999999999999999999", "2:10 error limit", "0", "1000000"},
    {"huge-move", "[cave]\n[demo]\n.2000000000", "3:1 error limit", "0", "frames"},
    {"huge-maze", "[cave]\n[objects]\nMaze=0 0 1000000 9 1 1 50 1 1 1 1 1 WALL DIRT perfect",
     "3:10 error limit", "0", ""},
    {"huge-drawing", "[cave]\n[objects]\nRandomFill=-9999 -9999 9999 9999 1 1 1 1 1 DIRT",
     "3:0 error limit", "0", "draw"},
};

static void test_fault(gconstpointer data)
{
    const Fault *row = data;
    g_autoptr(CwPack) pack = load_text(row->text);
    g_autofree char *described = describe_faults(pack);
    g_assert_cmpstr(described, ==, row->faults);
    g_assert_cmpuint(cw_pack_count_caves(pack), ==, strlen(row->readable));
    for (guint i = 0; i < cw_pack_count_caves(pack); i++)
        g_assert_cmpint(cw_pack_get_cave(pack, i)->readable, ==, row->readable[i] == '1');

    g_autoptr(GPtrArray) diagnostics = cw_pack_list_diagnostics(pack);
    const CwDiagnostic *first = diagnostics->pdata[0];
    g_assert_nonnull(strstr(first->message, row->advice));
    g_assert_nonnull(strstr(row->text, first->source));
    g_assert_true(first->severity == CW_SEVERITY_ERROR ||
                  g_strv_contains(cw_mild_diagnostic_codes, first->code));
    assert_text(pack, row->text);
    assert_tidies_well(pack);
}

typedef struct {
    const char *name;
    const char *bytes;
    gsize size;
    const char *cause;
} NoPack;

#define BYTES(literal) literal, sizeof(literal) - 1

static const NoPack no_packs[] = {
    {"empty.bd", BYTES(""), "empty"},
    {"prose.bd", BYTES("Dear Ada,\n"), "[cave]"},
    {"cut-short.bd", BYTES("[BDCFF]\n[game]\n"), "[cave]"},
    {"mixed.bd", BYTES("[cave]\r\n; less\rCaveTime=5\r\n"), "CR alone"},
    {"picture.bd", BYTES("\x89PNG\r\n\0\0\n[cave]\n"), "binary"},
    {"caves.GDS", BYTES("\1\0\2"), "save it as BDCFF"},
    {"caves.brc", BYTES("\1\0\2"), "save it as BDCFF"},
    {"renamed.bd", BYTES("GDashBD1\0\0\0\1"), "save it as BDCFF"},
};

static void test_no_pack(gconstpointer data)
{
    const NoPack *row = data;
    g_autoptr(GBytes) bytes = g_bytes_new(row->bytes, row->size);
    g_autoptr(GError) error = NULL;
    g_assert_null(cw_pack_new_from_bytes(bytes, row->name, &error));
    g_assert_error(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_NOT_A_PACK);
    g_assert_true(g_str_has_prefix(error->message, row->name));
    g_assert_nonnull(strstr(error->message, row->cause));
}

void add_fault_tests(void)
{
    ADD_TABLE("/faults/line", faults, test_fault);
    ADD_TABLE("/faults/no-pack", no_packs, test_no_pack);
}
