#include "tests/bdcff/invariants.h"

#include "bdcff/drawing.h"
#include "bdcff/text/scanner.h"
#include "bdcff/tidy.h"

enum { SMALL_WORK = 12000 };

gboolean pack_is_small(const CwPack *pack)
{
    guint64 work = 0;
    for (guint i = 0; i < cw_pack_count_caves(pack); i++) {
        const CwCave *cave = cw_pack_get_cave(pack, i);
        int width = cave->settings->width;
        int height = cave->settings->height;
        work += (guint64)width * height;
        for (guint k = 0; k < cave->objects->len; k++)
            work +=
                cw_object_estimate_work(&g_array_index(cave->objects, CwObject, k), width, height);
    }
    return work <= SMALL_WORK;
}

void assert_same_settings(const CwSettings *a, const CwSettings *b)
{
    guint count = 0;
    const CwAttribute *table = cw_cave_attributes(&count);
    for (const CwAttribute *row = table; row < table + count; row++) {
        if (cw_attribute_is_text(row) ||
            (row->offset == offsetof(CwSettings, slime_pass_mask) && !a->slime_predictable))
            continue;
        gint32 most = row->type == CW_TYPE_RATIO ? a->width * a->height : G_MAXINT32;
        for (int level = 0; level < CW_N_LEVELS; level++) {
            gint32 first = MIN(cw_attribute_get(row, &a[level]), most);
            gint32 second = MIN(cw_attribute_get(row, &b[level]), most);
            if (first != second)
                g_error("%s is %d and %d on level %d", row->id, first, second, level + 1);
        }
    }
}

void assert_same_replay(const CwReplay *a, const CwReplay *b)
{
    g_autofree char *first = cw_replay_format_moves(a);
    g_autofree char *second = cw_replay_format_moves(b);
    g_assert_cmpstr(first, ==, second);
    g_assert_cmpint(a->level, ==, b->level);
    g_assert_cmpint(a->seed, ==, b->seed);
    g_assert_cmpuint(a->claims, ==, b->claims);
    g_assert_cmpint(a->score, ==, b->score);
    g_assert_cmpint(a->checksum, ==, b->checksum);
    g_assert_cmpstr(a->player, ==, b->player);
}

static void assert_same_grids(const CwCave *a, const CwCave *b)
{
    for (int level = 1; level <= CW_N_LEVELS; level++) {
        g_autoptr(CwGrid) first = cw_cave_draw(a, level, level, NULL);
        g_autoptr(CwGrid) second = cw_cave_draw(b, level, level, NULL);
        g_assert_true(cw_grid_equal(first, second));
    }
}

void assert_same_cave(const CwCave *a, const CwCave *b)
{
    if (a == b)
        return;
    g_assert_cmpstr(a->texts.name, ==, b->texts.name);
    g_assert_cmpstr(a->texts.story, ==, b->texts.story);
    g_assert_cmpuint(a->extras->len, ==, b->extras->len);
    for (guint i = 0; i < a->extras->len; i++)
        g_assert_cmpstr(g_array_index(a->extras, CwExtra, i).value, ==,
                        g_array_index(b->extras, CwExtra, i).value);
    g_assert_cmpuint(a->replays->len, ==, b->replays->len);
    g_assert_cmpint(a->readable, ==, b->readable);
    if (!a->readable)
        return;
    assert_same_settings(a->settings, b->settings);
    assert_same_grids(a, b);
    for (guint i = 0; i < a->replays->len; i++)
        assert_same_replay(a->replays->pdata[i], b->replays->pdata[i]);
}

void assert_same_bytes(const CwPack *a, const CwPack *b)
{
    g_autoptr(GBytes) first = cw_pack_dup_bytes(a);
    g_autoptr(GBytes) second = cw_pack_dup_bytes(b);
    g_assert_cmpstr(g_bytes_get_data(first, NULL), ==, g_bytes_get_data(second, NULL));
}

static void assert_same_caves(const CwPack *a, const CwPack *b)
{
    g_assert_cmpstr(cw_pack_get_texts(a)->name, ==, cw_pack_get_texts(b)->name);
    g_assert_cmpmem(cw_pack_get_settings(a), sizeof(CwPackSettings), cw_pack_get_settings(b),
                    sizeof(CwPackSettings));
    g_assert_cmpuint(cw_pack_count_caves(a), ==, cw_pack_count_caves(b));
    for (guint i = 0; i < cw_pack_count_caves(a); i++)
        assert_same_cave(cw_pack_get_cave(a, i), cw_pack_get_cave(b, i));
}

void assert_survives_saving(const CwPack *pack)
{
    g_autoptr(GBytes) bytes = cw_pack_dup_bytes(pack);
    g_autoptr(CwPack) loaded = cw_pack_new_from_bytes(bytes, NULL, NULL);
    g_assert_nonnull(loaded);
    assert_same_bytes(pack, loaded);
    assert_same_caves(pack, loaded);

    g_autoptr(GPtrArray) before = cw_pack_list_diagnostics(pack);
    g_autoptr(GPtrArray) after = cw_pack_list_diagnostics(loaded);
    g_assert_cmpuint(before->len, ==, after->len);
    for (guint i = 0; i < before->len; i++) {
        const CwDiagnostic *first = before->pdata[i];
        const CwDiagnostic *second = after->pdata[i];
        g_assert_cmpint(first->line, ==, second->line);
        g_assert_cmpstr(first->message, ==, second->message);
        g_assert_true(g_utf8_validate(first->message, -1, NULL));
    }
}

static void assert_keeps_comments(const CwPack *pack, const CwPack *tidy)
{
    g_autoptr(GBytes) before = cw_pack_dup_bytes(pack);
    g_autoptr(GBytes) after = cw_pack_dup_bytes(tidy);
    g_autofree char *text = g_strdup(g_bytes_get_data(before, NULL));
    if (strchr(text, '\n') == NULL)
        g_strdelimit(text, "\r", '\n');
    CwScanner scanner = cw_scanner_begin(cw_span_of(text));
    for (CwLine line; cw_scanner_next(&scanner, &line);) {
        g_autofree char *comment = g_strndup(line.text.text, line.text.length);
        if (line.kind == CW_LINE_COMMENT)
            g_assert_nonnull(strstr(g_bytes_get_data(after, NULL), comment));
    }
}

void assert_tidies_well(const CwPack *pack)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CwPack) tidy = cw_pack_tidy(pack, &error);
    g_assert_no_error(error);
    assert_same_caves(pack, tidy);
    assert_survives_saving(tidy);
    assert_keeps_comments(pack, tidy);
    g_ptr_array_unref(cw_pack_list_gdash_gaps(tidy));

    g_autoptr(CwPack) again = cw_pack_tidy(tidy, &error);
    g_assert_no_error(error);
    assert_same_bytes(tidy, again);
}
