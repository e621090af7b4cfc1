/* Where players can get to. A cell counts as passable unless what it starts with provably stays
 * there for good, so boulders and creatures never seal anything off. */
#include "validate/lint/survey.h"

#include "sim/settings.h"
#include "validate/lint/props.h"

/* What a search does at a cell. With none of these it does not enter. */
enum {
    ENTERED = 1 << 0,
    CROSSED = 1 << 1,
    CARRIES = 1 << 2, /* things come through it, though players do not */
    TELEPORTS = 1 << 3,
    OPEN = ENTERED | CROSSED,
};

static gboolean can_be_removed(const CwPotential *potential, const CwSettings *settings,
                               CwElement family)
{
    if (family == CW_ELEMENT_LAVA)
        return FALSE;
    return potential->changeable[family] || potential->tombs ||
           (potential->blasts && !cw_element_has(family, CW_TRAIT_BLASTPROOF)) ||
           (potential->present[CW_ELEMENT_HAMMER_ACTIVE_LEFT] &&
            cw_element_has(family, CW_TRAIT_HAMMERABLE)) ||
           (potential->present[CW_ELEMENT_ACID] &&
            cw_element_family(settings->acid_food) == family) ||
           (potential->present[CW_ELEMENT_BITER_UP] &&
            cw_element_family(settings->biter_food) == family);
}

static guint8 find_passage(const CwPotential *potential, const CwSettings *settings,
                           CwElement family)
{
    guint8 passage =
        !cw_element_has(family, CW_TRAIT_FIXTURE) || can_be_removed(potential, settings, family)
            ? OPEN
            : 0;
    switch (family) {
    case CW_ELEMENT_OUTBOX:
        return passage |
               (can_be_removed(potential, settings, CW_ELEMENT_OUTBOX_OPEN) ? OPEN : ENTERED);
    case CW_ELEMENT_OUTBOX_OPEN:
        return passage | ENTERED;
    case CW_ELEMENT_TELEPORTER:
        return OPEN | TELEPORTS;
    case CW_ELEMENT_REPLICATOR: /* it copies inboxes, exits and teleporters too */
        return OPEN;
    case CW_ELEMENT_MAGIC_WALL:
    case CW_ELEMENT_SLIME:
        return passage | CARRIES;
    default:
        return passage;
    }
}

typedef struct {
    guint16 x;
    guint16 y;
} Cell;

/* A breadth-first search from the players. */
typedef struct {
    const CwSurvey *survey;
    CwGrid *grid; /* the survey's, with the gates open that can be opened */
    const CwJumps *jumps;
    CwPotential potential;          /* of what can bear on the players */
    guint8 passages[CW_N_ELEMENTS]; /* by plain element */
    guint8 admits;                  /* the passages that it enters */
    int turn;                       /* 1 to try all eight directions, 2 for four */
    gboolean has_teleported;
    int gate_rounds;
    guint8 *seen;
    Cell *queue;
    int n_queued;
} Search;

static inline guint8 passage_at(const Search *search, int index)
{
    return search->passages[cw_element_plain(search->grid->cells[index])];
}

static inline void offer(Search *search, int x, int y)
{
    int index = y * search->grid->width + x;
    if (!search->seen[index] && (passage_at(search, index) & search->admits)) {
        search->seen[index] = TRUE;
        search->queue[search->n_queued++] = (Cell){x, y};
    }
}

static void offer_wrapped(Search *search, int x, int y)
{
    const CwGrid *grid = search->grid;
    const CwSettings *settings = search->survey->cave->settings;
    if (cw_settings_is_beyond_closed_edge(settings, x, y))
        return;
    int index = cw_wrap_index(grid->width, grid->height, settings->line_shift, x, y);
    offer(search, index % grid->width, index / grid->width);
}

