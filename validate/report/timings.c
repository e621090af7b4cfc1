#include "validate/report/timings.h"

#include <glib/gi18n-lib.h>

char **cw_win_list_titles(gboolean with_seeds)
{
    const char *titles[] = {
        _("Replay"),
        _("Level"),
        _("Score"),
        _("Frames"),
        /* Translators: short column titles; s is seconds and ms milliseconds. */
        _("Cave s"),
        _("Real s"),
        _("Spare s"),
        _("Spare"),
        _("Exit opens"),
        _("Frame ms"),
        with_seeds ? _("Other seeds") : NULL,
        NULL,
    };
    return g_strdupv((char **)titles);
}

char **cw_win_list_figures(const CwReplayResult *win)
{
    const CwRun *run = &win->run;
    char *figures[] = {
        g_strdup_printf("%d", win->number),
        g_strdup_printf("%d", win->level),
        g_strdup_printf("%d", run->score),
        g_strdup_printf("%d", run->end.frame),
        g_strdup_printf("%.1f", cw_run_get_cave_seconds(run)),
        g_strdup_printf("%.1f", run->real_ms / 1000.0),
        g_strdup_printf("%.1f", cw_run_get_spare_seconds(run)),
        g_strdup_printf("%.0f%%", 100 * cw_run_get_spare_share(run)),
        g_strdup_printf("%d", run->exit_open_frame),
        g_strdup_printf("%d-%d", run->fastest_frame_ms, run->slowest_frame_ms),
        win->seeds_tried > 0 ? g_strdup_printf("%d/%d (%d%%)", win->seeds_won, win->seeds_tried,
                                               100 * win->seeds_won / win->seeds_tried)
                             : NULL,
        NULL,
    };
    return g_memdup2(figures, sizeof figures);
}
