#include "bdcff/base/load.h"

#include "bdcff/error.h"

#include <glib/gi18n-lib.h>

static const struct {
    guint64 greatest;
    const char *what;
} limits[CW_N_LOADS] = {
    [CW_LOAD_BYTES] = {CW_MAX_FILE_BYTES, N_("bytes")},
    [CW_LOAD_LINES] = {CW_MAX_LINES, N_("lines")},
    [CW_LOAD_CAVES] = {CW_MAX_CAVES, N_("caves")},
    [CW_LOAD_CELLS] = {CW_MAX_CELLS, N_("cells in all caves")},
    [CW_LOAD_OBJECTS] = {CW_MAX_OBJECTS, N_("objects")},
    [CW_LOAD_REPLAYS] = {CW_MAX_REPLAYS, N_("replays")},
    [CW_LOAD_MOVES] = {CW_MAX_MOVES, N_("moves in all replays")},
    [CW_LOAD_SETTINGS] = {CW_MAX_SETTINGS, N_("attribute lines")},
    [CW_LOAD_MISTAKES] = {CW_MAX_MISTAKES, N_("errors")},
    [CW_LOAD_FAULTS] = {CW_MAX_FAULTS, N_("lines that are not understood")},
    [CW_LOAD_DRAWING] = {CW_MAX_DRAWING_WORK, N_("cells to draw")},
    [CW_LOAD_PLAYING] = {CW_MAX_PLAYING_WORK, N_("cells times frames to play")},
};

void cw_load_add(CwLoad *load, const CwLoad *more)
{
    for (int kind = 0; kind < CW_N_LOADS; kind++)
        load->of[kind] += more->of[kind];
}

gboolean cw_load_check(const CwLoad *load, GError **error)
{
    for (int kind = 0; kind < CW_N_LOADS; kind++) {
        if (load->of[kind] > limits[kind].greatest) {
            g_set_error(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_LIMIT,
                        /* Translators: the placeholders are what is counted, and a number. */
                        _("The pack is past a limit (%s: at most %llu)."), _(limits[kind].what),
                        (unsigned long long)limits[kind].greatest);
            return FALSE;
        }
    }
    return TRUE;
}
