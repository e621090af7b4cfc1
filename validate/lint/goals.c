/* The proofs that a cave lacks something that every win needs: a player, an exit, the diamonds that
 * open it, and the time to get there. */
#include "validate/lint/inspection.h"

#include "sim/settings.h"
#include "validate/lint/props.h"

#include <glib/gi18n-lib.h>

static gboolean holds_entrance(const CwSurvey *survey, int index, CwElement)
{
    return cw_element_is_entrance(survey->grid->cells[index]);
}

static gboolean holds_exit(const CwSurvey *survey, int index, CwElement)
{
    return cw_is_exit(survey->grid->cells[index]);
}

static gboolean holds_sealed_diamonds(const CwSurvey *survey, int index, CwElement)
{
    return !survey->reach.cells[index] &&
           survey->diamond_worth.of[cw_element_family(survey->grid->cells[index])] > 0;
}

static gboolean starts_from_inboxes(const CwSurvey *survey)
{
    return !survey->any_seed && !survey->conjures_players &&
           survey->entrances == survey->census.counts[CW_ELEMENT_INBOX];
}

static gboolean has_scanned_entrance(const CwSurvey *survey)
{
    if (survey->cave->settings->scan_edge_rows || survey->cave->props != NULL || survey->any_seed ||
        survey->conjures_players || survey->ever.present[CW_ELEMENT_REPLICATOR])
        return TRUE;
    const CwGrid *grid = survey->grid;
    for (int i = grid->width; i < cw_grid_count(grid) - grid->width; i++) {
        if (cw_element_is_entrance(grid->cells[i]))
            return TRUE;
    }
    return FALSE;
}

static gboolean check_hatching(CwInspection *inspection)
{
    const CwSettings *settings = inspection->settings;
    gboolean in_frames = settings->timing == CW_TIMING_MS;
    int wait = in_frames ? settings->hatch_frames : settings->hatch_seconds;
    if (wait > 0 || settings->rules == CW_RULES_BROADRIBB ||
        !starts_from_inboxes(inspection->survey))
        return TRUE;

    const char *id = in_frames ? "hatch_frames" : "hatch_seconds";
    cw_inspection_report(inspection, CW_LINT_NEVER_HATCHES,
                         _("%s is %d, so the countdown never ends and the player is never born."),
                         cw_cave_attribute(id)->key, wait)
        ->line = cw_inspection_find_line(inspection, id);
    return FALSE;
}

/* This and the other checks return whether they found nothing wrong. */
static gboolean check_entrance(CwInspection *inspection)
{
    const CwSurvey *survey = inspection->survey;
    if (!survey->ever.present[CW_ELEMENT_PLAYER]) {
        cw_inspection_report(inspection, CW_LINT_NO_ENTRANCE,
                             _("The cave has no entrance, and nothing in it can make a player."));
        return FALSE;
    }
    if (has_scanned_entrance(survey))
        return check_hatching(inspection);

    GArray *cells = cw_survey_list_cells(survey, holds_entrance, CW_ELEMENT_NONE);
    CwPoint first = g_array_index(cells, CwPoint, 0);
    CwFinding *finding = cw_inspection_report(
        inspection, CW_LINT_ENTRANCE_UNSCANNED,
        _("The entrance at %d,%d lies in a row that is never scanned, so the player never moves."),
        first.x, first.y);
    cw_inspection_point_at(inspection, finding, cells);
    return FALSE;
}

static gboolean check_exit(CwInspection *inspection)
{
    const CwSurvey *survey = inspection->survey;
    if (!survey->helping.present[CW_ELEMENT_OUTBOX_OPEN]) {
        cw_inspection_report(inspection, CW_LINT_NO_EXIT,
                             _("The cave has no exit, and nothing in it can make one."));
        return FALSE;
    }
    if (!survey->reach.known || survey->reach.steps_to_exit != CW_NO_WAY)
        return TRUE;

    GArray *cells = cw_survey_list_cells(survey, holds_exit, CW_ELEMENT_NONE);
    const CwPoint *working = NULL;
    for (guint i = 0; i < cells->len && working == NULL; i++) {
        const CwPoint *cell = &g_array_index(cells, CwPoint, i);
        working = cw_survey_has_working_exit_at(survey, cell->x, cell->y) ? cell : NULL;
    }
    CwPoint first = g_array_index(cells, CwPoint, 0);
    CwFinding *finding =
        working != NULL
            ? cw_inspection_report(
                  inspection, CW_LINT_EXIT_SEALED,
                  _("The exit at %d,%d is sealed off by what nothing in the cave can remove."),
                  working->x, working->y)
            : cw_inspection_report(
                  inspection, CW_LINT_EXIT_UNSCANNED,
                  _("The exit at %d,%d lies in a row that is never scanned, so it never opens."),
                  first.x, first.y);
    cw_inspection_point_at(inspection, finding, cells);
    return FALSE;
}

static gboolean needs_diamonds(const CwSurvey *survey)
{
    return survey->census.counts[CW_ELEMENT_OUTBOX_OPEN] == 0 &&
           !survey->helping.conjured[CW_ELEMENT_OUTBOX_OPEN];
}

