#include "editor/play/input/keyboard.h"
#include "editor/play/look/words.h"
#include "editor/play/screen/panels.h"

#include <glib/gi18n-lib.h>

static char *describe_win(const CwPlaytestView *view, const CwState *state)
{
    const CwSettings *settings = cw_state_get_settings(state);
    int clock = cw_attempt_read_clock(state);
    g_autofree char *win =
        settings->no_time_limit || settings->clock_counts_up
            ? g_strdup_printf(ngettext("Won in %d cave second.", "Won in %d cave seconds.", clock),
                              clock)
            : g_strdup_printf(ngettext("Won with %d cave second to spare.",
                                       "Won with %d cave seconds to spare.", clock),
                              clock);
    const char *fates[] = {
        [CW_FATE_NONE] = NULL,
        [CW_FATE_PENDING] = _("Checking the run before it is kept…"),
        [CW_FATE_KEPT] = _("Kept as the solution."),
        [CW_FATE_OUTDONE] = _("The solution that was kept before is no slower."),
        [CW_FATE_FROM_CELL] = _("A run from a chosen cell is not kept."),
        [CW_FATE_NO_PROOF] = _("It could not be kept."),
        [CW_FATE_REFUSED] = _("It could not be kept."),
    };
    return g_strjoin(" ", win, fates[view->fate], NULL);
}

static char *describe_failure(const CwState *state, GSettings *settings)
{
    const CwDeath *death = cw_state_get_death(state);
    gboolean timeout = cw_state_get_variables(state)->status == CW_STATUS_TIMEOUT;
    g_autofree char *phrase = timeout ? g_strdup(_("Out of time.")) : cw_death_describe(death);
    g_autofree char *cause = cw_dup_sentence(phrase);
    g_autofree char *rewind = cw_keyboard_dup_label(CW_COMMAND_REWIND, settings);
    g_autofree char *restart = cw_keyboard_dup_label(CW_COMMAND_RESTART, settings);
    /* Translators: the cause of death, as a sentence, and the names of two keys. */
    return g_strdup_printf(_("%s Hold %s to rewind; %s starts again."), cause, rewind, restart);
}

static gboolean has_failed(const CwState *state)
{
    const CwVariables *variables = cw_state_get_variables(state);
    return variables->status == CW_STATUS_DEAD || variables->status == CW_STATUS_TIMEOUT ||
           (variables->unseen_count > 0 && cw_state_get_death(state)->cause != CW_DEATH_NONE);
}

static char *describe_pause(const CwPlaytestView *view, GSettings *settings)
{
    int length = cw_timeline_get_length(view->timeline);
    g_autofree char *key = cw_keyboard_dup_label(CW_COMMAND_PAUSE, settings);
    /* Translators: in these three, %s is the name of a key. */
    if (length <= view->birth_frame)
        return g_strdup_printf(_("Ready. Move to begin, or press %s to let the cave run."), key);
    if (cw_timeline_get_frame(view->timeline) < length)
        return g_strdup_printf(_("Move to play on from here, or press %s to watch."), key);
    return g_strdup_printf(_("Paused. Move, or press %s, to go on."), key);
}

static char *describe_keys(GSettings *settings)
{
    g_autofree char *fire = cw_keyboard_dup_label(CW_COMMAND_FIRE, settings);
    g_autofree char *rewind = cw_keyboard_dup_label(CW_COMMAND_REWIND, settings);
    /* Translators: the names of two keys. */
    return g_strdup_printf(_("%s is fire. Hold %s to rewind."), fire, rewind);
}

char *cw_playtest_dup_message(CwPlaytest *playtest, GSettings *settings)
{
    const CwPlaytestView *view = cw_playtest_get_view(playtest);
    const CwState *state = cw_timeline_get_state(view->timeline);
    if (view->mode == CW_PLAYTEST_SOLVING)
        return g_strdup(_("Looking for a way to win from here…"));
    if (view->solver_reply) {
        g_autofree char *reason = cw_dup_sentence(view->solver_reply);
        /* Translators: %s is a sentence that says why. */
        return g_strdup_printf(_("No win was found from here. %s"), reason);
    }
    if (cw_state_get_variables(state)->status == CW_STATUS_EXITED)
        return describe_win(view, state);
    if (has_failed(state))
        return describe_failure(state, settings);
    if (view->editing_inputs)
        return g_strdup(_("Click to change an input, or type this frame’s with the arrow keys."));
    if (view->mode == CW_PLAYTEST_PAUSED)
        return describe_pause(view, settings);
    if (view->mode == CW_PLAYTEST_WATCHING)
        return g_strdup(_("Watching. Move to take over."));
    return view->mode == CW_PLAYTEST_REWINDING ? g_strdup(_("Rewinding…"))
                                               : describe_keys(settings);
}
