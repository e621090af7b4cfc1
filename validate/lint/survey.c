#include "validate/lint/survey.h"

#include "bdcff/drawing.h"

gboolean cw_survey_conjures_exits(const CwSurvey *survey)
{
    return survey->helping.conjured[CW_ELEMENT_OUTBOX] ||
           survey->helping.conjured[CW_ELEMENT_OUTBOX_OPEN];
}

gboolean cw_survey_has_working_exit_at(const CwSurvey *survey, int x, int y)
{
    CwElement element = cw_grid_get(survey->grid, x, y);
    return cw_is_exit(element) &&
           (cw_element_family(element) == CW_ELEMENT_OUTBOX_OPEN ||
            cw_survey_scans_row(survey, y) || survey->helping.present[CW_ELEMENT_REPLICATOR]);
}

static void count_players(CwSurvey *survey)
{
    gint64 entrances = 0;
    for (CwElement family = 0; family < CW_N_ELEMENTS; family++) {
        if (survey->ever.present[family] && cw_element_is_entrance(family)) {
            entrances += survey->census.counts[family];
            survey->conjures_players |= survey->ever.conjured[family];
        }
    }
    survey->entrances = (int)MIN(entrances, CW_COUNTLESS);
    survey->sole_player =
        entrances == 1 && !survey->conjures_players && !survey->ever.present[CW_ELEMENT_REPLICATOR];
    if (survey->sole_player) {
        int index = 0;
        while (!cw_element_is_entrance(survey->grid->cells[index]))
            index++;
        survey->entrance = (CwPoint){index % survey->grid->width, index / survey->grid->width};
    }
}

static CwSurvey *begin(const CwCave *cave, CwGrid *grid, gint32 seed)
{
    CwSurvey *survey = g_new0(CwSurvey, 1);
    survey->cave = cave;
    survey->grid = grid;
    survey->seed = seed;
    return survey;
}

static void argue_from_census(CwSurvey *survey)
{
    const CwSettings *settings = survey->cave->settings;
    cw_potential_find(&survey->ever, settings, &survey->census, CW_AFTER_DEATH_TOO);
    count_players(survey);
    if (survey->sole_player)
        cw_potential_find(&survey->helping, settings, &survey->census, CW_WHILE_PLAYER_LIVES);
    else
        survey->helping = survey->ever;
    survey->diamonds = cw_potential_count_diamonds(&survey->helping, settings, &survey->census,
                                                   &survey->diamond_worth);
}

CwSurvey *cw_survey_new(const CwCave *cave, CwGrid *grid, gint32 seed)
{
    CwSurvey *survey = begin(cave, grid, seed);
    cw_census_take(&survey->census, cave, grid, NULL);
    argue_from_census(survey);
    cw_survey_find_reach(survey);
    return survey;
}

CwSurvey *cw_survey_new_for_any_seed(const CwCave *cave, int level)
{
    CwSurvey *survey = begin(cave, cw_cave_draw(cave, level, 0, NULL), 0);
    survey->any_seed = TRUE;
    cw_census_take_for_any_seed(&survey->census, cave, level);
    argue_from_census(survey);
    return survey;
}

void cw_survey_free(CwSurvey *survey)
{
    if (survey == NULL)
        return;
    cw_grid_free(survey->grid);
    g_free(survey->reach.cells);
    g_free(survey);
}
