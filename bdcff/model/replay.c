#include "bdcff/replay.h"

CwReplay *cw_replay_new(int level, gint32 seed)
{
    CwReplay *replay = g_new0(CwReplay, 1);
    replay->level = level;
    replay->seed = seed;
    replay->players = 1;
    replay->moves = g_array_new(FALSE, FALSE, sizeof(CwMove));
    return replay;
}

CwReplay *cw_replay_copy(const CwReplay *replay)
{
    CwReplay *copy = g_memdup2(replay, sizeof *replay);
    copy->player = g_strdup(replay->player);
    copy->date = g_strdup(replay->date);
    copy->comment = g_strdup(replay->comment);
    copy->recorded_with = g_strdup(replay->recorded_with);
    copy->moves = g_array_new(FALSE, FALSE, sizeof(CwMove));
    g_array_append_vals(copy->moves, replay->moves->data, replay->moves->len);
    return copy;
}

void cw_replay_free(CwReplay *replay)
{
    if (replay == NULL)
        return;
    g_free(replay->player);
    g_free(replay->date);
    g_free(replay->comment);
    g_free(replay->recorded_with);
    g_array_unref(replay->moves);
    g_free(replay);
}

void cw_replay_append(CwReplay *replay, CwInput input, guint32 frames)
{
    GArray *moves = replay->moves;
    if (moves->len > 0 && g_array_index(moves, CwMove, moves->len - 1).input == input)
        g_array_index(moves, CwMove, moves->len - 1).frames += frames;
    else if (frames > 0)
        g_array_append_vals(moves, &(CwMove){input, frames}, 1);
}

void cw_replay_append_inputs(CwReplay *replay, const CwInput *inputs, gsize count)
{
    for (gsize i = 0; i < count; i++)
        cw_replay_append(replay, inputs[i], 1);
}

guint cw_replay_count_frames(const CwReplay *replay)
{
    guint frames = 0;
    for (guint i = 0; i < replay->moves->len; i++)
        frames += g_array_index(replay->moves, CwMove, i).frames;
    return frames;
}

GByteArray *cw_replay_dup_inputs(const CwReplay *replay)
{
    GByteArray *inputs = g_byte_array_set_size(g_byte_array_new(), cw_replay_count_frames(replay));
    guint filled = 0;
    for (guint i = 0; i < replay->moves->len; i++) {
        CwMove move = g_array_index(replay->moves, CwMove, i);
        memset(inputs->data + filled, move.input, move.frames);
        filled += move.frames;
    }
    return inputs;
}
