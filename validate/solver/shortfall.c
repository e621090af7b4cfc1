#include "validate/solver/shortfall.h"

#include <glib/gi18n-lib.h>

#include "sim/props.h"
#include "validate/solver/map/view.h"

static gboolean find_nearest(const CwView *view, CwClass kind, CwPoint *nearest)
{
    CwPoint player = cw_chart_point(view->chart, view->player);
    int least = G_MAXINT;
    for (int spot = 0; spot < view->chart->words * 64; spot++) {
        CwPoint point = cw_chart_point(view->chart, spot);
        int distance = ABS(point.x - player.x) + ABS(point.y - player.y);
        if (cw_view_is(view, spot, kind) && distance < least) {
            least = distance;
            *nearest = point;
        }
    }
    return least < G_MAXINT;
}

static char *describe_diamonds(const CwView *view, int held, int needed)
{
    CwPoint place;
    if (!find_nearest(view, CW_CLASS_GEM, &place))
        return g_strdup_printf(ngettext("%d of %d diamond; no way was found to make more",
                                        "%d of %d diamonds; no way was found to make more", needed),
                               held, needed);
    if (held + 1 == needed && view->counts[CW_CLASS_GEM] == 1)
        return g_strdup_printf(ngettext("%d of %d diamond; the last, at %d,%d, was never reached",
                                        "%d of %d diamonds; the last, at %d,%d, was never reached",
                                        needed),
                               held, needed, place.x, place.y);
    return g_strdup_printf(ngettext("%d of %d diamond; the nearest one left is at %d,%d",
                                    "%d of %d diamonds; the nearest one left is at %d,%d", needed),
                           held, needed, place.x, place.y);
}

char *cw_describe_shortfall(const CwJob *job)
{
    const GByteArray *inputs = job->nearest.inputs;
    if (!inputs)
        return g_strdup(_("the search ended before it got anywhere"));
    g_autoptr(CwState) state = cw_job_new_start(job, job->nearest.seed);
    for (guint i = 0; i < inputs->len; i++)
        cw_state_step(state, inputs->data[i]);
    g_autoptr(CwView) view = cw_view_new(state);
    const CwVariables *end = cw_state_get_variables(state);
    CwPoint exit;
    gboolean has_exit = find_nearest(view, CW_CLASS_EXIT, &exit);

    if (!has_exit && cw_state_get_props(state))
        return g_strdup(_("no way was found to bring a chalice home or to reach an exit"));
    if (!end->exit_open && end->diamonds < end->diamonds_needed)
        return describe_diamonds(view, end->diamonds, end->diamonds_needed);
    if (!end->exit_open)
        return g_strdup(_("the exit never opened"));
    if (!has_exit)
        return g_strdup(_("enough diamonds, but no exit was left"));
    return g_strdup_printf(_("enough diamonds; the exit, at %d,%d, was never reached"), exit.x,
                           exit.y);
}
