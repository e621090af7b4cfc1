/* Comparing and hashing running caves. Who sleeps, and what only pictures need, do not count. */
#include "sim/engine/read.h"

enum { MAX_SPANS = 6, LANES = 4 };

typedef struct {
    const void *start;
    gsize size;
} Span;

static Span span_in_state(const CwState *state, gsize start, gsize end)
{
    return (Span){G_STRUCT_MEMBER_P(state, start), end - start};
}

/* Everything but the grid that the future depends on. Returns the number of spans. */
static int list_spans(const CwState *state, Span spans[MAX_SPANS])
{
    const CwSetup *setup = state->setup;
    int count = 0;
    spans[count++] = (Span){&state->vars, offsetof(CwVariables, last_direction)};
    spans[count++] = (Span){&state->tracked, sizeof state->tracked};
    spans[count++] = (Span){&state->random.twister, offsetof(CwTwister, words)};
    spans[count++] = (Span){&state->random.c64, sizeof state->random.c64};
    if (setup->trail_matters)
        spans[count++] = (Span){state->trail, sizeof state->trail};
    if (setup->layout.optional_parts < setup->layout.size)
        spans[count++] = span_in_state(state, setup->layout.optional_parts, setup->layout.size);
    return count;
}

/* The elements of two cells in a row, as one number. */
static inline guint64 pair_at(const CwState *state, CwIndex cell)
{
    const guint64 both = 0x100000001ULL;
    guint64 pair = state->cells[cell] | (guint64)state->cells[cell + 1] << 32;
    if (G_LIKELY(!(pair & (CELL_CAGED | state->mark) * both)))
        return pair & CELL_ELEMENT * both;
    return element_at(state, cell) | (guint64)element_at(state, cell + 1) << 32;
}

gboolean cw_state_equal(const CwState *a, const CwState *b)
{
    Span spans_a[MAX_SPANS];
    Span spans_b[MAX_SPANS];
    int count = list_spans(a, spans_a);
    CwIndex cells = a->setup->cell_count;
    if (count != list_spans(b, spans_b) || cells != b->setup->cell_count)
        return FALSE;
    for (int i = 0; i < count; i++) {
        if (spans_a[i].size != spans_b[i].size ||
            memcmp(spans_a[i].start, spans_b[i].start, spans_a[i].size) != 0)
            return FALSE;
    }
    for (CwIndex cell = 0; cell + 1 < cells; cell += 2) {
        if (pair_at(a, cell) != pair_at(b, cell))
            return FALSE;
    }
    return element_at(a, cells - 1) == element_at(b, cells - 1);
}

static inline guint64 mix(guint64 hash, guint64 value)
{
    hash = (hash ^ value) * 0x9e3779b97f4a7c15ULL;
    return hash ^ hash >> 29;
}

/* Several lanes, so that the multiplications need not wait for each other. */
static guint64 hash_grid(const CwState *state)
{
    guint64 lanes[LANES] = {};
    CwIndex cell = 0;
    for (; cell + 2 * LANES <= state->setup->cell_count; cell += 2 * LANES) {
#pragma GCC unroll 4
        for (CwIndex lane = 0; lane < LANES; lane++)
            lanes[lane] = mix(lanes[lane], pair_at(state, cell + 2 * lane));
    }
    guint64 hash = 1;
    for (; cell < state->setup->cell_count; cell++)
        hash = mix(hash, element_at(state, cell));
    for (int lane = 0; lane < LANES; lane++)
        hash = mix(hash, lanes[lane]);
    return hash;
}

guint64 cw_state_hash(const CwState *state)
{
    guint64 hash = hash_grid(state);
    Span spans[MAX_SPANS];
    int count = list_spans(state, spans);
    for (int i = 0; i < count; i++) {
        const guint32 *words = spans[i].start;
        for (gsize word = 0; word < spans[i].size / sizeof *words; word++)
            hash = mix(hash, words[word]);
    }
    return hash;
}
