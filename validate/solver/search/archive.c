#include "validate/solver/search/archive.h"

#include <math.h>
#include <string.h>

#include "sim/props.h"
#include "validate/solver/search/heap.h"

enum {
    MAX_NODES = 1 << 15,
    MIN_NODES = 4,
    TRIES_PER_DEGREE = 50,
    STARVED_TRIES = 4,   /* for each node */
    FRAMES_PER_TRY = 64, /* at a haste of 1, a state that is this much later counts as tried once */
};

static const CwClass novel_classes[] = {CW_CLASS_ROCK, CW_CLASS_WALL, CW_CLASS_FLY, CW_CLASS_GEM,
                                        CW_CLASS_OPEN};

typedef struct {
    int level; /* the score divided by the width of a tier */
    int tries;
    float promise;
    GArray *nodes; /* a heap: early and little tried ones first */
    guint64 *seen; /* a board for each of the novel classes */
} Tier;

typedef struct {
    guint64 key;
    int frame; /* the earliest in which this kind of state was met */
} Kind;

struct CwArchive {
    const CwChart *chart;
    const CwTactics *tactics;
    CwNode *nodes; /* their states outlive a reset, to be used again */
    guint capacity;
    guint count;
    guint selections;
    GByteArray *inputs;
    GArray *tiers; /* Tier, highest first */
    Kind *kinds;   /* open addressing; a power of two, at least twice the capacity */
    guint kind_mask;
};

static void clear_tier(Tier *tier)
{
    g_array_unref(tier->nodes);
    g_free(tier->seen);
}

CwArchive *cw_archive_new(const CwState *start, const CwChart *chart, gsize memory)
{
    /* At worst each node has a tier to itself. */
    gsize node_size = cw_state_get_size(start) + sizeof(CwNode) + 4 * sizeof(Kind) + 256 +
                      G_N_ELEMENTS(novel_classes) * chart->words * sizeof(guint64);
    CwArchive *archive = g_new0(CwArchive, 1);
    archive->chart = chart;
    archive->capacity = CLAMP(memory / node_size, MIN_NODES, MAX_NODES);
    archive->nodes = g_new0(CwNode, archive->capacity);
    archive->inputs = g_byte_array_new();
    archive->tiers = g_array_new(FALSE, FALSE, sizeof(Tier));
    g_array_set_clear_func(archive->tiers, (GDestroyNotify)clear_tier);
    archive->kind_mask = (1U << g_bit_storage(2 * archive->capacity - 1)) - 1;
    archive->kinds = g_new0(Kind, archive->kind_mask + 1);
    return archive;
}

void cw_archive_free(CwArchive *archive)
{
    for (CwNode *node = archive->nodes; node < archive->nodes + archive->capacity && node->state;
         node++)
        cw_state_free(node->state);
    g_free(archive->nodes);
    g_byte_array_unref(archive->inputs);
    g_array_unref(archive->tiers);
    g_free(archive->kinds);
    g_free(archive);
}

void cw_archive_reset(CwArchive *archive, const CwTactics *tactics)
{
    if (archive->count > 0)
        memset(archive->kinds, 0, (archive->kind_mask + 1) * sizeof(Kind));
    archive->tactics = tactics;
    archive->count = archive->selections = 0;
    g_byte_array_set_size(archive->inputs, 0);
    g_array_set_size(archive->tiers, 0);
}

gboolean cw_archive_is_full(const CwArchive *archive)
{
    return archive->count == archive->capacity;
}

static int get_tier_width(const CwArchive *archive)
{
    return MAX(archive->tactics->tier_width, 1);
}

static void update_promise(const CwArchive *archive, Tier *tier)
{
    tier->promise =
        (float)(tier->level * get_tier_width(archive)) -
        (float)archive->tactics->temperature * sqrtf((float)tier->tries / TRIES_PER_DEGREE);
}

