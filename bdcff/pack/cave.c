#include "bdcff/read/cave-reader.h"

const CwCave *cw_cave_ref(const CwCave *cave)
{
    return g_atomic_rc_box_acquire((CwCave *)cave);
}

static void clear_cave(gpointer data)
{
    CwCave *cave = data;
    cw_grid_free(cave->map);
    g_array_unref(cave->objects);
    g_ptr_array_unref(cave->replays);
    g_array_unref(cave->extras);
    cw_props_unref(cave->props);
    cw_faults_clear(&cave->source->faults);
    g_string_chunk_free(cave->source->strings);
    cw_piece_unref(cave->source->piece);
    g_free(cave->source);
}

void cw_cave_unref(const CwCave *cave)
{
    g_atomic_rc_box_release_full((CwCave *)cave, clear_cave);
}

int cw_cave_find_attribute_line(const CwCave *cave, const CwAttribute *attribute)
{
    int found = 0;
    CwScanner scanner = cw_scanner_begin(cave->source->piece->text);
    for (CwLine line; cw_scanner_next(&scanner, &line);) {
        if (!cw_line_is_in(&line, CW_SECTION_CAVE))
            continue;
        const CwKey *key = cw_entry_read(&line, CW_SCOPE_CAVE).key;
        if (key != NULL && cw_key_sets(key, attribute))
            found = line.number;
    }
    return found;
}

int cw_cave_find_map_line(const CwCave *cave, int row)
{
    CwScanner scanner = cw_scanner_begin(cave->source->piece->text);
    for (CwLine line; cw_scanner_next(&scanner, &line);) {
        if (cw_line_is_in(&line, CW_SECTION_MAP) && row-- == 0)
            return line.number;
    }
    return 0;
}
