/* Recorded inputs, one for each frame from frame 1, and what a file claims about them. */
#pragma once

#include "bdcff/geometry.h"

/* A CwDirection, with CW_INPUT_FIRE and CW_INPUT_SUICIDE added. */
typedef guint8 CwInput;

enum {
    CW_INPUT_NONE = 0,
    CW_INPUT_DIRECTION = 0x0f,
    CW_INPUT_FIRE = 0x10,
    CW_INPUT_SUICIDE = 0x20
};

/* One input, held for some frames. Moves are stored so because a few bytes of a file can stand for
 * millions of frames. */
typedef struct {
    CwInput input;
    guint32 frames;
} CwMove;

/* A key that is left out claims nothing. */
typedef enum {
    CW_CLAIM_SUCCESS = 1 << 0,
    CW_CLAIM_SCORE = 1 << 1,
    CW_CLAIM_CHECKSUM = 1 << 2
} CwClaims;

typedef struct {
    int level;
    gint32 seed;
    int players; /* 2 for a game of two on one controller, else 1 */
    guint claims;
    gboolean success;
    gint32 score;
    gint32 checksum;
    gint32 duration;
    char *player; /* the texts are UTF-8, and NULL when left out */
    char *date;
    char *comment;
    char *recorded_with;
    GArray *moves;       /* CwMove */
    guint frames_parsed; /* over all lines so far, to hold them to the limit together */
    gboolean is_demo;
    int line; /* of its section, counted from the cave's first line as 0 */
} CwReplay;

/* A replay with no moves and no claims. */
CwReplay *cw_replay_new(int level, gint32 seed);
CwReplay *cw_replay_copy(const CwReplay *replay);
void cw_replay_free(CwReplay *replay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwReplay, cw_replay_free)

/* Adds frames at the end, lengthening the last move if its input is the same. */
void cw_replay_append(CwReplay *replay, CwInput input, guint32 frames);
void cw_replay_append_inputs(CwReplay *replay, const CwInput *inputs, gsize count);

guint cw_replay_count_frames(const CwReplay *replay);

/* The moves as one CwInput for each frame. The caller owns the array. */
GByteArray *cw_replay_dup_inputs(const CwReplay *replay);

/* Appends the moves in a line of Movements, such as ".21 r5 U". `run_together` also admits the
 * ".30ur7" of old demos. On failure `*column` is the offset of the fault in the text. */
gboolean cw_replay_parse_moves(CwReplay *replay, const char *text, gssize length,
                               gboolean run_together, gsize *column, GError **error);

/* The moves as the value of Movements. Free it with g_free(). */
char *cw_replay_format_moves(const CwReplay *replay);
