/* The checks that run the engine over a cave's first frames. */
#include "validate/lint/inspection.h"

#include "bdcff/drawing.h"
#include "sim/state.h"

#include <glib/gi18n-lib.h>

enum {
    FRAMES_TO_SURVIVE = 8,
    SEEDS_TO_TRY = 8,
    WORK_LIMIT = 20 * 1000 * 1000, /* cells times frames */
    FRAME_LIMIT = 1000,
    N_MOVES = 2 * CW_N_DIRECTIONS, /* each with and without fire */
};

static int count_frames_allowed(const CwSurvey *survey)
{
    return MIN(FRAME_LIMIT, WORK_LIMIT / cw_grid_count(survey->grid));
}

int cw_count_needed_diamonds(const CwInspection *inspection)
{
    const CwSurvey *survey = inspection->survey;
    g_autoptr(CwState) state =
        cw_state_new(survey->cave, inspection->level, survey->seed, CW_START_DEFAULT);
    const CwVariables *variables = cw_state_get_variables(state);
    while (!variables->hatched && variables->frame < count_frames_allowed(survey))
        cw_state_step(state, CW_INPUT_NONE);
    /* Under Broadribb's rules the wait depends on the number of players. */
    gboolean is_certain = variables->hatched && cw_state_count_draws(state) == 0 &&
                          inspection->settings->rules == CW_RULES_GDASH;
    return is_certain ? variables->diamonds_needed : -1;
}

/* A search for any moves that keep the only player alive for a while. */
typedef struct {
    int frames_left;
    gboolean is_uncertain;
    CwDeath death;                       /* his fate if he stands still */
    CwState *way[FRAMES_TO_SURVIVE + 1]; /* the states along the moves being tried */
    GArray *dead_ends; /* the guint64 hashes of states from which he cannot be saved */
} Rescue;

