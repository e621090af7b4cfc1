#include "tests/bdcff/invariants.h"

#include "bdcff/drawing.h"

typedef struct {
    CwPack *pack;
    guint index;
    const CwCave *cave;
    GRand *random;
} Edit;

static int below(GRand *random, guint bound)
{
    return g_rand_int_range(random, 0, (gint32)bound);
}

gint32 choose_value(const CwAttribute *attribute, GRand *random)
{
    switch (attribute->type) {
    case CW_TYPE_BOOL:
    case CW_TYPE_RULES:
        return below(random, 2);
    case CW_TYPE_ELEMENT:
    case CW_TYPE_EFFECT:
        return below(random, CW_N_ELEMENTS);
    case CW_TYPE_DIRECTION:
        return below(random, CW_N_DIRECTIONS);
    case CW_TYPE_TIMING:
        return below(random, CW_N_TIMINGS);
    case CW_TYPE_COLOUR:
        return below(random, 1 << 24);
    default:
        return attribute->topic == CW_TOPIC_SIZE
                   ? 1 + below(random, 45)
                   : g_rand_int_range(random, attribute->min, attribute->max + 1);
    }
}

CwObject choose_object(GRand *random)
{
    CwObject object = cw_object_make(below(random, CW_N_OBJECT_KINDS));
    object.levels = g_rand_boolean(random) ? CW_ALL_LEVELS : below(random, CW_ALL_LEVELS + 1);
    object.from = (CwPoint){below(random, 12), below(random, 8)};
    object.to = (CwPoint){below(random, 12), below(random, 8)};
    object.element = below(random, CW_N_ELEMENTS);
    return object;
}

/* Maps are compared where both have cells of their own, since the padding follows the settings. */
static void assert_same_letters(const CwCave *a, const CwCave *b)
{
    g_assert_cmpint(a->map != NULL, ==, b->map != NULL);
    if (a->map == NULL || !a->readable ||
        a->settings->initial_border != b->settings->initial_border)
        return;
    for (int y = 0; y < MIN(a->map->height, b->map->height); y++)
        for (int x = 0; x < MIN(a->map->width, b->map->width); x++)
            g_assert_cmpint(cw_grid_get(a->map, x, y), ==, cw_grid_get(b->map, x, y));
}

static CwPack *change_value(const Edit *edit, GError **error)
{
    guint count = 0;
    const CwAttribute *row = cw_cave_attributes(&count);
    row += below(edit->random, count);
    if (cw_attribute_is_text(row) || g_str_has_prefix(row->id, "view_"))
        row =
            cw_cave_attribute(g_rand_boolean(edit->random) ? "intermission" : "slime_predictable");

    CwSettings wanted[CW_N_LEVELS];
    memcpy(wanted, edit->cave->settings, sizeof wanted);
    gint32 value = choose_value(row, edit->random);
    for (CwSettings *settings = wanted; settings < wanted + CW_N_LEVELS; settings++) {
        cw_attribute_set(row, settings, value);
        if (row->flags & CW_ATTRIBUTE_PER_LEVEL && below(edit->random, 3) == 0)
            value = choose_value(row, edit->random);
        settings->view_left = MIN(settings->view_left, settings->width - 1);
        settings->view_right = MIN(settings->view_right, settings->width - 1);
        settings->view_top = MIN(settings->view_top, settings->height - 1);
        settings->view_bottom = MIN(settings->view_bottom, settings->height - 1);
    }
    CwPack *pack = cw_pack_set_cave_settings(edit->pack, edit->index, wanted, error);
    if (pack != NULL) {
        assert_same_settings(wanted, cw_pack_get_cave(pack, edit->index)->settings);
        assert_same_letters(edit->cave, cw_pack_get_cave(pack, edit->index));
    }
    return pack;
}

static CwPack *change_text(const Edit *edit, GError **error)
{
    static const char *const texts[] = {"", "[/cave]", "a ; b = c", "Größe\\",
                                        " two\n[map]\r\n\t "};
    guint pick = below(edit->random, G_N_ELEMENTS(texts));
    const char *id =
        pick + 1 < G_N_ELEMENTS(texts) && g_rand_boolean(edit->random) ? "name" : "story";
    g_autoptr(CwPack) named =
        cw_pack_set_text(edit->pack, cw_pack_attribute(id), texts[pick], error);
    CwPack *pack =
        cw_pack_set_cave_text(named, edit->index, cw_cave_attribute(id), texts[pick], error);
    g_assert_cmpstr(cw_attribute_get_text(cw_pack_attribute(id), cw_pack_get_texts(pack)), ==,
                    texts[pick]);
    g_assert_cmpstr(
        cw_attribute_get_text(cw_cave_attribute(id), &cw_pack_get_cave(pack, edit->index)->texts),
        ==, texts[pick]);
    return pack;
}

