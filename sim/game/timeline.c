#include "sim/game/timeline.h"

#include "sim/game/attempt.h"

enum {
    FIRST_SPACING = 16,
    FEWEST_SNAPSHOTS = 2,
    FOOTHOLD_DISTANCE = 32,
};

struct CwTimeline {
    GByteArray *inputs;
    CwState *present;

    /* The furthest frame played with these inputs. Marks, trail and snapshots reach just as far. */
    CwState *frontier;
    GArray *marks;
    GArray *trail;

    GPtrArray *snapshots; /* the one at index n is frame n * spacing */
    int spacing;
    guint max_snapshots;

    /* NULL, or a frame shortly before the last backward seek. Where snapshots are far apart, it
     * spares a rewind from running the whole gap for every frame. */
    CwState *foothold;
};

static int frame_of(const CwState *state)
{
    return cw_state_get_variables(state)->frame;
}

static gboolean ends_run(const CwTimeline *timeline, const CwState *state)
{
    int frame = frame_of(state);
    return frame > 0 && cw_attempt_is_over(state, timeline->inputs->data[frame - 1]);
}

static void run_to(const CwTimeline *timeline, CwState *state, int frame)
{
    for (int at = frame_of(state); at < frame; at++)
        cw_state_step(state, timeline->inputs->data[at]);
}

static void drop_every_other_snapshot(CwTimeline *timeline)
{
    for (guint i = 1; i < timeline->snapshots->len; i++)
        g_ptr_array_remove_index(timeline->snapshots, i);
    timeline->spacing *= 2;
}

static void keep_snapshot(CwTimeline *timeline)
{
    int frame = frame_of(timeline->frontier);
    if (frame % timeline->spacing == 0 && timeline->snapshots->len == timeline->max_snapshots)
        drop_every_other_snapshot(timeline);
    if (frame % timeline->spacing == 0)
        g_ptr_array_add(timeline->snapshots, cw_state_copy(timeline->frontier));
}

static void add_mark(CwTimeline *timeline, CwMarkKind kind, CwPoint place)
{
    CwMark mark = {kind, frame_of(timeline->frontier), place};
    g_array_append_val(timeline->marks, mark);
}

static void advance_frontier(CwTimeline *timeline)
{
    CwState *state = timeline->frontier;
    const CwEvents *events = cw_state_step(state, timeline->inputs->data[frame_of(state)]);
    CwStatus status = cw_state_get_variables(state)->status;
    CwPoint player = cw_state_get_player(state);

    g_array_append_val(timeline->trail, player);
    if (events->diamond_taken)
        add_mark(timeline, CW_MARK_DIAMOND, player);
    if (events->flash)
        add_mark(timeline, CW_MARK_EXIT_OPENS, player);
    if (events->player_lost)
        add_mark(timeline, CW_MARK_DEATH, cw_state_get_death(state)->place);
    if (status == CW_STATUS_EXITED)
        add_mark(timeline, CW_MARK_WIN, player);
    keep_snapshot(timeline);
}

/* Takes `state` to a frame that has been played before, by the shortest way. */
static void restore(CwTimeline *timeline, CwState *state, int frame)
{
    const CwState *nearest = g_ptr_array_index(timeline->snapshots, frame / timeline->spacing);
    const CwState *others[] = {timeline->foothold, timeline->frontier, timeline->present, state};
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
        if (others[i] && frame_of(others[i]) <= frame && frame_of(others[i]) >= frame_of(nearest))
            nearest = others[i];
    }
    gboolean backwards = frame < frame_of(state);
    if (nearest != state)
        cw_state_assign(state, nearest);
    if (backwards && frame - frame_of(state) > 2 * FOOTHOLD_DISTANCE) {
        run_to(timeline, state, frame - FOOTHOLD_DISTANCE);
        g_clear_pointer(&timeline->foothold, cw_state_free);
        timeline->foothold = cw_state_copy(state);
    }
    run_to(timeline, state, frame);
}

/* Forgets all that was learnt from playing past a frame. */
static void forget_after(CwTimeline *timeline, int frame)
{
    if (frame_of(timeline->frontier) <= frame)
        return;
    restore(timeline, timeline->frontier, frame);
    if (frame_of(timeline->present) > frame)
        cw_state_assign(timeline->present, timeline->frontier);
    if (timeline->foothold && frame_of(timeline->foothold) > frame)
        g_clear_pointer(&timeline->foothold, cw_state_free);

    g_ptr_array_set_size(timeline->snapshots, frame / timeline->spacing + 1);
    g_array_set_size(timeline->trail, frame + 1);
    guint marks = timeline->marks->len;
    while (marks > 0 && g_array_index(timeline->marks, CwMark, marks - 1).frame > frame)
        marks--;
    g_array_set_size(timeline->marks, marks);
}