static Tier *ensure_tier(CwArchive *archive, int level)
{
    guint low = 0;
    for (guint high = archive->tiers->len; low < high;) {
        guint middle = (low + high) / 2;
        if (g_array_index(archive->tiers, Tier, middle).level > level)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == archive->tiers->len || g_array_index(archive->tiers, Tier, low).level != level) {
        Tier tier = {.level = level, .nodes = cw_heap_new()};
        tier.seen = g_new0(guint64, G_N_ELEMENTS(novel_classes) * archive->chart->words);
        update_promise(archive, &tier);
        g_array_insert_val(archive->tiers, low, tier);
    }
    return &g_array_index(archive->tiers, Tier, low);
}

static guint64 hash_props(const CwState *state)
{
    const CwProps *props = cw_state_get_props(state);
    const CwPropState *states = cw_state_peek_props(state);
    guint64 hash = 0;
    for (guint i = 0; props && i < props->props->len; i++) {
        const CwPropState *prop = &states[i];
        CwPropKind kind = cw_props_prop(props, (int)i)->kind;
        gboolean is_held = prop->carrier == CW_CARRIED_BY_PLAYER;
        if (prop->carrier == CW_NO_INDEX && cw_state_prop_is_takable(state, (int)i))
            hash = cw_hash_add(hash, prop->plugged ? prop->cell.y << 16 | prop->cell.x
                                                   : prop->cell.y / 4 << 16 | prop->cell.x / 4);
        hash = cw_hash_add(hash, prop->pose << 8 | prop->plugged << 2 | is_held << 1 |
                                     (kind == CW_PROP_FLIPFLOP && prop->output));
    }
    return hash;
}

/* Where rollouts keep finding nothing new, as in a small puzzle, every cell counts. */
static guint64 hash_details(const CwArchive *archive, const CwView *view)
{
    if (archive->selections <= STARVED_TRIES * archive->count)
        return archive->tactics->key_rocks ? view->rock_hash : 0;
    guint64 hash = 0;
    for (int i = 0; i < view->chart->width * view->chart->height; i++)
        hash = hash * 263 + view->cells[i];
    return hash;
}

static guint64 hash_kind(const CwArchive *archive, const CwAppraisal *appraisal, int level)
{
    const CwView *view = appraisal->view;
    const CwVariables *vars = cw_state_get_variables(appraisal->state);
    CwPoint player = cw_chart_point(view->chart, view->player);
    int shift = MIN(archive->tactics->block_shift, 8);
    const int facts[] = {
        level,
        player.x >> shift,
        player.y >> shift,
        vars->diamonds,
        archive->tactics->key_time > 0 ? vars->frame / archive->tactics->key_time : 0,
        view->counts[CW_CLASS_GEM],
        view->counts[CW_CLASS_FLY],
        view->counts[CW_CLASS_GEM_FLY],
        view->counts[CW_CLASS_ITEM],
        view->counts[CW_CLASS_DEVICE],
        view->counts[CW_CLASS_EXPLOSIVE],
        view->counts[CW_CLASS_AMOEBA] / 8,
        vars->magic_state | vars->amoebas[0].phase << 2 | vars->gravity << 4 |
            vars->coming_gravity << 8 | vars->biter_delay << 12,
        vars->creatures_reversed | vars->walls_swapped << 1 | vars->belts_on << 2 |
            vars->belts_reversed << 3 | vars->replicators_on << 4 | vars->stirring << 5 |
            vars->gravity_switch_armed << 6,
    };
    guint64 hash = hash_props(appraisal->state) + hash_details(archive, view);
    for (gsize i = 0; i < G_N_ELEMENTS(facts); i++)
        hash = (hash + (guint)facts[i]) * 0x9e3779b97f4a7c15ULL;
    return cw_scramble(hash) | 1;
}

