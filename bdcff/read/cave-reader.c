#include "bdcff/read/cave-reader.h"

#include "bdcff/props/private.h"
#include "bdcff/read/map.h"
#include "bdcff/read/props.h"
#include "bdcff/read/replay-keys.h"
#include "bdcff/read/texts.h"
#include "bdcff/text/object-line.h"
#include "bdcff/text/value.h"

#include <glib/gi18n-lib.h>

typedef struct {
    CwCave *cave;
    CwFaults *faults;
    CwLoad *load;
    GArray *entries;    /* CwEntry, to be applied once all are known */
    GArray *prop_lines; /* CwLine */
    CwMapOutline map;
    CwReplay *replay; /* whose lines are being read */
    guint levels;     /* of the objects that follow */
} Reader;

guint cw_read_level_tag(const CwLine *line, CwFaults *faults)
{
    if (line->kind == CW_LINE_CLOSE)
        return CW_ALL_LEVELS;
    guint levels = 0;
    const char *end = cw_span_end(line->value);
    for (const char *at = line->value.text; at < end; at++) {
        gboolean alone = at + 1 == end || !g_ascii_isdigit(at[1]);
        if (*at >= '1' && *at < '1' + CW_N_LEVELS && alone) {
            levels |= cw_level_bit(*at - '0');
        } else if (*at != ',' && !g_ascii_isspace(*at) && faults != NULL) {
            cw_faults_add(faults, CW_SEVERITY_ERROR, "bad-value", line, at,
                          _("Expected levels from 1 to 5, as in [Level=1,3]."));
            faults = NULL;
        }
    }
    return levels;
}

static void read_tag(Reader *reader, const CwLine *line, CwSection around)
{
    cw_faults_check_tag(reader->faults, line);
    if (line->section == CW_SECTION_LEVEL) {
        reader->levels = cw_read_level_tag(line, reader->faults);
        if (line->kind == CW_LINE_OPEN && around != CW_SECTION_OBJECTS)
            cw_faults_add(reader->faults, CW_SEVERITY_WARNING, "stray-line", line, NULL,
                          _("This tag limits objects only. An attribute takes a value for each "
                            "level, as in “CaveTime=90 80 70”."));
    } else if (cw_line_opens(line, CW_SECTION_OBJECTS)) {
        reader->levels = CW_ALL_LEVELS;
    } else if (cw_line_opens(line, CW_SECTION_REPLAY) || cw_line_opens(line, CW_SECTION_DEMO)) {
        reader->replay = cw_replay_new(1, 0);
        reader->replay->is_demo = line->section == CW_SECTION_DEMO;
        reader->replay->line = line->number;
        g_ptr_array_add(reader->cave->replays, reader->replay);
        reader->load->of[CW_LOAD_REPLAYS]++;
    }
}

static void read_attribute(Reader *reader, const CwLine *line)
{
    CwCave *cave = reader->cave;
    CwEntry entry = cw_entry_read(line, CW_SCOPE_CAVE);
    reader->load->of[CW_LOAD_SETTINGS]++;
    if (entry.key == NULL)
        cw_entry_report_unknown(&entry, CW_SCOPE_CAVE, reader->faults);

    if (entry.key == NULL || entry.key->kind == CW_KEY_EXTRA) {
        if (line->has_value)
            cw_extras_add(cave->extras, &entry, cave->source->strings);
        if (cw_line_is_of_props(line))
            g_array_append_vals(reader->prop_lines, line, 1);
    } else if (entry.key->kind == CW_KEY_TEXT) {
        cw_texts_read(&cave->texts, &entry, cave->source->strings, reader->faults);
    } else {
        g_array_append_val(reader->entries, entry);
    }
}

static void read_object(Reader *reader, const CwLine *line)
{
    CwObject object;
    CwWord stop;
    GError *error = NULL;
    if (!cw_object_parse(&object, line->text, &stop, &error)) {
        cw_faults_add_error(reader->faults, CW_SEVERITY_ERROR, "bad-object", line, stop.text,
                            error);
        return;
    }
    cw_faults_check_end(reader->faults, line, cw_object_kinds[object.kind].key, stop);
    object.levels = reader->levels;
    object.line = line->number;
    g_array_append_val(reader->cave->objects, object);
    reader->load->of[CW_LOAD_OBJECTS]++;
}

static void read_replay_line(Reader *reader, const CwLine *line)
{
    guint n_moves = reader->replay->moves->len;
    cw_replay_read_line(reader->replay, line, reader->faults);
    reader->load->of[CW_LOAD_MOVES] += reader->replay->moves->len - n_moves;
}

static gboolean read_lines(Reader *reader, CwSpan text)
{
    /* A short cave cannot take much, and is weighed once it is read. */
    gboolean is_long = text.length > CW_MAX_MISTAKES;
    CwScanner scanner = cw_scanner_begin(text);
    for (CwLine line; cw_scanner_next(&scanner, &line);) {
        if (line.section == CW_SECTION_MAP) {
            cw_map_outline_add(&reader->map, &scanner, &line);
            continue;
        }
        if (cw_line_is_tag(&line))
            read_tag(reader, &line, scanner.section);
        else if (cw_line_is_in(&line, CW_SECTION_CAVE))
            read_attribute(reader, &line);
        else if (cw_line_is_in(&line, CW_SECTION_OBJECTS))
            read_object(reader, &line);
        else if (cw_line_is_in(&line, CW_SECTION_REPLAY) || cw_line_is_in(&line, CW_SECTION_DEMO))
            read_replay_line(reader, &line);
        else if (cw_line_is_in(&line, CW_SECTION_HIGH_SCORES))
            cw_report_swallowed_key(&line, reader->faults);

        cw_faults_weigh(reader->faults, reader->load);
        if (is_long && !cw_load_check(reader->load, NULL))
            return FALSE;
    }
    return TRUE;
}

