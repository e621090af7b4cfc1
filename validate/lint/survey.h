/* The facts about one starting grid that the checks argue from. None depends on an attribute that
 * is per level, so levels with the same grid share a survey. */
#pragma once

#include "validate/lint/potential.h"

enum { CW_NO_WAY = -1 };

/* What the walls that can never be removed leave to the players. */
typedef struct {
    gboolean known;    /* FALSE if players, exits or teleporters can turn up anywhere */
    guint8 *cells;     /* marks the cells from which anything can ever get to a player */
    gint32 diamonds;   /* the most that those cells can yield */
    int steps_to_exit; /* the fewest, or CW_NO_WAY */
} CwReach;

typedef struct {
    const CwCave *cave;
    CwGrid *grid;
    gint32 seed;       /* that the grid was drawn with */
    gboolean any_seed; /* the facts hold for every seed, and the grid is just one example */
    CwCensus census;
    CwPotential ever;          /* all that can happen */
    CwPotential helping;       /* all that can happen on the way to a win */
    int entrances;             /* inboxes, births and players in the grid */
    gboolean conjures_players; /* an attribute or a ghost can make more of those */
    gboolean sole_player;
    CwPoint entrance; /* of the sole player */
    CwWorth diamond_worth;
    gint32 diamonds; /* the most that the cave can yield */
    CwReach reach;
} CwSurvey;

/* Surveys a grid that was drawn with `seed`, and takes it. */
CwSurvey *cw_survey_new(const CwCave *cave, CwGrid *grid, gint32 seed);

/* The same for all the grids of a level whose drawing depends on the seed. */
CwSurvey *cw_survey_new_for_any_seed(const CwCave *cave, int level);

void cw_survey_free(CwSurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwSurvey, cw_survey_free)

/* Fills in `survey->reach` from the rest. */
void cw_survey_find_reach(CwSurvey *survey);

static inline gboolean cw_is_exit(CwElement element)
{
    CwElement family = cw_element_family(element);
    return family == CW_ELEMENT_OUTBOX || family == CW_ELEMENT_OUTBOX_OPEN;
}

/* Whether an attribute or a ghost can make an exit. */
gboolean cw_survey_conjures_exits(const CwSurvey *survey);

static inline gboolean cw_survey_scans_row(const CwSurvey *survey, int y)
{
    return survey->cave->settings->scan_edge_rows || (y > 0 && y < survey->grid->height - 1);
}

/* Whether the cell holds an exit that is open or can open, where it lies or as a copy. */
gboolean cw_survey_has_working_exit_at(const CwSurvey *survey, int x, int y);