static CwPack *paint(const Edit *edit, GError **error)
{
    g_autoptr(CwGrid) map = edit->cave->map != NULL && below(edit->random, 5) > 0
                                ? cw_grid_copy(edit->cave->map)
                                : cw_grid_new(1 + below(edit->random, 20),
                                              1 + below(edit->random, 20), CW_ELEMENT_SPACE);
    for (int strokes = below(edit->random, 8) == 0 ? 150 : 3; strokes > 0; strokes--)
        map->cells[below(edit->random, cw_grid_count(map))] = below(edit->random, CW_N_ELEMENTS);
    CwPack *pack = cw_pack_set_map(edit->pack, edit->index, map, error);
    if (pack != NULL && edit->cave->readable)
        g_assert_true(cw_grid_equal(map, cw_pack_get_cave(pack, edit->index)->map));
    return pack;
}

static CwPack *remove_map(const Edit *edit, GError **error)
{
    CwPack *pack = cw_pack_set_map(edit->pack, edit->index, NULL, error);
    if (pack != NULL) {
        g_assert_null(cw_pack_get_cave(pack, edit->index)->map);
        assert_same_settings(edit->cave->settings, cw_pack_get_cave(pack, edit->index)->settings);
    }
    return pack;
}

static CwPack *flatten(const Edit *edit, GError **error)
{
    CwPack *pack = cw_pack_flatten_cave(edit->pack, edit->index, 2, 7, error);
    if (pack != NULL && edit->cave->readable) {
        g_autoptr(CwGrid) before = cw_cave_draw(edit->cave, 2, 7, NULL);
        g_autoptr(CwGrid) after = cw_cave_draw(cw_pack_get_cave(pack, edit->index), 5, 0, NULL);
        g_assert_true(cw_grid_equal(before, after));
    }
    return pack;
}

static CwPack *splice(const Edit *edit, GError **error)
{
    const GArray *old = edit->cave->objects;
    guint position = below(edit->random, old->len + 1);
    guint removed = below(edit->random, old->len - position + 1);
    guint count = below(edit->random, 3);
    CwObject objects[] = {choose_object(edit->random), choose_object(edit->random)};
    CwPack *pack =
        cw_pack_splice_objects(edit->pack, edit->index, position, removed, objects, count, error);
    if (pack == NULL || !edit->cave->readable)
        return pack;

    const GArray *now = cw_pack_get_cave(pack, edit->index)->objects;
    g_assert_cmpuint(now->len, ==, old->len - removed + count);
    for (guint i = 0; i < now->len; i++) {
        const CwObject *wanted =
            i >= position && i < position + count
                ? &objects[i - position]
                : &g_array_index(old, CwObject, i < position ? i : i - count + removed);
        g_autofree char *expected = cw_object_format(wanted);
        g_autofree char *got = cw_object_format(&g_array_index(now, CwObject, i));
        g_assert_cmpstr(got, ==, expected);
        g_assert_cmpuint(g_array_index(now, CwObject, i).levels, ==, wanted->levels);
    }
    return pack;
}

static CwPack *change_replays(const Edit *edit, GError **error)
{
    const GPtrArray *old = edit->cave->replays;
    guint index = below(edit->random, old->len + 1);
    if (index < old->len && g_rand_boolean(edit->random)) {
        CwPack *pack = cw_pack_remove_replay(edit->pack, edit->index, index);
        g_assert_cmpuint(cw_pack_get_cave(pack, edit->index)->replays->len, ==, old->len - 1);
        return pack;
    }

    g_autoptr(CwReplay) replay =
        cw_replay_new(1 + below(edit->random, 5), (gint32)g_rand_int(edit->random));
    replay->claims = g_rand_boolean(edit->random) ? CW_CLAIM_SCORE : 0;
    replay->score = replay->claims != 0 ? 120 : 0;
    replay->player = g_rand_boolean(edit->random) ? g_strdup("[/replay] ; =") : NULL;
    for (int moves = below(edit->random, 4); moves > 0; moves--)
        cw_replay_append(replay, below(edit->random, CW_N_DIRECTIONS), 1 + below(edit->random, 9));
    CwPack *pack = index < old->len
                       ? cw_pack_set_replay(edit->pack, edit->index, index, replay, error)
                       : cw_pack_add_replay(edit->pack, edit->index, replay, error);

    /* New replays, and demos that become replays, come before the demos. */
    while (index > 0 && ((const CwReplay *)old->pdata[index - 1])->is_demo)
        index--;
    if (pack != NULL && edit->cave->readable)
        assert_same_replay(replay, cw_pack_get_cave(pack, edit->index)->replays->pdata[index]);
    return pack;
}