static gboolean check_diamonds_in_reach(CwInspection *inspection)
{
    const CwSurvey *survey = inspection->survey;
    int needed = inspection->settings->diamonds_required;
    if (!survey->reach.known)
        return TRUE;
    if (needed <= 0 && survey->diamonds + needed > survey->reach.diamonds &&
        starts_from_inboxes(survey))
        needed = cw_count_needed_diamonds(inspection);
    if (needed <= survey->reach.diamonds)
        return TRUE;

    CwFinding *finding = cw_inspection_report(
        inspection, CW_LINT_DIAMONDS_SEALED,
        g_dngettext(
            GETTEXT_PACKAGE,
            "The exit needs %d diamond, but at most %d can be reached; the rest is sealed off.",
            "The exit needs %d diamonds, but at most %d can be reached; the rest is sealed off.",
            needed),
        needed, survey->reach.diamonds);
    cw_inspection_point_at(inspection, finding,
                           cw_survey_list_cells(survey, holds_sealed_diamonds, CW_ELEMENT_NONE));
    return FALSE;
}

static gboolean check_diamonds(CwInspection *inspection)
{
    const CwSurvey *survey = inspection->survey;
    int required = inspection->settings->diamonds_required;
    CwFinding *finding = NULL;
    if (!needs_diamonds(survey))
        return TRUE;

    if (required > survey->diamonds) {
        finding = cw_inspection_report(
            inspection, CW_LINT_TOO_FEW_DIAMONDS,
            g_dngettext(GETTEXT_PACKAGE,
                        "The exit needs %d diamond, but the cave can yield at most %d.",
                        "The exit needs %d diamonds, but the cave can yield at most %d.", required),
            required, survey->diamonds);
    } else if (required <= 0 && survey->diamonds + required <= 0) {
        finding = cw_inspection_report(
            inspection, CW_LINT_EXIT_NEVER_OPENS,
            _("DiamondsRequired is %d, which is added to the diamonds in the cave (at most %d). "
              "That leaves none to collect, and only collecting one opens the exit."),
            required, survey->diamonds);
    } else {
        return check_diamonds_in_reach(inspection);
    }
    finding->line = cw_inspection_find_line(inspection, "diamonds_required");
    return FALSE;
}

/* The fewest frames from hatching to the exit; 0 if a player can set out before the clock does. */
static int count_frames_to_win(const CwInspection *inspection)
{
    const CwSurvey *survey = inspection->survey;
    const CwSettings *settings = inspection->settings;
    const guint8 *present = survey->helping.present;
    if (!starts_from_inboxes(survey) || !survey->reach.known || present[CW_ELEMENT_REPLICATOR])
        return 0;

    /* Of several players, one can take a step and a link in the same frame. */
    int moves =
        survey->reach.steps_to_exit / (survey->cave->props != NULL && !survey->sole_player ? 2 : 1);
    gboolean one_diamond_a_move =
        survey->sole_player &&
        !(present[CW_ELEMENT_SKELETON] && settings->diamonds_per_skeleton > 1) &&
        !(present[CW_ELEMENT_VOODOO] && settings->voodoo_takes_diamonds);
    if (one_diamond_a_move && needs_diamonds(survey))
        moves = MAX(moves, settings->diamonds_required + 1);
    int birth = settings->rules == CW_RULES_BROADRIBB ? 3 : 4;
    return birth + moves;
}

static void check_time(CwInspection *inspection)
{
    const CwSurvey *survey = inspection->survey;
    const CwSettings *settings = inspection->settings;
    if (!cw_settings_has_time_limit(settings) ||
        (survey->helping.present[CW_ELEMENT_TIME_PENALTY] && settings->voodoo_cost_seconds < 0))
        return;

    int frames = count_frames_to_win(inspection);
    gint64 needed_ms = (gint64)frames * MAX(cw_settings_get_shortest_frame_ms(settings), 0);
    gint64 second = cw_settings_get_second_ms(settings);
    gint64 seconds = settings->cave_time;
    if (needed_ms >= seconds * second && survey->helping.present[CW_ELEMENT_CLOCK]) {
        /* Time past the maximum wraps round, which under a negative maximum is a gain too. */
        gint64 gain = MAX(settings->clock_seconds, 0) + MAX(-settings->max_time, 0);
        seconds = MAX(seconds, 0) +
                  gain * cw_potential_count(&survey->helping, &survey->census, CW_ELEMENT_CLOCK);
    }
    gint64 needed_seconds = needed_ms / second + 1;
    if (needed_seconds <= seconds)
        return;

    CwFinding *finding =
        cw_inspection_report(inspection, CW_LINT_TOO_LITTLE_TIME,
                             _("Even the quickest conceivable win needs %lld s on the clock, and "
                               "there are at most %lld s."),
                             (long long)needed_seconds, (long long)seconds);
    finding->line = cw_inspection_find_line(inspection, "cave_time");
}

void cw_check_goals(CwInspection *inspection)
{
    if (inspection->survey->ever.is_unbounded)
        return;
    gboolean has_player = check_entrance(inspection);
    if (cw_props_offer_win(inspection->survey->cave->props))
        return;
    gboolean has_exit = check_exit(inspection);
    /* Without a player the other wants are no news. */
    if (has_player && check_diamonds(inspection) && has_exit)
        check_time(inspection);
}