/* Offers each cell that holds the element. INBOX stands for all entrances. */
static void offer_all(Search *search, CwElement wanted)
{
    const CwGrid *grid = search->grid;
    for (int i = 0; i < cw_grid_count(grid); i++) {
        CwElement element = cw_element_plain(grid->cells[i]);
        if (element == wanted || (wanted == CW_ELEMENT_INBOX && cw_element_is_entrance(element)))
            offer(search, i % grid->width, i / grid->width);
    }
}

static void offer_neighbours(Search *search, Cell at)
{
    const CwGrid *grid = search->grid;
    gboolean inside = at.x > 0 && at.y > 0 && at.x < grid->width - 1 && at.y < grid->height - 1;
    for (int direction = CW_DIRECTION_UP; direction < CW_N_DIRECTIONS; direction += search->turn) {
        CwPoint step = cw_direction_step(direction);
        if (inside)
            offer(search, at.x + step.x, at.y + step.y);
        else
            offer_wrapped(search, at.x + step.x, at.y + step.y);
    }
}

static void go_on_from(Search *search, Cell at)
{
    guint8 passage = passage_at(search, at.y * search->grid->width + at.x);
    if ((passage & TELEPORTS) && !search->has_teleported) {
        search->has_teleported = TRUE;
        offer_all(search, CW_ELEMENT_TELEPORTER);
    }
    if (!(passage & search->admits & ~ENTERED))
        return;
    offer_neighbours(search, at);
    for (int side = 0; search->jumps != NULL && side < 4; side++) {
        int to = search->jumps[at.y * search->grid->width + at.x].to[side];
        if (to != CW_NO_INDEX)
            offer(search, to % search->grid->width, to / search->grid->width);
    }
}

static void start(Search *search, guint8 admits, gboolean diagonally)
{
    const CwSettings *settings = search->survey->cave->settings;
    gboolean slanted =
        settings->gravity != CW_DIRECTION_NONE && !cw_direction_is_orthogonal(settings->gravity);
    search->admits = admits;
    search->turn = diagonally || slanted || settings->diagonals_allowed ? 1 : 2;
    search->has_teleported = FALSE;
    search->n_queued = 0;
    memset(search->seen, 0, cw_grid_count(search->grid));
    offer_all(search, CW_ELEMENT_INBOX);
}

/* Marks all that can bear on a player: blasts reach round corners, and a doll collects for him. */
static void mark_sphere(Search *search, CwCensus *census)
{
    const CwSurvey *survey = search->survey;
    start(search, OPEN | CARRIES, search->potential.blasts || search->potential.tombs);
    if (survey->cave->settings->voodoo_takes_diamonds &&
        survey->census.counts[CW_ELEMENT_VOODOO] > 0)
        offer_all(search, CW_ELEMENT_VOODOO);
    for (int next = 0; next < search->n_queued; next++)
        go_on_from(search, search->queue[next]);
    cw_census_take(census, survey->cave, search->grid, search->seen);
}

/* Returns whether it opened a door that was shut. */
static gboolean unlock_doors(Search *search, const CwCensus *in_sphere)
{
    const CwSurvey *survey = search->survey;
    gboolean unlocked = FALSE;
    for (int lock = 0; lock < 3; lock++) {
        CwElement door = CW_ELEMENT_DOOR_1 + lock;
        if (survey->census.counts[door] > 0 && search->passages[door] != OPEN &&
            cw_potential_count(&search->potential, in_sphere, CW_ELEMENT_KEY_1 + lock) > 0) {
            search->passages[door] = OPEN;
            unlocked = TRUE;
        }
    }
    return unlocked;
}

/* Each round costs a search, so after a long chain of keys behind gates all keys count. */
static gboolean open_gates(Search *search)
{
    enum { MOST_ROUNDS = 32 };
    const CwProps *props = search->survey->cave->props;
    if (props == NULL)
        return FALSE;
    g_autofree CwPropPlace *places = cw_props_locate(props);
    g_autofree guint8 *opens = cw_props_find_opening_gates(
        props, search->grid, search->gate_rounds++ < MOST_ROUNDS ? search->seen : NULL);
    gboolean opened = FALSE;
    for (guint i = 0; i < props->props->len; i++) {
        CwPoint cell = places[i].cell;
        if (opens[i] && cw_grid_contains(search->grid, cell.x, cell.y)) {
            opened |= cw_grid_get(search->grid, cell.x, cell.y) != CW_ELEMENT_SPACE;
            cw_grid_set(search->grid, cell.x, cell.y, CW_ELEMENT_SPACE);
        }
    }
    return opened;
}