static void rescue_clear(Rescue *rescue)
{
    for (int depth = 0; depth <= FRAMES_TO_SURVIVE; depth++)
        g_clear_pointer(&rescue->way[depth], cw_state_free);
    g_clear_pointer(&rescue->dead_ends, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Rescue, rescue_clear)

/* Returns whether the player is still there. One who starts out marked misses one scan. */
static gboolean step(Rescue *rescue, CwState *state, CwInput input)
{
    cw_state_step(state, input);
    rescue->frames_left--;
    rescue->is_uncertain |= cw_state_count_draws(state) > 0;
    if (cw_state_get_variables(state)->unseen_count < 2)
        return TRUE;
    if (rescue->death.cause == CW_DEATH_NONE)
        rescue->death = *cw_state_get_death(state);
    return FALSE;
}

static gboolean is_being_born(const CwState *state, CwPoint entrance)
{
    CwElement family = cw_element_family(cw_state_get_element(state, entrance.x, entrance.y));
    return family == CW_ELEMENT_INBOX || family == CW_ELEMENT_PLAYER_BIRTH_1;
}

static gboolean is_dead_end(const Rescue *rescue, const CwState *state)
{
    guint64 hash = rescue->dead_ends->len > 0 ? cw_state_hash(state) : 0;
    for (guint i = 0; i < rescue->dead_ends->len; i++) {
        if (g_array_index(rescue->dead_ends, guint64, i) == hash)
            return TRUE;
    }
    return FALSE;
}

/* Depth first, and standing still first, which nearly always does. Running out of work is a yes. */
static gboolean can_dodge(Rescue *rescue)
{
    int tried[FRAMES_TO_SURVIVE + 1] = {};
    for (int depth = 0; depth >= 0;) {
        if (depth == FRAMES_TO_SURVIVE || rescue->frames_left <= 0)
            return TRUE;
        if (tried[depth] == N_MOVES) {
            guint64 hash = cw_state_hash(rescue->way[depth--]);
            g_array_append_val(rescue->dead_ends, hash);
            continue;
        }

        int move = tried[depth]++;
        CwState **next = &rescue->way[depth + 1];
        if (*next == NULL)
            *next = cw_state_copy(rescue->way[depth]);
        else
            cw_state_assign(*next, rescue->way[depth]);
        gboolean lives = step(rescue, *next, move / 2 | (move % 2 ? CW_INPUT_FIRE : 0));
        if (cw_state_get_variables(*next)->status == CW_STATUS_EXITED)
            return TRUE;
        if (lives && !is_dead_end(rescue, *next))
            tried[++depth] = 0;
    }
    return FALSE;
}

static gboolean can_survive(Rescue *rescue, const CwInspection *inspection, gint32 seed,
                            CwPoint entrance)
{
    rescue_clear(rescue);
    rescue->frames_left = count_frames_allowed(inspection->survey);
    rescue->dead_ends = g_array_new(FALSE, FALSE, sizeof(guint64));
    rescue->way[0] =
        cw_state_new(inspection->survey->cave, inspection->level, seed, CW_START_DEFAULT);
    while (rescue->frames_left > 0 && is_being_born(rescue->way[0], entrance))
        step(rescue, rescue->way[0], CW_INPUT_NONE);
    return can_dodge(rescue);
}

static gboolean is_shelter(CwElement element)
{
    return cw_element_has(element, CW_TRAIT_DIRT) ||
           cw_element_info(element)->group == CW_GROUP_WALLS;
}

/* Running every cave would cost more than all other checks together, so the engine is spared those
 * in which the entrance is bedded in dirt and walls, or which hold nothing that explodes or bites.
 */
static gboolean looks_safe(const CwSurvey *survey, CwPoint entrance)
{
    const CwGrid *grid = survey->grid;
    if (survey->cave->props != NULL)
        return FALSE;
    if (!survey->helping.blasts && !survey->helping.present[CW_ELEMENT_ACID] &&
        !survey->helping.present[CW_ELEMENT_BITER_UP] && !survey->helping.tombs)
        return TRUE;
    if (survey->helping.present[CW_ELEMENT_VOODOO])
        return FALSE;
    for (CwDirection side = CW_DIRECTION_UP; side < CW_N_DIRECTIONS; side++) {
        CwPoint step = cw_direction_step(side);
        int index = cw_wrap_index(grid->width, grid->height, survey->cave->settings->line_shift,
                                  entrance.x + step.x, entrance.y + step.y);
        if (!is_shelter(grid->cells[index]))
            return FALSE;
    }
    return TRUE;
}

static void report_death(CwInspection *inspection, CwLintCode check, const CwDeath *death,
                         CwPoint entrance)
{
    g_autofree char *fate =
        death->cause != CW_DEATH_NONE
            ? cw_death_describe(death)
            : g_strdup_printf(_("the entrance at %d,%d is destroyed"), entrance.x, entrance.y);
    CwFinding *finding = cw_inspection_report(
        inspection, check,
        /* Translators: %s is a phrase such as "crushed by a boulder at 12,7". */
        check == CW_LINT_EARLY_DEATH
            ? _("The player is lost at the start, whatever he does: %s.")
            : _("Under every seed tried, the player is lost at the start whatever he does: %s."),
        fate);
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(CwPoint));
    cw_inspection_point_at(inspection, finding, g_array_append_val(cells, entrance));
}

void cw_check_opening(CwInspection *inspection)
{
    const CwSurvey *survey = inspection->survey;
    if (!survey->sole_player || looks_safe(survey, survey->entrance))
        return;

    /* The search does not try the longer wait of two players, nor what props let a player do before
     * his first step, so with those it proves nothing. */
    g_auto(Rescue) rescue = {.is_uncertain = inspection->settings->rules != CW_RULES_GDASH ||
                                             survey->cave->props != NULL};
    for (gint32 seed = 0; seed < (rescue.is_uncertain ? SEEDS_TO_TRY : 1); seed++) {
        if (can_survive(&rescue, inspection, seed, survey->entrance))
            return;
    }
    report_death(inspection, rescue.is_uncertain ? CW_LINT_LIKELY_EARLY_DEATH : CW_LINT_EARLY_DEATH,
                 &rescue.death, survey->entrance);
}
