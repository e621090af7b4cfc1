/* From each point of the line, a later point is reached by the direct way and the rest is played
 * again. The rest is followed by its steps and not by its inputs, as pushes take other times. */
#include "validate/solver/search/shorten.h"

#include "validate/solver/base/fate.h"

enum { MAX_SPAN = 400, MAX_SHORTCUT = 6, MAX_RETRIES = 12, TRIES_PER_POINT = 3 };

typedef struct {
    GByteArray *inputs;
    GArray *trail; /* CwPoint: where the player is before each input, and at the end */
} Path;

typedef struct {
    Path path;
    Path trial; /* from the point that is being worked on */
    CwState *here;
    CwState *state;
    CwMeter *meter;
    CwAcceptFunc accept;
    gpointer data;
} Shortener;

static CwPoint place_at(const Path *path, guint index)
{
    return g_array_index(path->trail, CwPoint, index);
}

static int measure_gap(CwPoint a, CwPoint b)
{
    return ABS(a.x - b.x) + ABS(a.y - b.y);
}

static CwFate play(Shortener *shortener, CwInput input)
{
    cw_state_step(shortener->state, input);
    cw_meter_spend(shortener->meter, 1);
    CwPoint place = cw_state_get_player(shortener->state);
    g_byte_array_append(shortener->trial.inputs, &input, 1);
    g_array_append_val(shortener->trial.trail, place);
    return cw_state_get_fate(shortener->state);
}

/* Repeats the input until the player stands on the place. */
static CwFate play_to(Shortener *shortener, CwInput input, CwPoint place)
{
    for (int tries = 0; tries < MAX_RETRIES; tries++) {
        CwPoint before = cw_state_get_player(shortener->state);
        CwFate fate = play(shortener, input);
        CwPoint after = cw_state_get_player(shortener->state);
        if (fate != CW_FATE_ALIVE || cw_point_equal(after, place))
            return fate;
        if (!cw_point_equal(after, before))
            break;
    }
    return CW_FATE_LOST;
}

static CwFate go_straight(Shortener *shortener, CwPoint goal, gboolean across_first)
{
    CwFate fate = CW_FATE_ALIVE;
    CwPoint place = cw_state_get_player(shortener->state);
    while (fate == CW_FATE_ALIVE && !cw_point_equal(place, goal)) {
        gboolean across = place.y == goal.y || (across_first && place.x != goal.x);
        CwDirection direction = across ? cw_direction_towards(goal.x - place.x, 0)
                                       : cw_direction_towards(0, goal.y - place.y);
        place = cw_point_add(place, cw_direction_step(direction));
        fate = play_to(shortener, direction, place);
    }
    return fate;
}

static CwFate follow_rest(Shortener *shortener, guint from)
{
    const Path *path = &shortener->path;
    CwFate fate = CW_FATE_ALIVE;
    for (guint i = from; i < path->inputs->len && fate == CW_FATE_ALIVE; i++) {
        CwInput input = path->inputs->data[i];
        /* A push that took several frames is played as one step, however long it takes now. */
        guint last = i;
        while (input != CW_INPUT_NONE && last + 1 < path->inputs->len &&
               last < i + MAX_RETRIES / 2 && path->inputs->data[last + 1] == input &&
               cw_point_equal(place_at(path, last + 1), place_at(path, i)))
            last++;
        CwPoint before = cw_state_get_player(shortener->state);
        gboolean is_early = last > i && !cw_point_equal(place_at(path, last + 1), before);
        fate = is_early ? play(shortener, input) : play_to(shortener, input, place_at(path, i + 1));
        if (is_early && !cw_point_equal(cw_state_get_player(shortener->state), before))
            i = last;
        else if (is_early && i == last)
            fate = play_to(shortener, input, place_at(path, i + 1));
    }
    return fate;
}

static gboolean try_cut(Shortener *shortener, guint from, guint to)
{
    Path *path = &shortener->path;
    Path *trial = &shortener->trial;
    g_byte_array_set_size(trial->inputs, 0);
    g_array_set_size(trial->trail, 0);
    cw_state_assign(shortener->state, shortener->here);
    cw_meter_spend(shortener->meter, 1);
    CwFate fate = go_straight(shortener, place_at(path, to), (from + to) % 2);
    if (fate == CW_FATE_ALIVE)
        fate = follow_rest(shortener, to);
    gboolean is_good =
        fate == CW_FATE_WON || (fate == CW_FATE_ALIVE && shortener->accept &&
                                shortener->accept(shortener->state, shortener->data));
    if (!is_good || from + trial->inputs->len >= path->inputs->len)
        return FALSE;
    cw_inputs_set_tail(path->inputs, from, trial->inputs);
    g_array_append_vals(g_array_set_size(path->trail, from + 1), trial->trail->data,
                        trial->trail->len);
    return TRUE;
}

/* The later point, less than `span` ahead, to which the direct way saves most. */
static guint find_cut(const Path *path, guint from, guint span, int least_saving)
{
    guint best = from;
    for (guint to = from + 1; to <= from + span && to < path->inputs->len; to++) {
        int gap = measure_gap(place_at(path, from), place_at(path, to));
        if (gap <= MAX_SHORTCUT && (int)(to - from) - gap >= least_saving) {
            best = to;
            least_saving = (int)(to - from) - gap + 1;
        }
    }
    return best;
}

/* Tries the cuts that save at least so many frames, from the start of the line to its end. */
static void cut_all(Shortener *shortener, const CwState *start, int least_saving, guint64 limit)
{
    const Path *path = &shortener->path;
    cw_state_assign(shortener->here, start);
    for (guint from = 0; from < path->inputs->len && shortener->meter->frames < limit &&
                         !cw_job_is_cancelled(shortener->meter->job);
         from++) {
        guint span = MIN(4 * least_saving + MAX_SHORTCUT / 2, MAX_SPAN);
        guint to = find_cut(path, from, span, least_saving);
        /* Neighbouring points offer nearly the same long cut, so most of them are passed over. */
        gboolean is_due =
            from % (1 + least_saving / 3) == 0 && cw_state_shows_player(shortener->here);
        for (int tries = 0; is_due && to > from && tries < TRIES_PER_POINT; tries++) {
            if (!try_cut(shortener, from, to))
                span = (to - from) / 2;
            to = find_cut(path, from, span, least_saving);
        }
        cw_state_step(shortener->here, path->inputs->data[from]);
        cw_meter_spend(shortener->meter, 1);
    }
}

void cw_shorten(GByteArray *inputs, const CwState *start, CwMeter *meter, guint64 frames,
                CwAcceptFunc accept, gpointer data)
{
    g_autoptr(CwState) here = cw_state_copy(start);
    g_autoptr(CwState) state = cw_state_copy(start);
    g_autoptr(GArray) trail = g_array_new(FALSE, FALSE, sizeof(CwPoint));
    g_autoptr(GArray) trial_trail = g_array_new(FALSE, FALSE, sizeof(CwPoint));
    g_autoptr(GByteArray) trial_inputs = g_byte_array_new();
    Shortener shortener = {
        {inputs, trail}, {trial_inputs, trial_trail}, here, state, meter, accept, data};
    for (guint i = 0; i <= inputs->len; i++) {
        CwPoint place = cw_state_get_player(state);
        g_array_append_val(trail, place);
        if (i < inputs->len)
            cw_state_step(state, inputs->data[i]);
    }
    guint64 limit = meter->frames + frames;
    for (int least_saving = 81; least_saving > 0; least_saving /= 3)
        cut_all(&shortener, start, least_saving, limit);
}