CwTimeline *cw_timeline_new(CwState *start, gsize memory)
{
    CwTimeline *timeline = g_new0(CwTimeline, 1);
    timeline->inputs = g_byte_array_new();
    timeline->present = start;
    timeline->frontier = cw_state_copy(start);
    timeline->marks = g_array_new(FALSE, FALSE, sizeof(CwMark));
    timeline->trail = g_array_new(FALSE, FALSE, sizeof(CwPoint));
    timeline->snapshots = g_ptr_array_new_with_free_func((GDestroyNotify)cw_state_free);
    timeline->spacing = FIRST_SPACING;
    timeline->max_snapshots = MAX(memory / cw_state_get_size(start), FEWEST_SNAPSHOTS);

    CwPoint player = cw_state_get_player(start);
    g_array_append_val(timeline->trail, player);
    keep_snapshot(timeline);
    return timeline;
}

void cw_timeline_free(CwTimeline *timeline)
{
    g_byte_array_unref(timeline->inputs);
    cw_state_free(timeline->present);
    cw_state_free(timeline->frontier);
    g_array_unref(timeline->marks);
    g_array_unref(timeline->trail);
    g_ptr_array_unref(timeline->snapshots);
    g_clear_pointer(&timeline->foothold, cw_state_free);
    g_free(timeline);
}

const CwState *cw_timeline_get_state(const CwTimeline *timeline)
{
    return timeline->present;
}

int cw_timeline_get_frame(const CwTimeline *timeline)
{
    return frame_of(timeline->present);
}

int cw_timeline_get_length(const CwTimeline *timeline)
{
    if (ends_run(timeline, timeline->frontier))
        return frame_of(timeline->frontier);
    return (int)timeline->inputs->len;
}

gboolean cw_timeline_is_over(const CwTimeline *timeline)
{
    return ends_run(timeline, timeline->present);
}

const GByteArray *cw_timeline_get_inputs(const CwTimeline *timeline)
{
    return timeline->inputs;
}

gboolean cw_timeline_look_ahead(CwTimeline *timeline, int frames)
{
    for (; frame_of(timeline->frontier) < cw_timeline_get_length(timeline); frames--) {
        if (frames <= 0)
            return TRUE;
        advance_frontier(timeline);
    }
    return FALSE;
}

void cw_timeline_seek(CwTimeline *timeline, int frame)
{
    cw_timeline_look_ahead(timeline, frame - frame_of(timeline->frontier));
    restore(timeline, timeline->present, CLAMP(frame, 0, frame_of(timeline->frontier)));
}

const CwEvents *cw_timeline_record(CwTimeline *timeline, CwInput input)
{
    int frame = cw_timeline_get_frame(timeline);
    if (cw_timeline_is_over(timeline) || frame >= CW_MAX_REPLAY_FRAMES)
        return NULL;
    cw_timeline_splice(timeline, frame, (int)timeline->inputs->len - frame, &input, 1);
    cw_timeline_seek(timeline, frame + 1);
    return cw_state_get_events(timeline->present);
}

void cw_timeline_splice(CwTimeline *timeline, int position, int removed, const CwInput *inputs,
                        int count)
{
    GByteArray *all = timeline->inputs;
    g_return_if_fail(position >= 0 && removed >= 0 && position + removed <= (int)all->len);

    int frame = cw_timeline_get_frame(timeline);
    forget_after(timeline, position);

    int kept = (int)all->len - position - removed;
    g_autofree CwInput *tail = kept > 0 ? g_memdup2(all->data + position + removed, kept) : NULL;
    g_byte_array_set_size(all, position);
    for (int i = 0; i < count; i++) {
        CwInput input = cw_input_as_saved(inputs[i]);
        g_byte_array_append(all, &input, 1);
    }
    g_byte_array_append(all, tail, kept);
    cw_timeline_seek(timeline, frame);
}

const GArray *cw_timeline_get_marks(const CwTimeline *timeline)
{
    return timeline->marks;
}

const GArray *cw_timeline_get_trail(const CwTimeline *timeline)
{
    return timeline->trail;
}

gsize cw_timeline_get_memory(const CwTimeline *timeline)
{
    return timeline->snapshots->len * cw_state_get_size(timeline->present);
}