static int walk_to_exit(Search *search)
{
    /* Here a jump takes three steps: into a teleporter, on to any other, and out. */
    enum { SAVED_BY_JUMP = 2 };
    const CwSurvey *survey = search->survey;
    start(search, OPEN, FALSE);
    for (int next = 0, steps = 0; next < search->n_queued; steps++) {
        for (int end = search->n_queued; next < end; next++) {
            Cell at = search->queue[next];
            CwElement element = cw_grid_get(search->grid, at.x, at.y);
            if (cw_is_exit(element) && cw_survey_has_working_exit_at(survey, at.x, at.y))
                return search->has_teleported ? MAX(steps - SAVED_BY_JUMP, 1) : steps;
            /* A player who enters a row that is not scanned moves on only by a link. */
            if (steps == 0 || search->jumps != NULL || element == CW_ELEMENT_TELEPORTER ||
                cw_survey_scans_row(survey, at.y))
                go_on_from(search, at);
        }
    }
    return CW_NO_WAY;
}

static void find_sphere(Search *search, CwCensus *in_sphere)
{
    const CwSurvey *survey = search->survey;
    for (guint element = 0; element < CW_N_ELEMENTS; element++) {
        CwElement family = cw_element_family(element);
        if (survey->census.counts[family] > 0 || family == CW_ELEMENT_SPACE)
            search->passages[element] =
                find_passage(&search->potential, survey->cave->settings, family);
    }
    do
        mark_sphere(search, in_sphere);
    while (unlock_doors(search, in_sphere) || open_gates(search));
}

/* What lies outside the sphere cannot help to widen it: a firefly in a steel box breaks no wall.
 * Returns whether less can happen without those things, so that the sphere may shrink again. */
static gboolean discount_outside(Search *search, const CwCensus *in_sphere)
{
    const CwSurvey *survey = search->survey;
    guint before = search->potential.n_changes;
    cw_potential_find(&search->potential, survey->cave->settings, in_sphere,
                      survey->sole_player ? CW_WHILE_PLAYER_LIVES : CW_AFTER_DEATH_TOO);
    return search->potential.n_changes < before;
}

void cw_survey_find_reach(CwSurvey *survey)
{
    if (survey->entrances == 0 || survey->ever.is_unbounded || survey->conjures_players ||
        survey->helping.conjured[CW_ELEMENT_TELEPORTER])
        return;

    int count = cw_grid_count(survey->grid);
    g_autofree Cell *queue = g_new(Cell, count);
    g_autofree guint8 *walked = g_malloc(count);
    CwReach *reach = &survey->reach;
    reach->known = TRUE;
    reach->cells = g_malloc(count);
    g_autoptr(CwGrid) grid = cw_grid_copy(survey->grid);
    g_autofree CwJumps *jumps = cw_props_find_jumps(survey->cave->props, grid);
    Search search = {survey, grid, jumps, survey->helping, .seen = reach->cells, .queue = queue};

    /* A doll that is made in a sealed room collects there. */
    gboolean collects_anywhere = survey->helping.conjured[CW_ELEMENT_VOODOO];
    CwCensus in_sphere;
    do
        find_sphere(&search, &in_sphere);
    while (discount_outside(&search, &in_sphere));
    CwWorth worth;
    reach->diamonds = collects_anywhere
                          ? survey->diamonds
                          : cw_potential_count_diamonds(&search.potential, survey->cave->settings,
                                                        &in_sphere, &worth);

    search.seen = walked;
    reach->steps_to_exit = cw_survey_conjures_exits(survey) ? 1 : walk_to_exit(&search);
}
