#include "validate/solver/map/board.h"

#include <string.h>

enum { SPARE_ROWS = 3 };

CwChart *cw_chart_new(int width, int height, gboolean diagonals)
{
    CwChart *chart = g_new0(CwChart, 1);
    chart->width = width;
    chart->height = height;
    chart->stride = (width + 1) / 64 + 1;
    chart->words = chart->stride * height;
    chart->diagonals = diagonals;
    for (CwDirection direction = 0; direction < CW_N_DIRECTIONS; direction++)
        chart->offsets[direction] = cw_chart_spot(chart, cw_direction_step(direction));
    chart->portals = g_array_new(FALSE, FALSE, sizeof(CwPortal));
    chart->boards = g_ptr_array_new_with_free_func(g_free);
    chart->mouths = cw_board_new(chart);
    chart->spill = cw_board_new(chart);
    return chart;
}

void cw_chart_free(CwChart *chart)
{
    g_array_unref(chart->portals);
    g_ptr_array_unref(chart->boards);
    g_free(chart);
}

void cw_chart_add_portal(CwChart *chart, CwPoint from, CwPoint to, CwDirection direction)
{
    CwPortal portal = {cw_chart_spot(chart, from), cw_chart_spot(chart, to), direction};
    g_array_append_val(chart->portals, portal);
    cw_board_add(chart->mouths, portal.from);
}

CwBoard cw_board_new(CwChart *chart)
{
    int margin = SPARE_ROWS * chart->stride;
    guint64 *words = g_new0(guint64, chart->words + 2 * margin);
    g_ptr_array_add(chart->boards, words);
    return words + margin;
}

void cw_board_clear(const CwChart *chart, CwBoard board)
{
    memset(board, 0, chart->words * sizeof *board);
}

void cw_board_copy(const CwChart *chart, CwBoard board, const guint64 *from)
{
    memcpy(board, from, chart->words * sizeof *board);
}

void cw_board_set_only(const CwChart *chart, CwBoard board, int spot)
{
    cw_board_clear(chart, board);
    cw_board_add(board, spot);
}

void cw_board_set_box(const CwChart *chart, CwBoard board, int centre, int radius)
{
    CwPoint middle = cw_chart_point(chart, centre);
    int top = MAX(middle.y - radius, 0);
    guint64 *row = board + top * chart->stride;
    cw_board_clear(chart, board);
    for (int x = MAX(middle.x - radius, 0); x <= MIN(middle.x + radius, chart->width - 1); x++)
        cw_board_add(row, x);
    int rows = MIN(middle.y + radius, chart->height - 1) - top + 1;
    for (int i = chart->stride; i < rows * chart->stride; i++)
        row[i] = row[i - chart->stride];
}

gboolean cw_board_meets(const CwChart *chart, const guint64 *a, const guint64 *b)
{
    guint64 common = 0;
    CW_EACH_WORD (chart, i)
        common |= a[i] & b[i];
    return common != 0;
}

/* Written out, since the builtin is a slow call on processors that may lack the instruction. */
static inline int count_bits(guint64 word)
{
    word -= word >> 1 & 0x5555555555555555ULL;
    word = (word & 0x3333333333333333ULL) + (word >> 2 & 0x3333333333333333ULL);
    word = (word + (word >> 4)) & 0x0f0f0f0f0f0f0f0fULL;
    return (int)(word * 0x0101010101010101ULL >> 56);
}

int cw_board_count_common(const CwChart *chart, const guint64 *a, const guint64 *b)
{
    int count = 0;
    CW_EACH_WORD (chart, i)
        count += count_bits(a[i] & b[i]);
    return count;
}

int cw_board_pick(const CwChart *chart, const guint64 *a, const guint64 *b, CwDice *dice)
{
    int count = cw_board_count_common(chart, a, b);
    if (count == 0)
        return CW_NO_SPOT;
    int skipped = cw_dice_below(dice, count);
    int i = 0;
    while (skipped >= (count = count_bits(a[i] & b[i]))) {
        skipped -= count;
        i++;
    }
    guint64 word = a[i] & b[i];
    for (; skipped > 0; skipped--)
        word &= word - 1;
    return i * 64 + __builtin_ctzll(word);
}

