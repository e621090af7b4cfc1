#include "tests/sim/sketch.h"

#include "bdcff/pack.h"

static CwPack *read_sketch(const char *lines, const char *rows)
{
    g_autoptr(GString) codes = g_string_new("p=GUY\nL=LAVA\n*=EXPLOSION2\n");
    g_autoptr(GString) attributes = g_string_new(NULL);
    g_auto(GStrv) each_line = g_strsplit(lines, ";", -1);
    for (char **line = each_line; *line != NULL; line++)
        g_string_append_printf(strchr(*line, '=') == *line + 1 ? codes : attributes, "%s\n", *line);

    g_auto(GStrv) each_row = g_strsplit(rows, "/", -1);
    g_autofree char *map = g_strjoinv("\n", each_row);
    g_autofree char *text = g_strdup_printf(
        "[BDCFF]\nVersion=0.5\n[mapcodes]\n%s[/mapcodes]\n[game]\n[cave]\nSize=%zu %u\n%s"
        "[map]\n%s\n[/map]\n[/cave]\n[/game]\n[/BDCFF]\n",
        codes->str, strlen(each_row[0]), g_strv_length(each_row), attributes->str, map);

    g_autoptr(GError) error = NULL;
    CwPack *pack = cw_pack_new_from_text(text, &error);
    g_assert_no_error(error);
    g_autoptr(GPtrArray) faults = cw_pack_list_diagnostics(pack);
    for (guint i = 0; i < faults->len; i++) {
        const CwDiagnostic *fault = faults->pdata[i];
        g_assert_cmpstr(fault->severity == CW_SEVERITY_ERROR ? fault->message : "", ==, "");
    }
    return pack;
}

CwState *sketch_start_with(const char *lines, const char *rows, int level, CwStartFlags flags)
{
    g_autoptr(CwPack) pack = read_sketch(lines, rows);
    return cw_state_new(cw_pack_get_cave(pack, 0), level, 0, flags);
}

CwState *sketch_start(const char *lines, const char *rows)
{
    return sketch_start_with(lines, rows, 1, CW_START_DEFAULT);
}

void sketch_play(CwState *state, const char *moves)
{
    g_autoptr(CwReplay) replay = cw_replay_new(1, 0);
    gsize column = 0;
    g_assert_true(cw_replay_parse_moves(replay, moves, -1, FALSE, &column, NULL));
    g_autoptr(GByteArray) inputs = cw_replay_dup_inputs(replay);
    for (guint i = 0; i < inputs->len; i++)
        cw_state_step(state, inputs->data[i]);
}

CwState *sketch_run(const char *lines, const char *rows, const char *moves)
{
    CwState *state = sketch_start(lines, rows);
    sketch_play(state, moves);
    return state;
}

void sketch_assert_grid(const CwState *state, const char *lines, const char *rows)
{
    g_autoptr(CwPack) pack = read_sketch(lines, rows);
    const CwGrid *expected = cw_pack_get_cave(pack, 0)->map;
    g_autoptr(CwGrid) actual = cw_state_dup_grid(state);
    g_autoptr(GString) differences = g_string_new(NULL);
    g_assert_cmpint(cw_grid_count(actual), ==, cw_grid_count(expected));
    for (int i = 0; i < cw_grid_count(actual); i++) {
        if (actual->cells[i] != expected->cells[i])
            g_string_append_printf(differences, "%d,%d is %s, not %s; ", i % actual->width,
                                   i / actual->width, cw_element_get_name(actual->cells[i]),
                                   cw_element_get_name(expected->cells[i]));
    }
    if (differences->len > 0)
        g_test_fail_printf("%s", differences->str);
}

static void check_example(gconstpointer data)
{
    const Example *example = data;
    const CwStartFlags drivers[] = {CW_START_DEFAULT, CW_START_PLAIN_DRIVER};
    for (gsize i = 0; i < G_N_ELEMENTS(drivers); i++) {
        g_autoptr(CwState) state =
            sketch_start_with(example->lines, example->before, 1, drivers[i]);
        sketch_play(state, example->moves);
        sketch_assert_grid(state, example->lines, example->after);
    }
}

void add_examples(const Example *examples, gsize count)
{
    for (gsize i = 0; i < count; i++)
        g_test_add_data_func(examples[i].path, &examples[i], check_example);
}
