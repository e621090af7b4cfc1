#include "validate/solver/base/job.h"

/* A thread looks at the clock whenever its frames times the size of a state come to this. */
enum { POLL_BYTES = 4 << 20 };

GByteArray *cw_inputs_copy(const GByteArray *inputs, guint length)
{
    return g_byte_array_append(g_byte_array_new(), inputs->data, length);
}

void cw_inputs_set_tail(GByteArray *inputs, guint first, const GByteArray *tail)
{
    g_byte_array_append(g_byte_array_set_size(inputs, first), tail->data, tail->len);
}

void cw_input_line_clear(CwInputLine *line)
{
    g_clear_pointer(&line->inputs, g_byte_array_unref);
}

static void set_line(CwInputLine *line, gint32 seed, const GByteArray *inputs)
{
    cw_input_line_clear(line);
    *line = (CwInputLine){seed, cw_inputs_copy(inputs, inputs->len)};
}

void cw_job_init(CwJob *job, const CwSolveOptions *options)
{
    *job = (CwJob){.options = options, .start_time = g_get_monotonic_time()};
    job->threads = options->threads > 0 ? options->threads : (int)g_get_num_processors();
    job->starts = g_array_new(FALSE, FALSE, sizeof(CwInputLine));
    g_array_set_clear_func(job->starts, (GDestroyNotify)cw_input_line_clear);
    g_mutex_init(&job->lock);
    g_cond_init(&job->changed);
}

void cw_job_clear(CwJob *job)
{
    g_array_unref(job->starts);
    cw_input_line_clear(&job->win);
    cw_input_line_clear(&job->nearest);
    g_free(job->proof);
    g_mutex_clear(&job->lock);
    g_cond_clear(&job->changed);
}

CwState *cw_job_new_start(const CwJob *job, gint32 seed)
{
    return job->cave ? cw_state_new(job->cave, job->level, seed, CW_START_DEFAULT)
                     : cw_state_copy(job->state);
}

double cw_job_get_seconds(const CwJob *job)
{
    return (double)(g_get_monotonic_time() - job->start_time) / G_USEC_PER_SEC;
}

static double get_fraction(const CwJob *job)
{
    if (job->options->frames > 0)
        return (double)job->frames / (double)job->options->frames;
    return job->options->seconds > 0 ? cw_job_get_seconds(job) / job->options->seconds : 1;
}

CwSolveProgress cw_job_get_progress(CwJob *job)
{
    [[maybe_unused]] g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&job->lock);
    return (CwSolveProgress){.fraction = MIN(get_fraction(job), 1),
                             .seconds = cw_job_get_seconds(job),
                             .frames = job->frames,
                             .diamonds = job->diamonds,
                             .diamonds_needed = job->diamonds_needed,
                             .win_frames = job->win.inputs ? (int)job->win.inputs->len : 0};
}

gboolean cw_job_is_cancelled(const CwJob *job)
{
    return job->options->is_cancelled && job->options->is_cancelled(job->options->cancel_data);
}

void cw_job_offer_win(CwJob *job, gint32 seed, const GByteArray *inputs)
{
    g_mutex_lock(&job->lock);
    if (!job->win.inputs)
        job->seconds_to_win = cw_job_get_seconds(job);
    if (!job->win.inputs || inputs->len < job->win.inputs->len)
        set_line(&job->win, seed, inputs);
    g_mutex_unlock(&job->lock);
    if (!job->options->optimize)
        g_atomic_int_set(&job->stopped, TRUE);
}

void cw_job_offer_line(CwJob *job, const CwInputLine *line, int rank, const CwVariables *end)
{
    g_mutex_lock(&job->lock);
    if (!job->nearest.inputs || rank > job->nearest_rank) {
        set_line(&job->nearest, line->seed, line->inputs);
        job->nearest_rank = rank;
    }
    if (end->diamonds >= job->diamonds) {
        job->diamonds = end->diamonds;
        job->diamonds_needed = end->diamonds_needed;
    }
    g_mutex_unlock(&job->lock);
}

CwInputLine cw_job_dup_line(CwJob *job, const CwInputLine *line)
{
    CwInputLine copy = {};
    g_mutex_lock(&job->lock);
    if (line->inputs)
        set_line(&copy, line->seed, line->inputs);
    g_mutex_unlock(&job->lock);
    return copy;
}

void cw_job_prove_impossible(CwJob *job, char *proof)
{
    g_mutex_lock(&job->lock);
    g_free(job->proof);
    job->proof = proof;
    g_mutex_unlock(&job->lock);
    g_atomic_int_set(&job->stopped, TRUE);
}

CwMeter cw_meter_start(CwJob *job, const CwState *state)
{
    return (CwMeter){.job = job, .poll_frames = 1 + POLL_BYTES / cw_state_get_size(state)};
}

void cw_meter_poll(CwMeter *meter)
{
    CwJob *job = meter->job;
    g_mutex_lock(&job->lock);
    job->frames += meter->frames - meter->reported;
    gboolean is_spent = get_fraction(job) >= 1;
    g_mutex_unlock(&job->lock);
    meter->reported = meter->frames;
    meter->stopped = is_spent || g_atomic_int_get(&job->stopped) || cw_job_is_cancelled(job);
}