static void add_diagonal_steps(const CwChart *chart, CwBoard grown, const guint64 *board)
{
    for (CwDirection direction = CW_DIRECTION_UP_RIGHT; direction < CW_N_DIRECTIONS; direction += 2)
        CW_EACH_WORD (chart, i)
            grown[i] |= cw_board_look(board, i, chart->offsets[direction]);
}

void cw_board_step(const CwChart *chart, CwBoard grown, const guint64 *board)
{
    CW_EACH_WORD (chart, i)
        grown[i] = cw_board_around(chart, board, i);
    if (chart->diagonals)
        add_diagonal_steps(chart, grown, board);
    if (chart->portals->len == 0 || !cw_board_meets(chart, board, chart->mouths))
        return;
    for (guint i = 0; i < chart->portals->len; i++) {
        const CwPortal *portal = &g_array_index(chart->portals, CwPortal, i);
        if (cw_board_has(board, portal->from))
            cw_board_add(grown, portal->to);
    }
}

void cw_board_widen(const CwChart *chart, CwBoard board)
{
    CwBoard wide = chart->spill;
    CW_EACH_WORD (chart, i)
        wide[i] = board[i] | cw_board_look(board, i, 1) | cw_board_look(board, i, -1);
    CW_EACH_WORD (chart, i)
        board[i] = wide[i] | wide[i - chart->stride] | wide[i + chart->stride];
}

/* The runs of `ground` that hold a seed: a carry fills one way, doubling shifts the other. */
static inline guint64 fill_runs(guint64 seeds, guint64 ground)
{
    guint64 filled = seeds | (((seeds + ground) ^ ground) & ground);
    for (int shift = 1; shift < 64; shift *= 2) {
        filled |= ground & filled >> shift;
        ground &= ground >> shift;
    }
    return filled;
}

static inline gboolean flood_word(const CwChart *chart, CwBoard board, const guint64 *ground, int i)
{
    guint64 seeds = cw_board_around(chart, board, i) & ground[i] & ~board[i];
    if (seeds == 0)
        return FALSE;
    board[i] |= fill_runs(seeds, ground[i]);
    return TRUE;
}

/* Takes the steps that sweeps along rows and columns miss. */
static gboolean flood_oddly(const CwChart *chart, CwBoard board, const guint64 *ground)
{
    if (!chart->diagonals && chart->portals->len == 0)
        return FALSE;
    guint64 gained = 0;
    cw_board_step(chart, chart->spill, board);
    CW_EACH_WORD (chart, i) {
        gained |= chart->spill[i] & ground[i] & ~board[i];
        board[i] |= chart->spill[i] & ground[i];
    }
    return gained != 0;
}

/* The words that a sweep has changed. */
typedef struct {
    int first;
    int last;
} Span;

/* Sweeps over the words round `span`, and on for as long as the flood runs. `way` is 1 or -1. */
static inline Span sweep(const CwChart *chart, CwBoard board, const guint64 *ground, Span span,
                         int way)
{
    Span changed = {G_MAXINT, -1};
    int low = MAX(span.first - chart->stride, 0);
    int high = MIN(span.last + chart->stride, chart->words - 1);
    for (int i = way > 0 ? low : high; i >= low && i <= high; i += way) {
        if (!flood_word(chart, board, ground, i))
            continue;
        changed = (Span){MIN(changed.first, i), MAX(changed.last, i)};
        if (way > 0)
            high = CLAMP(i + chart->stride, high, chart->words - 1);
        else
            low = CLAMP(i - chart->stride, 0, low);
    }
    return changed;
}

void cw_board_flood(const CwChart *chart, CwBoard board, const guint64 *ground)
{
    do {
        Span span = {0, chart->words - 1};
        while ((span = sweep(chart, board, ground, span, 1)).last >= 0 &&
               (span = sweep(chart, board, ground, span, -1)).last >= 0)
            continue;
    } while (flood_oddly(chart, board, ground));
}