/* This decides which default size the cave has, so it is needed before the other lines count. */
static gboolean is_intermission(const GArray *entries, const CwDefaults *defaults)
{
    gint32 intermission = defaults->drafts[0].settings->intermission;
    for (guint i = 0; i < entries->len; i++) {
        const CwEntry *entry = &g_array_index(entries, CwEntry, i);
        CwWords words = cw_span_words(entry->value);
        CwWord word;
        if (cw_key_sets_only(entry->key, offsetof(CwSettings, intermission)) &&
            cw_words_next(&words, &word))
            cw_value_parse(CW_TYPE_BOOL, word, 0, &intermission, NULL);
    }
    return intermission;
}

static void read_settings(Reader *reader, const CwHeader *header)
{
    CwCave *cave = reader->cave;
    const CwDefaults *defaults = &header->defaults;
    CwDraft draft = defaults->drafts[is_intermission(reader->entries, defaults)];
    cw_draft_read_cave(&draft, reader->entries,
                       cw_map_outline_get_size(&reader->map, &header->codes), reader->faults);
    cave->padded_intermission =
        defaults->old_version && draft.settings->intermission && reader->map.n_rows == 0;
    if (cave->padded_intermission)
        cw_draft_set_size(&draft, 40, 22, (CwBox){0, 0, 19, 11});
    memcpy(cave->settings, draft.settings, sizeof cave->settings);
    cave->boulder_caves_dialect = draft.dialect;
}

/* Objects past the limit are left out, so that even an unreadable cave is drawn quickly. */
static guint64 limit_drawing(Reader *reader)
{
    GArray *objects = reader->cave->objects;
    const CwSettings *settings = reader->cave->settings;
    guint64 work = (guint64)settings->width * settings->height;
    for (guint i = 0; i < objects->len; i++) {
        guint64 more = cw_object_estimate_work(&g_array_index(objects, CwObject, i),
                                               settings->width, settings->height);
        if (work + more > CW_MAX_CAVE_DRAWING_WORK) {
            CwLine line = cw_scan_to_line(reader->cave->source->piece->text,
                                          g_array_index(objects, CwObject, i).line);
            cw_faults_add(reader->faults, CW_SEVERITY_ERROR, "limit", &line, NULL,
                          _("With this object the cave is past the limit of %llu cells to draw."),
                          CW_MAX_CAVE_DRAWING_WORK);
            g_array_set_size(objects, i);
            break;
        }
        work += more;
    }
    return work;
}

static void weigh(Reader *reader)
{
    const CwCave *cave = reader->cave;
    guint64 *load = reader->load->of;
    guint64 area = (guint64)cave->settings->width * cave->settings->height;
    load[CW_LOAD_CAVES] = 1;
    load[CW_LOAD_CELLS] = area;
    guint64 prop_work =
        cw_props_estimate_work(cave->props, cave->settings->width, cave->settings->height);
    guint64 room_work = cw_props_sum_room_areas(cave->props);
    load[CW_LOAD_DRAWING] = (limit_drawing(reader) + room_work) * (1 + cave->replays->len);
    for (guint i = 0; i < cave->replays->len; i++)
        load[CW_LOAD_PLAYING] +=
            (area + prop_work + CW_FRAME_WORK) * cw_replay_count_frames(cave->replays->pdata[i]);
    cw_faults_weigh(reader->faults, reader->load);
}

static int compare_replays(gconstpointer a, gconstpointer b)
{
    return (*(const CwReplay *const *)a)->is_demo - (*(const CwReplay *const *)b)->is_demo;
}

static CwCave *new_cave(const CwPiece *piece)
{
    CwCave *cave = g_atomic_rc_box_new0(CwCave);
    cw_texts_init(&cave->texts, sizeof cave->texts);
    cave->objects = g_array_new(FALSE, FALSE, sizeof(CwObject));
    cave->replays = g_ptr_array_new_with_free_func((GDestroyNotify)cw_replay_free);
    cave->extras = g_array_new(FALSE, FALSE, sizeof(CwExtra));
    cave->source = g_new0(CwCaveSource, 1);
    cave->source->piece = cw_piece_ref(piece);
    cave->source->strings = g_string_chunk_new(64);
    return cave;
}

CwCave *cw_cave_read(const CwPiece *piece, const CwHeader *header)
{
    g_autoptr(GArray) entries = g_array_sized_new(FALSE, FALSE, sizeof(CwEntry), 32);
    g_autoptr(GArray) prop_lines = g_array_new(FALSE, FALSE, sizeof(CwLine));
    CwCave *cave = new_cave(piece);
    Reader reader = {.cave = cave,
                     .faults = &cave->source->faults,
                     .load = &cave->source->load,
                     .entries = entries,
                     .prop_lines = prop_lines,
                     .levels = CW_ALL_LEVELS};
    if (!read_lines(&reader, piece->text))
        g_array_set_size(entries, 0);
    read_settings(&reader, header);
    if (reader.map.n_rows > 0)
        cw_map_read(cave, &reader.map, &header->codes);
    if (prop_lines->len > 0)
        cave->props =
            cw_props_read(prop_lines, cave->settings->width, cave->settings->height, reader.faults);
    g_ptr_array_sort(cave->replays, compare_replays);
    weigh(&reader);
    cave->readable = reader.faults->n_errors == 0 && !header->defaults.faulty &&
                     !(header->codes.faulty && cave->map != NULL);
    return cave;
}