/* Notes the kind, and says whether it is new or was never met so early. */
static gboolean note_kind(CwArchive *archive, guint64 key, int frame)
{
    guint slot = key >> 32 & archive->kind_mask;
    while (archive->kinds[slot].key != 0 && archive->kinds[slot].key != key)
        slot = (slot + 1) & archive->kind_mask;
    Kind *kind = &archive->kinds[slot];
    if (kind->key == key && kind->frame <= frame)
        return FALSE;
    *kind = (Kind){key, frame};
    return TRUE;
}

static gboolean note_novelties(const CwArchive *archive, const CwView *view, Tier *tier)
{
    const CwTactics *tactics = archive->tactics;
    const gboolean counts[] = {TRUE, TRUE, tactics->novel_flies, tactics->novel_gems,
                               tactics->novel_space};
    guint64 novel = 0;
    for (gsize n = 0; n < G_N_ELEMENTS(novel_classes); n++) {
        const guint64 *board = view->boards[novel_classes[n]];
        guint64 *seen = tier->seen + n * view->chart->words;
        /* Of walls it is the gaps that are news. */
        guint64 flip = novel_classes[n] == CW_CLASS_WALL ? G_MAXUINT64 : 0;
        if (!counts[n])
            continue;
        CW_EACH_WORD (view->chart, i) {
            novel |= (board[i] ^ flip) & ~seen[i];
            seen[i] |= board[i] ^ flip;
        }
    }
    return novel != 0;
}

const CwNode *cw_archive_offer(CwArchive *archive, const CwAppraisal *appraisal,
                               const CwState *state, int score, const CwNode *parent,
                               const CwInput *inputs, guint count)
{
    if (cw_archive_is_full(archive))
        return NULL;
    int level = score / get_tier_width(archive);
    int frame = cw_state_get_variables(state)->frame;
    Tier *tier = ensure_tier(archive, level);
    gboolean is_novel = note_novelties(archive, appraisal->view, tier);
    if (!note_kind(archive, hash_kind(archive, appraisal, level), frame) && !is_novel)
        return NULL;

    CwNode *node = &archive->nodes[archive->count++];
    *node = (CwNode){parent, node->state, archive->inputs->len, count, frame, score};
    if (node->state)
        cw_state_assign(node->state, state);
    else
        node->state = cw_state_copy(state);
    g_byte_array_append(archive->inputs, inputs, count);
    cw_heap_add(tier->nodes, node,
                (gint64)frame * archive->tactics->haste +
                    (gint64)(cw_scramble(archive->count) % FRAMES_PER_TRY));
    return node;
}

static Tier *select_tier(const CwArchive *archive)
{
    Tier *tiers = &g_array_index(archive->tiers, Tier, 0);
    Tier *best = tiers;
    /* A top that leads nowhere must not hold the search for good, so the window widens. */
    gint64 window = (gint64)archive->tactics->window * (1 + tiers->tries / (4 * TRIES_PER_DEGREE));
    gint64 lowest = tiers->level - window / get_tier_width(archive);
    for (Tier *tier = tiers; tier < tiers + archive->tiers->len && tier->level >= lowest; tier++)
        if (tier->promise > best->promise)
            best = tier;
    return best;
}

CwNode *cw_archive_select(CwArchive *archive, CwDice *dice)
{
    Tier *tier = select_tier(archive);
    CwNode *node =
        cw_heap_wear_top(tier->nodes, FRAMES_PER_TRY / 2 + cw_dice_below(dice, FRAMES_PER_TRY));
    archive->selections++;
    tier->tries++;
    update_promise(archive, tier);
    return node;
}

void cw_archive_append_inputs(const CwArchive *archive, const CwNode *node, GByteArray *inputs)
{
    guint end = inputs->len + (node->frame - archive->nodes[0].frame);
    g_byte_array_set_size(inputs, end);
    for (; node->parent; node = node->parent) {
        end -= node->input_count;
        memcpy(inputs->data + end, archive->inputs->data + node->first_input, node->input_count);
    }
}
