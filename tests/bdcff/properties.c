/* Properties of packs that are made up from a fixed seed, in all the ways that people write them.
 */
#include "bdcff/text/value.h"
#include "bdcff/tidy.h"
#include "sim/playback.h"
#include "tests/bdcff/tests.h"

enum { N_PACKS = 60, N_EDITS = 8 };

typedef struct {
    GRand *random;
    GString *text;
    const char *line_end;
} Author;

static int below(const Author *author, guint bound)
{
    return g_rand_int_range(author->random, 0, (gint32)bound);
}

static void write_line(Author *author, const char *line)
{
    static const char *const before[] = {"", "", "", "  ", "\t", "; a remark\n", "\n"};
    static const char *const after[] = {"", "", "", " ", " ; why"};
    g_string_append_printf(author->text, "%s%s%s%s", before[below(author, G_N_ELEMENTS(before))],
                           line, after[below(author, G_N_ELEMENTS(after))], author->line_end);
}

static void maybe_write_line(Author *author, const char *line)
{
    if (below(author, 3) > 0)
        write_line(author, line);
}

static void write_attribute(Author *author)
{
    static const char *const oddities[] = {
        "Engine=BD1",    "engine = crli",       "Size=12 9",        "Size=9 14 1 1 5 5",
        "TargetFps=7.5", "AmoebaLimit=20",      "Intermission=yes", "SnapExplosions=on",
        "CaveDelay=3",   "SlimePermeability=1", "Memo=kept",        "KrisszSlimePermeability=2",
        "Name=\xe9",     "AmoebaThreshold=0.1", "FrameTime=90 80",  "BD1Scheduling=true",
    };
    guint count = 0;
    const CwAttribute *row = cw_cave_attributes(&count);
    row += below(author, count);
    if (row->position != 1 || cw_attribute_is_text(row) || below(author, 2) == 0) {
        write_line(author, oddities[below(author, G_N_ELEMENTS(oddities))]);
        return;
    }
    g_autoptr(GString) line = g_string_new(row->key);
    cw_value_format(row->type, choose_value(row, author->random), 1000,
                    g_string_append_c(line, '='));
    write_line(author, line->str);
}

static void write_map(Author *author)
{
    static const char codes[] = "...  rdwWPXqQoOasM#";
    write_line(author, "[map]");
    for (int rows = 1 + below(author, 9); rows > 0; rows--) {
        for (int cells = 8 + below(author, 2); cells > 0; cells--)
            g_string_append_c(author->text, codes[below(author, sizeof codes - 1)]);
        g_string_append(author->text, author->line_end);
    }
    g_string_append_printf(author->text, "[/map]%s", author->line_end);
}

static void write_cave(Author *author)
{
    g_string_append_printf(author->text, "[cave]%s", author->line_end);
    for (int lines = below(author, 9); lines > 0; lines--)
        write_attribute(author);
    if (below(author, 3) > 0)
        write_map(author);
    g_string_append_printf(author->text, "[objects]%s", author->line_end);
    for (int objects = below(author, 4); objects > 0; objects--) {
        CwObject object = choose_object(author->random);
        g_autofree char *line = cw_object_format(&object);
        write_line(author, below(author, 4) == 0 ? "[Level=2,3]" : line);
    }
    maybe_write_line(author, "[/objects]");
    write_line(author, below(author, 2) == 0 ? "[demo]" : "[replay]");
    write_line(author, ".22 r3 d2 cul L");
    maybe_write_line(author, "[/cave]");
}

static char *make_up_pack(GRand *random)
{
    Author author = {random, g_string_new(g_rand_boolean(random) ? "\xef\xbb\xbf" : ""),
                     g_rand_boolean(random) ? "\r\n" : "\n"};
    maybe_write_line(&author, "[BDCFF]");
    maybe_write_line(&author, "Version=0.5");
    write_line(&author, "[mapcodes]");
    write_line(&author, "#=NUT");
    write_line(&author, "[game]");
    for (int lines = below(&author, 4); lines > 0; lines--)
        write_attribute(&author);
    for (int caves = 1 + below(&author, 3); caves > 0; caves--)
        write_cave(&author);
    maybe_write_line(&author, "[/game]");
    if (author.line_end[0] == '\n' && below(&author, 3) == 0)
        g_strdelimit(author.text->str, "\n", '\r');
    return g_string_free(author.text, FALSE);
}

typedef struct {
    const char *name;
    void (*check)(const char *text, CwPack *pack, GRand *random);
} Property;

static void check_bytes(const char *text, CwPack *pack, GRand *)
{
    assert_text(pack, text);
    g_autoptr(GPtrArray) faults = cw_pack_list_diagnostics(pack);
    for (guint i = 0; i < faults->len; i++) {
        const CwDiagnostic *fault = faults->pdata[i];
        g_assert_cmpstr(fault->severity == CW_SEVERITY_ERROR ? fault->source : "", ==, "");
    }
}

static void check_edits([[maybe_unused]] const char *text, CwPack *pack, GRand *random)
{
    g_autoptr(CwPack) current = cw_pack_ref(pack);
    for (int i = 0; i < N_EDITS; i++) {
        g_autoptr(CwPack) before = g_steal_pointer(&current);
        current = edit_at_random(before, random);
    }
}

static void check_tidy([[maybe_unused]] const char *text, CwPack *pack, GRand *random)
{
    assert_tidies_well(pack);
    g_autoptr(CwPack) tidy = cw_pack_tidy(pack, NULL);
    for (guint i = 0; i < cw_pack_count_caves(pack); i++) {
        g_autoptr(CwReplay) replay = cw_replay_copy(cw_pack_get_cave(pack, i)->replays->pdata[0]);
        replay->level = g_rand_int_range(random, 1, CW_N_LEVELS + 1);
        CwRun before = cw_replay_play(replay, cw_pack_get_cave(pack, i), NULL, NULL);
        CwRun after = cw_replay_play(replay, cw_pack_get_cave(tidy, i), NULL, NULL);
        g_assert_cmpmem(&before.end, sizeof before.end, &after.end, sizeof after.end);
    }
}

static const Property properties[] = {
    {"load-and-save-give-the-same-bytes", check_bytes},
    {"an-edit-saved-and-loaded-is-the-edited-cave", check_edits},
    {"the-tidy-form-plays-the-same", check_tidy},
};

static void test_property(gconstpointer data)
{
    for (guint32 seed = 0; seed < N_PACKS * (g_test_thorough() ? 100U : 1U); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autofree char *text = make_up_pack(random);
        g_autoptr(CwPack) pack = load_text(text);
        ((const Property *)data)->check(text, pack, random);
    }
}

void add_property_tests(void)
{
    ADD_TABLE("/properties", properties, test_property);
}
