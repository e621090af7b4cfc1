/* What the magic walls promise. They run only once and not for long, so most of the work of using
 * one is done before any diamond shows for it. */
#include "validate/solver/score/appraisal.h"

enum { FORECAST_FRAMES = 100, FORECAST_STRIDE = 10, ROOM_DEPTH = 8 };

static int count_magic_frames(const CwState *state)
{
    const CwVariables *variables = cw_state_get_variables(state);
    if (variables->magic_state == CW_MAGIC_SPENT)
        return 0;
    if (variables->magic_state == CW_MAGIC_DORMANT || variables->magic_time_ms == 0)
        return G_MAXINT;
    return variables->magic_time_ms / MAX(variables->duration_ms, 1);
}

/* The rocks that are no lower than the lowest mill. */
static int count_rocks_above(const CwView *view)
{
    const CwChart *chart = view->chart;
    if (view->down != chart->offsets[CW_DIRECTION_DOWN])
        return view->counts[CW_CLASS_ROCK];
    CwChart upper = *chart;
    while (view->boards[CW_CLASS_MILL][upper.words - 1] == 0)
        upper.words--;
    upper.words -= 1 + (upper.words - 1) % chart->stride;
    return cw_board_count_common(&upper, view->boards[CW_CLASS_ROCK], view->boards[CW_CLASS_ROCK]);
}

int cw_mills_find_capacity(CwAppraisal *appraisal)
{
    const CwView *view = appraisal->view;
    const guint64 *mills = view->boards[CW_CLASS_MILL];
    CW_EACH_WORD (view->chart, i)
        appraisal->outlets[i] = cw_board_look(mills, i, -view->down) &
                                (view->boards[CW_CLASS_GROUND][i] | view->boards[CW_CLASS_ROCK][i]);
    if (!appraisal->tactics->trust_mills)
        return 0;
    int frames = count_magic_frames(appraisal->state);
    int pace = MAX(appraisal->tactics->mill_pace, 1);
    int rocks = count_rocks_above(view);
    if (frames == 0 || frames / pace >= MIN(rocks, appraisal->missing))
        return frames == 0 ? 0 : rocks;
    int yield = cw_mills_forecast(appraisal) + frames / pace;
    return MIN(rocks, yield);
}

/* A hash of the rocks and of the soil near the mills, on which the forecast mostly depends. */
static guint64 hash_surroundings(CwAppraisal *appraisal)
{
    const CwView *view = appraisal->view;
    CwBoard near = appraisal->scratch[0];
    CwBoard grown = appraisal->scratch[1];
    guint64 hash = view->rock_hash;
    cw_board_copy(view->chart, near, view->boards[CW_CLASS_MILL]);
    cw_board_widen(view->chart, near);
    for (int ring = 0; ring < 4; ring++) {
        CW_EACH_WORD (view->chart, i)
            grown[i] =
                near[i] | cw_board_look(near, i, view->down) | cw_board_look(near, i, -view->down);
        cw_board_copy(view->chart, near, grown);
    }
    CW_EACH_WORD (view->chart, i)
        if (near[i])
            hash = cw_hash_add(hash, near[i] & view->boards[CW_CLASS_SOIL][i]);
    return hash;
}

static int count_gems(const CwView *view, const CwState *state)
{
    const guint32 *cells = cw_state_peek_cells(state);
    int count = 0;
    for (int i = 0; i < view->chart->width * view->chart->height; i++)
        count += (int)(view->classes[cells[i] & CW_CELL_ELEMENT] >> CW_CLASS_GEM & 1);
    return count;
}

/* Takes away the soil that lies on the mills, on a copy, and counts the diamonds that come of it.
 */
static int try_mills(CwAppraisal *appraisal)
{
    const CwView *view = appraisal->view;
    CwState *trial = appraisal->trial;
    cw_state_assign(trial, appraisal->state);
    CW_EACH_WORD (view->chart, i) {
        guint64 lids = view->boards[CW_CLASS_SOIL][i] &
                       cw_board_look(view->boards[CW_CLASS_MILL], i, view->down);
        for (; lids; lids &= lids - 1) {
            CwPoint lid = cw_chart_point(view->chart, i * 64 + __builtin_ctzll(lids));
            cw_state_set_element(trial, lid.x, lid.y, CW_ELEMENT_SPACE);
        }
    }
    int gems = view->counts[CW_CLASS_GEM];
    for (int frames = 0, before = -1; frames < FORECAST_FRAMES && gems != before;
         frames += FORECAST_STRIDE) {
        before = gems;
        cw_appraisal_look_ahead(appraisal, trial, FORECAST_STRIDE);
        gems = count_gems(view, trial);
    }
    return MAX(gems - view->counts[CW_CLASS_GEM], 0);
}

int cw_mills_forecast(CwAppraisal *appraisal)
{
    guint64 key =
        cw_hash_add(hash_surroundings(appraisal),
                    MIN(count_magic_frames(appraisal->state), FORECAST_FRAMES) / FORECAST_STRIDE);
    CwForecast *forecast = &appraisal->forecasts[key % CW_FORECASTS];
    if (forecast->key != key)
        *forecast = (CwForecast){key, try_mills(appraisal)};
    return forecast->diamonds;
}

int cw_mills_measure_distance(CwAppraisal *appraisal)
{
    const CwView *view = appraisal->view;
    CwBoard feed = appraisal->scratch[0];
    CW_EACH_WORD (view->chart, i)
        feed[i] = cw_board_look(view->boards[CW_CLASS_MILL], i, view->down) &
                  view->boards[CW_CLASS_GROUND][i];
    return cw_appraisal_measure_feed(appraisal, feed, appraisal->from_mills);
}

/* The open cells that diamonds can fall into from the mills. */
int cw_mills_measure_room(CwAppraisal *appraisal)
{
    const CwView *view = appraisal->view;
    const guint64 *open = view->boards[CW_CLASS_OPEN];
    CwBoard room = appraisal->scratch[0];
    CwBoard grown = appraisal->scratch[1];
    CW_EACH_WORD (view->chart, i)
        room[i] = appraisal->outlets[i] & open[i];
    for (int depth = 1; depth < ROOM_DEPTH; depth++) {
        CW_EACH_WORD (view->chart, i)
            grown[i] = room[i] | (cw_board_look(room, i, -view->down) & open[i]);
        cw_board_copy(view->chart, room, grown);
    }
    return cw_board_count_common(view->chart, room, room);
}