static CwPack *change_list(const Edit *edit, GError **error)
{
    const char *const values[] = {"one", "two ; three", "", NULL};
    guint first = below(edit->random, G_N_ELEMENTS(values));
    CwPack *pack = cw_pack_set_cave_lines(edit->pack, edit->index, "Memo", values + first, error);
    const GArray *extras = cw_pack_get_cave(pack, edit->index)->extras;
    for (guint i = 0; i < extras->len; i++) {
        if (g_ascii_strcasecmp(g_array_index(extras, CwExtra, i).key, "Memo") == 0)
            g_assert_cmpstr(g_array_index(extras, CwExtra, i).value, ==, values[first++]);
    }
    g_assert_null(values[first]);
    return pack;
}

static CwPack *move(const Edit *edit)
{
    guint position = below(edit->random, cw_pack_count_caves(edit->pack));
    CwPack *pack = cw_pack_move_cave(edit->pack, edit->index, position);
    assert_same_settings(edit->cave->settings, cw_pack_get_cave(pack, position)->settings);
    return pack;
}

/* The cave goes by way of a pack that differs in version, defaults, dialect or codes. */
static CwPack *copy_and_paste(const Edit *edit, GError **error)
{
    static const char *const hosts[] = {
        "[cave]",
        "Version=0.5\nEngine=CrDr\nSize=9 9\nAmoebaThreshold=0.5\n[mapcodes]\nr=NUT\n[cave]\n",
        "[game]\r\nTargetFps=9\r\nNoTimeLimit=true\r\nIntermissionSize=8 8\r\n[cave]\r\n[/game]",
        "[mapcodes]\nLength=2\n..=DIRT\n[cave]\n[map]\n....",
    };
    g_autofree char *text = cw_pack_export_caves(edit->pack, &edit->index, 1);
    g_autoptr(CwPack) clipboard = cw_pack_new_from_text(text, error);
    g_autoptr(CwPack) host =
        cw_pack_new_from_text(hosts[below(edit->random, G_N_ELEMENTS(hosts))], error);
    guint slot = below(edit->random, 2);
    g_autoptr(CwPack) pasted = cw_pack_insert_caves(host, slot, clipboard, NULL);
    if (pasted == NULL || !edit->cave->readable)
        return cw_pack_ref(edit->pack);
    assert_survives_saving(pasted);
    assert_same_cave(edit->cave, cw_pack_get_cave(pasted, slot));
    assert_same_cave(cw_pack_get_cave(host, 0), cw_pack_get_cave(pasted, 1 - slot));

    guint position = below(edit->random, cw_pack_count_caves(edit->pack) + 1);
    CwPack *pack = cw_pack_insert_caves(edit->pack, position, pasted, error);
    if (pack != NULL)
        assert_same_cave(edit->cave, cw_pack_get_cave(pack, position + slot));
    return pack;
}

static CwPack *change_list_of_caves(const Edit *edit, GError **error)
{
    guint count = cw_pack_count_caves(edit->pack);
    if (g_rand_boolean(edit->random))
        return move(edit);
    if (count == 1 || (count < 4 && g_rand_boolean(edit->random)))
        return copy_and_paste(edit, error);
    CwPack *pack = cw_pack_remove_cave(edit->pack, edit->index);
    for (guint i = 0; i + 1 < count; i++)
        assert_same_cave(cw_pack_get_cave(edit->pack, i + (i >= edit->index)),
                         cw_pack_get_cave(pack, i));
    return pack;
}

static void assert_can_be_undone(const CwPack *before, const CwPack *after)
{
    g_autoptr(CwPatch) patch = cw_patch_new(before, after);
    g_autoptr(CwPack) undone =
        patch != NULL ? cw_patch_revert(patch, after) : cw_pack_ref((CwPack *)after);
    assert_same_bytes(undone, before);
    if (patch != NULL) {
        g_autoptr(CwPack) redone = cw_patch_apply(patch, undone);
        assert_same_bytes(redone, after);
        assert_survives_saving(undone);
    }
}

CwPack *edit_at_random(CwPack *pack, GRand *random)
{
    static CwPack *(*const edits[])(const Edit *, GError **) = {
        change_list_of_caves, change_value, change_value,   change_value, change_text, paint, paint,
        remove_map,           flatten,      change_replays, splice,       change_list,
    };
    guint index = below(random, cw_pack_count_caves(pack));
    guint kind = below(random, G_N_ELEMENTS(edits));
    g_autoptr(GError) error = NULL;
    CwPack *result =
        edits[kind](&(Edit){pack, index, cw_pack_get_cave(pack, index), random}, &error);
    if (result == NULL) {
        /* Only map codes that are faulty or have run out can stand in the way of these edits. */
        if (cw_pack_get_cave(pack, index)->readable)
            g_assert_error(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_MAP_CODE);
        return cw_pack_ref(pack);
    }
    for (guint i = 0; i < cw_pack_count_caves(pack) && edits[kind] != change_list_of_caves; i++) {
        if (i != index)
            assert_same_cave(cw_pack_get_cave(pack, i), cw_pack_get_cave(result, i));
    }
    assert_survives_saving(result);
    assert_can_be_undone(pack, result);
    return result;
}
