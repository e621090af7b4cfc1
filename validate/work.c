#include "validate/work.h"

#include <glib/gi18n-lib.h>

enum {
    FRAME_OVERHEAD = 64,  /* cells that take as long as a frame in which nothing is scanned */
    FRAMES_PER_START = 16 /* frames that take as long as setting a cave up */
};

static guint64 estimate_start(const CwCave *cave, guint64 frame)
{
    const CwSettings *settings = cave->settings;
    guint64 work = FRAMES_PER_START * frame;
    for (guint i = 0; i < cave->objects->len && work <= CW_MAX_WORK; i++) {
        const CwObject *object = &g_array_index(cave->objects, CwObject, i);
        work += cw_object_estimate_work(object, settings->width, settings->height);
    }
    return work;
}

guint64 cw_cave_estimate_work(const CwCave *cave)
{
    if (!cave->readable)
        return 0;
    guint64 frame = (guint64)cave->settings->width * cave->settings->height + FRAME_OVERHEAD;
    guint64 start = estimate_start(cave, frame);
    guint64 work = CW_N_LEVELS * start;
    for (guint i = 0; i < cave->replays->len && work <= CW_MAX_WORK; i++)
        work += start + frame * cw_replay_count_frames(cave->replays->pdata[i]);
    return MIN(work, CW_MAX_WORK + 1);
}

guint64 cw_pack_estimate_work(const CwPack *pack, const GArray *caves)
{
    guint64 work = 0;
    for (guint i = 0; i < caves->len; i++)
        work += cw_cave_estimate_work(cw_pack_get_cave(pack, g_array_index(caves, guint, i)));
    return work;
}

gboolean cw_work_check(guint64 work, GError **error)
{
    if (work <= CW_MAX_WORK)
        return TRUE;
    g_set_error(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_LIMIT,
                _("the replays are past the limit on work, which is about a million frames of a "
                  "cave of 512 "
                  "by 512 cells; shorten or remove replays, or check fewer caves at a time"));
    return FALSE;
}
