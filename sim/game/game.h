/* A whole game: attempts at a pack's caves in turn, with lives and scores for one or two players.
 * It is driven by real time and by inputs, and knows nothing of screens or speakers. */
#pragma once

#include "bdcff/pack.h"
#include "sim/game/attempt.h"
#include "sim/playback.h"

enum { CW_MAX_PLAYERS = 2 };

typedef enum {
    CW_STAGE_STORY, /* until fire is pressed */
    CW_STAGE_UNCOVER,
    CW_STAGE_RUN,
    CW_STAGE_BONUS,
    CW_STAGE_PAUSE,
    CW_STAGE_COVER,
    CW_STAGE_OVER,
} CwStage;

/* One player's part of the game. */
typedef struct {
    guint cave;
    int level;
    int lives; /* with the one in play */
    gint64 score;
    gint64 peak_score; /* points can be lost, and winning them back brings no second life */
    gboolean knows_story;
} CwStanding;

/* What there is to show. */
typedef struct {
    CwStage stage;
    int players;
    int turn; /* the index of the one who is playing */
    CwStanding standings[CW_MAX_PLAYERS];
    const CwCave *cave;
    const CwState *state;
    const guint8 *covered; /* one for each cell, or NULL when none is covered */
    int clock;             /* in cave seconds; it runs down while the bonus is counted */
    int sparkle_ms;        /* what is left of a bonus life's sparkle */
    gboolean flash;
    double progress; /* from the last frame to the next, from 0 to 1 */
} CwGameView;

/* The front end. Only `read_input` is required. */
typedef struct {
    CwInput (*read_input)(gpointer data); /* asked once for each frame, and each tick of a wait */
    void (*cave_loaded)(gpointer data);
    void (*frame_run)(gpointer data);
    void (*play_sounds)(const guint8 sounds[CW_N_SOUND_SLOTS], gpointer data);
    void (*attempt_ended)(guint cave, const CwReplay *replay, gpointer data); /* stamped */
} CwGameHost;

typedef struct {
    guint cave;
    int level;
    int players;
    guint32 seed; /* of the attempts' seeds and of the uncovering */
} CwGameOptions;

typedef struct CwGame CwGame;

/* Caves that cannot be read are passed over. NULL if there is no other. The host must outlive the
 * game, and hears of the first cave when the game is first advanced. */
CwGame *cw_game_new(CwPack *pack, const CwGameOptions *options, const CwGameHost *host,
                    gpointer data);
void cw_game_free(CwGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwGame, cw_game_free)

/* Lent for as long as the game lasts, and always up to date. */
const CwGameView *cw_game_get_view(const CwGame *game);

/* Lets real time pass, `speed` times as fast for the cave. */
void cw_game_advance(CwGame *game, gint64 elapsed_us, double speed);

/* Gives the running attempt up, as a failure. */
void cw_game_give_up(CwGame *game);

/* Ends a story, an uncovering, a bonus count or a pause at once. No points are lost. */
void cw_game_skip(CwGame *game);
