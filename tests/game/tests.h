#pragma once

#include "sim/game/game.h"
#include "tests/game/samples.h"

void add_broadribb_tests(void);
void add_flow_tests(void);
void add_lives_tests(void);
void add_motion_tests(void);
void add_solution_tests(void);
void add_timeline_tests(void);

/* A game with a front end that holds one input and takes notes. */
typedef struct {
    CwPack *pack;
    CwGame *game;
    const CwGameView *view;
    const CwStanding *first; /* the first player's */
    CwInput input;
    int caves_loaded;
    int heard[CW_N_SOUNDS];
    CwReplay *last_attempt;
} Session;

Session *session_new(const char *pack, int players);
void session_free(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_free)

/* Lets one tick pass. */
void session_tick(Session *session);

/* Holds an input until the game is at that stage. Returns the ticks that it took. */
int session_reach(Session *session, CwStage stage, CwInput input);

/* Each plays an attempt from its start to the start of the next, or to the game's end. */
void session_win(Session *session);
void session_lose(Session *session);
