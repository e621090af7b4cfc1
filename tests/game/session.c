#include "tests/game/tests.h"

enum { PATIENCE_TICKS = 10000 };

static CwInput read_input(gpointer data)
{
    return ((Session *)data)->input;
}

static void count_cave(gpointer data)
{
    ((Session *)data)->caves_loaded++;
}

static void listen(const guint8 sounds[CW_N_SOUND_SLOTS], gpointer data)
{
    for (int slot = 0; slot < CW_N_SOUND_SLOTS; slot++)
        ((Session *)data)->heard[sounds[slot]]++;
}

static void keep_attempt([[maybe_unused]] guint cave, const CwReplay *replay, gpointer data)
{
    Session *session = data;
    g_clear_pointer(&session->last_attempt, cw_replay_free);
    session->last_attempt = cw_replay_copy(replay);
}

Session *session_new(const char *pack, int players)
{
    static const CwGameHost host = {read_input, count_cave, NULL, listen, keep_attempt};
    Session *session = g_new0(Session, 1);
    session->pack = sample_pack(pack);
    session->game = cw_game_new(session->pack, &(CwGameOptions){0, 1, players, 1}, &host, session);
    session->view = cw_game_get_view(session->game);
    session->first = session->view->standings;
    return session;
}

void session_free(Session *session)
{
    g_clear_pointer(&session->last_attempt, cw_replay_free);
    cw_game_free(session->game);
    cw_pack_unref(session->pack);
    g_free(session);
}

void session_tick(Session *session)
{
    cw_game_advance(session->game, CW_GAME_TICK_MS * G_TIME_SPAN_MILLISECOND, 1);
}

int session_reach(Session *session, CwStage stage, CwInput input)
{
    int ticks = 0;
    session->input = input;
    for (; session->view->stage != stage; ticks++) {
        g_assert_cmpint(ticks, <, PATIENCE_TICKS);
        session_tick(session);
    }
    return ticks;
}

static void finish_attempt(Session *session)
{
    session_reach(session, CW_STAGE_COVER, CW_INPUT_NONE);
    while (session->view->stage == CW_STAGE_COVER)
        session_tick(session);
}

void session_win(Session *session)
{
    session_reach(session, CW_STAGE_BONUS, CW_DIRECTION_RIGHT);
    finish_attempt(session);
}

void session_lose(Session *session)
{
    session_reach(session, CW_STAGE_RUN, CW_INPUT_NONE);
    cw_game_give_up(session->game);
    finish_attempt(session);
}
