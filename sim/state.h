/* A running cave: the one engine under play, the validator and the solver. A state holds everything
 * that affects the future, and a step touches nothing else, so states on different threads are
 * independent. A state does not need its cave to stay alive. */
#pragma once

#include "bdcff/cave.h"
#include "sim/events.h"

typedef enum {
    CW_STATUS_UNBORN,
    CW_STATUS_ALIVE,
    CW_STATUS_DEAD,
    CW_STATUS_EXITED,
    CW_STATUS_TIMEOUT
} CwStatus;

typedef enum { CW_MAGIC_DORMANT, CW_MAGIC_MILLING, CW_MAGIC_SPENT } CwMagicState;

typedef enum {
    CW_AMOEBA_ASLEEP,
    CW_AMOEBA_AWAKE,
    CW_AMOEBA_OVERGROWN,
    CW_AMOEBA_ENCLOSED
} CwAmoebaPhase;

typedef struct {
    CwAmoebaPhase phase;
    gint32 slow_time_ms;
    gint32 growth_chance;
    gint32 head_count; /* in the last frame */
    gboolean found_room;
} CwAmoeba;

/* The cave's variables. Times are in milliseconds, of which a cave second has `second_ms`. */
typedef struct {
    gint32 frame; /* frames run so far */
    CwStatus status;
    gint32 score; /* without the time bonus */
    gint32 second_ms;
    gint32 duration_ms; /* of the last frame: the wait before the next */
    gint32 time_left_ms;
    gint32 time_played_ms;
    gint32 hatch_countdown;
    gboolean hatched;
    gint32 unseen_count; /* frames since a player, a birth or an inbox was last met */
    gboolean voodoo_hurt;
    gboolean doomed;
    gint32 diamonds_needed;
    gint32 diamonds;
    gint32 diamond_worth;
    gboolean exit_open;
    gint32 skeletons;
    gint32 keys[3];
    gboolean has_sweet;
    gboolean has_hammer;
    gboolean has_release_key;
    gint32 hammer_countdown;
    CwDirection gravity;
    CwDirection coming_gravity;
    gint32 gravity_countdown_ms;
    gboolean gravity_switch_armed;
    gboolean stirring;
    gboolean creatures_reversed;
    gint32 reversal_countdown_ms;
    gboolean walls_swapped;
    gboolean belts_on;
    gboolean belts_reversed;
    gboolean replicators_on;
    gint32 replicator_wait;
    gint32 biter_delay;
    gint32 biter_wait;
    CwMagicState magic_state;
    gint32 magic_time_ms;
    CwAmoeba amoebas[2];
    CwDirection last_direction; /* this and the next are for pictures only */
    CwDirection last_sideways;
} CwVariables;

typedef struct CwState CwState;

typedef enum {
    CW_START_DEFAULT = 0,
    CW_START_TWO_PLAYERS = 1 << 0,  /* on one controller: a longer wait under Rules=broadribb */
    CW_START_PLAIN_DRIVER = 1 << 1, /* visit every cell: the baseline of tests and benchmarks */
} CwStartFlags;

/* Frame 0 of a cave on a level under a play seed. */
CwState *cw_state_new(const CwCave *cave, int level, gint32 seed, CwStartFlags flags);
CwState *cw_state_new_for_replay(const CwCave *cave, const CwReplay *replay);
CwState *cw_state_copy(const CwState *state);
void cw_state_free(CwState *state);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwState, cw_state_free)

/* Overwrites `state` without allocating. Both must descend from one cw_state_new(). */
void cw_state_assign(CwState *state, const CwState *from);

/* The bytes that a copy takes. */
gsize cw_state_get_size(const CwState *state);

/* Whether two states from one start have the same future. The hash agrees with it. */
gboolean cw_state_equal(const CwState *a, const CwState *b);
guint64 cw_state_hash(const CwState *state);

/* Runs one frame. The state owns the events, which last until its next step. */
const CwEvents *cw_state_step(CwState *state, CwInput input);

const CwEvents *cw_state_get_events(const CwState *state);
const CwVariables *cw_state_get_variables(const CwState *state);
const CwSettings *cw_state_get_settings(const CwState *state);

/* The latest loss of a player; its cause is CW_DEATH_NONE if there was none. */
const CwDeath *cw_state_get_death(const CwState *state);

/* The position that the view follows: the player's, and before the birth the inbox's. */
CwPoint cw_state_get_player(const CwState *state);

/* The CheckSum of the starting grid. */
gint32 cw_state_get_checksum(const CwState *state);

/* The points for the time left, if the player were to exit now. */
gint32 cw_state_get_time_bonus(const CwState *state);

/* How many numbers have been drawn from generators that follow the play seed, by drawing the grid
 * too. */
guint64 cw_state_count_draws(const CwState *state);

CwElement cw_state_get_element(const CwState *state, int x, int y);

/* What the explosion of an element puts on its cells in this cave. */
CwElement cw_state_get_blast_fill(const CwState *state, CwElement element);

/* Fills a grid of the cave's size, or makes one that the caller owns. */
void cw_state_read_grid(const CwState *state, CwGrid *grid);
CwGrid *cw_state_dup_grid(const CwState *state);

/* The cells in reading order, lent until the next change, for searches that cannot afford a copy.
 * Mask each with CW_CELL_ELEMENT. The facing of a fly that is walled in on all sides is arbitrary.
 */
enum { CW_CELL_ELEMENT = CW_ELEMENT_MARK - 1 };
const guint32 *cw_state_peek_cells(const CwState *state);

/* Changes a cell between two frames, to try something out. Such a run proves nothing. */
void cw_state_set_element(CwState *state, int x, int y, CwElement element);
