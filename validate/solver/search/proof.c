#include "validate/solver/search/proof.h"

#include <glib/gi18n-lib.h>

#include "sim/props.h"

enum { MAX_STATES = 4000, FRAMES_PER_STATE = 4 /* what copying and hashing one is counted as */ };

typedef struct {
    CwMeter *meter;
    guint64 frame_limit;
    guint max_states;
    gboolean chance_matters;
    GHashTable *next; /* the states after the coming frame */
    CwState *scratch;
    int last_seen; /* the latest frame that any player lived to */
} Exhaustion;

static guint hash_state(gconstpointer state)
{
    return (guint)cw_state_hash(state);
}

static GHashTable *new_state_set(void)
{
    return g_hash_table_new_full(hash_state, (GEqualFunc)cw_state_equal,
                                 (GDestroyNotify)cw_state_free, NULL);
}

/* Only the clock ends a line: after a player's death another may yet appear. */
static gboolean try_input(Exhaustion *search, const CwState *state, CwInput input)
{
    CwState *scratch = search->scratch;
    cw_state_assign(scratch, state);
    cw_state_step(scratch, input);
    cw_meter_spend(search->meter, FRAMES_PER_STATE);
    const CwVariables *variables = cw_state_get_variables(scratch);
    if (variables->status == CW_STATUS_EXITED ||
        (search->chance_matters && cw_state_count_draws(scratch) > 0))
        return FALSE;
    if (variables->unseen_count == 0)
        search->last_seen = MAX(search->last_seen, variables->frame);
    if (variables->status != CW_STATUS_TIMEOUT && !g_hash_table_contains(search->next, scratch))
        g_hash_table_add(search->next, cw_state_copy(scratch));
    return g_hash_table_size(search->next) <= search->max_states &&
           search->meter->frames < search->frame_limit && !search->meter->stopped;
}

static gboolean try_all_inputs(Exhaustion *search, const CwState *state)
{
    gboolean diagonals = cw_state_get_settings(state)->diagonals_allowed;
    for (int suicide = 0; suicide <= CW_INPUT_SUICIDE; suicide += CW_INPUT_SUICIDE) {
        if (!try_input(search, state, suicide))
            return FALSE;
        /* A frame that meets no player reads neither the direction nor fire, but props do. */
        if (cw_state_get_variables(search->scratch)->unseen_count > 0 && !cw_state_get_props(state))
            continue;
        if (!try_input(search, state, suicide | CW_INPUT_FIRE))
            return FALSE;
        /* Without diagonal movement, a diagonal is the same as its horizontal part. */
        for (int direction = CW_DIRECTION_UP; direction < CW_N_DIRECTIONS;
             direction += 2 - !!diagonals)
            if (!try_input(search, state, suicide | direction) ||
                !try_input(search, state, suicide | direction | CW_INPUT_FIRE))
                return FALSE;
    }
    return TRUE;
}

static gboolean exhaust(Exhaustion *search, const CwState *start)
{
    g_autoptr(CwState) scratch = cw_state_copy(start);
    gboolean holds = TRUE;
    search->scratch = scratch;
    search->next = new_state_set();
    g_hash_table_add(search->next, cw_state_copy(start));
    while (holds && g_hash_table_size(search->next) > 0) {
        g_autoptr(GHashTable) states = search->next;
        search->next = new_state_set();
        GHashTableIter iter;
        gpointer state;
        g_hash_table_iter_init(&iter, states);
        while (holds && g_hash_table_iter_next(&iter, &state, NULL))
            holds = try_all_inputs(search, state);
    }
    g_hash_table_unref(search->next);
    return holds;
}

char *cw_prove_by_exhaustion(CwMeter *meter, guint64 frames, gsize memory)
{
    const CwJob *job = meter->job;
    g_autoptr(CwState) start = cw_job_new_start(job, 0);
    Exhaustion search = {.meter = meter,
                         .frame_limit = meter->frames + frames,
                         .max_states = MIN(memory / 2 / cw_state_get_size(start), MAX_STATES),
                         .chance_matters = job->cave != NULL};
    if (!exhaust(&search, start))
        return NULL;

    /* These rules make a game for two wait longer, and such a win would count. */
    if (job->cave && cw_state_get_settings(start)->rules == CW_RULES_BROADRIBB) {
        g_autoptr(CwState) for_two = cw_state_new(job->cave, job->level, 0, CW_START_TWO_PLAYERS);
        if (!exhaust(&search, for_two))
            return NULL;
    }
    return g_strdup_printf(_("every input was tried, and none leads to the exit or keeps the "
                             "player in play beyond frame %d"),
                           search.last_seen);
}
