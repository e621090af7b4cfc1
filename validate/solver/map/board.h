/* Sets of cells as bit masks, on which floods and paths are found a row at a time.
 *
 * A cell's number in a board is its "spot". Rows start on a word and end in at least one spare bit,
 * and spare rows lie above and below, so a neighbour is always a fixed offset away. Steps that are
 * not, such as those across an open edge or through a teleporter, are listed as portals. */
#pragma once

#include "bdcff/geometry.h"
#include "validate/solver/base/dice.h"

enum { CW_NO_SPOT = -1 };

typedef guint64 *CwBoard;

typedef struct {
    int from;
    int to;
    CwDirection direction;
} CwPortal;

typedef struct {
    int width;
    int height;
    int stride; /* words in a row */
    int words;  /* in a board */
    gboolean diagonals;
    int offsets[CW_N_DIRECTIONS];
    GArray *portals; /* CwPortal */
    CwBoard mouths;  /* where portals start */
    CwBoard spill;   /* scratch for floods */
    GPtrArray *boards;
} CwChart;

CwChart *cw_chart_new(int width, int height, gboolean diagonals);
void cw_chart_free(CwChart *chart);
void cw_chart_add_portal(CwChart *chart, CwPoint from, CwPoint to, CwDirection direction);

/* An empty board, which the chart owns. */
CwBoard cw_board_new(CwChart *chart);

#define CW_EACH_WORD(chart, i) for (int i = 0, i##_end = (chart)->words; i < i##_end; i++)

static inline int cw_chart_spot(const CwChart *chart, CwPoint point)
{
    return point.y * chart->stride * 64 + point.x;
}

static inline CwPoint cw_chart_point(const CwChart *chart, int spot)
{
    return (CwPoint){spot % (chart->stride * 64), spot / (chart->stride * 64)};
}

/* Whether the spot is in one of the cave's rows. */
static inline gboolean cw_chart_holds(const CwChart *chart, int spot)
{
    return spot >= 0 && spot < chart->words * 64;
}

/* The spot may lie up to two steps outside the cave, where boards are empty. */
static inline gboolean cw_board_has(const guint64 *board, int spot)
{
    return board[spot >> 6] >> (spot & 63) & 1;
}

static inline void cw_board_add(CwBoard board, int spot)
{
    board[spot >> 6] |= (guint64)1 << (spot & 63);
}

static inline void cw_board_flip(CwBoard board, int spot)
{
    board[spot >> 6] ^= (guint64)1 << (spot & 63);
}

/* One word of the cells that have a cell of the board at `offset` from them. */
static inline guint64 cw_board_look(const guint64 *board, int word, int offset)
{
    const guint64 *there = board + word + (offset >> 6);
    return there[0] >> (offset & 63) | there[1] << 1 << (63 - (offset & 63));
}

/* One word of the cells that have a cell of the board among their four neighbours. */
static inline guint64 cw_board_around(const CwChart *chart, const guint64 *board, int word)
{
    return board[word - chart->stride] | board[word + chart->stride] |
           cw_board_look(board, word, 1) | cw_board_look(board, word, -1);
}

void cw_board_clear(const CwChart *chart, CwBoard board);
void cw_board_copy(const CwChart *chart, CwBoard board, const guint64 *from);
void cw_board_set_only(const CwChart *chart, CwBoard board, int spot);
void cw_board_set_box(const CwChart *chart, CwBoard board, int centre, int radius);
gboolean cw_board_meets(const CwChart *chart, const guint64 *a, const guint64 *b);
int cw_board_count_common(const CwChart *chart, const guint64 *a, const guint64 *b);

/* A random cell that is in both boards, or CW_NO_SPOT. */
int cw_board_pick(const CwChart *chart, const guint64 *a, const guint64 *b, CwDice *dice);

/* Makes `grown` the cells one step of the player from `board`. It may take in spare bits. */
void cw_board_step(const CwChart *chart, CwBoard grown, const guint64 *board);

/* Adds the eight neighbours of each cell, spare bits among them. */
void cw_board_widen(const CwChart *chart, CwBoard board);

/* Adds all of `ground` that can be walked to from the board. */
void cw_board_flood(const CwChart *chart, CwBoard board, const guint64 *ground);
