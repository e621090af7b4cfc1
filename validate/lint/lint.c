#include "bdcff/drawing.h"
#include "validate/lint/inspection.h"

#include <glib/gi18n-lib.h>

enum { SEEDS_TO_SAMPLE = 8, SAMPLE_WORK_LIMIT = 500 * 1000 /* cells */ };

/* The survey of a level: one of those made so far if it has the same grid, or a new one, which is
 * added to them. */
static const CwSurvey *find_survey(GPtrArray *surveys, const CwCave *cave, int level)
{
    CwSurvey *survey = NULL;
    if (cw_cave_drawing_uses_seed(cave, level)) {
        survey = cw_survey_new_for_any_seed(cave, level);
    } else {
        g_autoptr(CwGrid) grid = cw_cave_draw(cave, level, 0, NULL);
        for (guint i = 0; i < surveys->len; i++) {
            const CwSurvey *earlier = surveys->pdata[i];
            if (!earlier->any_seed && cw_grid_equal(earlier->grid, grid))
                return earlier;
        }
        survey = cw_survey_new(cave, g_steal_pointer(&grid), 0);
    }
    g_ptr_array_add(surveys, survey);
    return survey;
}

static GPtrArray *surveys_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)cw_survey_free);
}

static CwInspection inspect(const CwSurvey *survey, int level, GPtrArray *findings)
{
    return (CwInspection){survey, level, cw_cave_get_settings(survey->cave, level), findings};
}

/* Whether the player is born at the same moment of the same grid. */
static gboolean open_alike(const CwInspection *a, const CwInspection *b)
{
    return a->survey == b->survey && a->settings->rules == CW_RULES_GDASH &&
           a->settings->hatch_frames == b->settings->hatch_frames &&
           a->settings->hatch_seconds == b->settings->hatch_seconds &&
           a->settings->cave_delay == b->settings->cave_delay;
}

/* Returns whether it found nothing. `passed` is a level on which nothing was found, or NULL. */
static gboolean seek_proofs(CwInspection *inspection, const CwInspection *passed)
{
    guint before = inspection->findings->len;
    cw_check_goals(inspection);
    if (inspection->findings->len == before && (passed == NULL || !open_alike(inspection, passed)))
        cw_check_opening(inspection);
    return inspection->findings->len == before;
}

/* Returns whether the seed's grid is provably lost, having said so. */
static gboolean check_seed(CwInspection *inspection, const CwSurvey *sample)
{
    g_autoptr(GPtrArray) proofs = cw_findings_new();
    CwInspection of_sample = inspect(sample, inspection->level, proofs);
    cw_check_goals(&of_sample);
    if (proofs->len == 0)
        return FALSE;

    CwFinding *proof = proofs->pdata[0];
    CwFinding *finding = cw_inspection_report(inspection, CW_LINT_UNLUCKY_SEED,
                                              /* Translators: %s is a sentence that says why. */
                                              _("The grid that seed %d draws cannot be won. %s"),
                                              sample->seed, proof->message);
    finding->line = proof->line;
    finding->cells = g_steal_pointer(&proof->cells);
    return TRUE;
}

static int find_seeded_line(const CwInspection *inspection)
{
    const GArray *objects = inspection->survey->cave->objects;
    for (guint i = 0; i < objects->len; i++) {
        const CwObject *object = &g_array_index(objects, CwObject, i);
        if (cw_object_takes_play_seed(object, inspection->level))
            return object->line;
    }
    return cw_inspection_find_line(inspection, "fill_seed");
}

/* A win under one seed says nothing about the others, so won levels are sampled too. */
static void sample_seeds(CwInspection *inspection)
{
    const CwSurvey *survey = inspection->survey;
    int n_seeds = CLAMP(SAMPLE_WORK_LIMIT / cw_grid_count(survey->grid), 2, SEEDS_TO_SAMPLE);
    gboolean varies = FALSE;
    gboolean unlucky = FALSE;
    for (gint32 seed = 0; seed < n_seeds && !(varies && unlucky); seed++) {
        g_autoptr(CwGrid) grid = cw_cave_draw(survey->cave, inspection->level, seed, NULL);
        gboolean differs = !cw_grid_equal(grid, survey->grid);
        varies |= differs;
        if (!unlucky && (seed == 0 || differs)) {
            g_autoptr(CwSurvey) sample = cw_survey_new(survey->cave, g_steal_pointer(&grid), seed);
            unlucky = check_seed(inspection, sample);
        }
    }
    if (varies) {
        cw_inspection_report(inspection, CW_LINT_RANDOM_GRID,
                             _("A seed of -1 makes the starting grid different in every game."))
            ->line = find_seeded_line(inspection);
    }
}

/* Joins findings that say the same about different levels. */
static void merge_levels(GPtrArray *findings)
{
    for (guint i = 0; i < findings->len; i++) {
        CwFinding *kept = findings->pdata[i];
        for (guint j = findings->len - 1; j > i; j--) {
            const CwFinding *later = findings->pdata[j];
            if (later->code == kept->code && later->line == kept->line &&
                g_str_equal(later->message, kept->message)) {
                kept->levels |= later->levels;
                g_ptr_array_remove_index(findings, j);
            }
        }
    }
}

static int gravest_first(gconstpointer a, gconstpointer b)
{
    return (int)(*(CwFinding *const *)b)->severity - (int)(*(CwFinding *const *)a)->severity;
}

static void check_cave(const CwPack *pack, guint index, guint levels, guint won_levels,
                       GPtrArray *findings)
{
    const CwCave *cave = cw_pack_get_cave(pack, index);
    g_autoptr(GPtrArray) surveys = surveys_new();
    CwInspection inspection = {};
    CwInspection passed = {};
    for (int level = 1; level <= CW_N_LEVELS; level++) {
        if (!(levels & cw_level_bit(level)))
            continue;
        inspection = inspect(find_survey(surveys, cave, level), level, findings);
        gboolean may_be_won = (won_levels & cw_level_bit(level)) ||
                              seek_proofs(&inspection, passed.survey != NULL ? &passed : NULL);
        if (may_be_won)
            passed = inspection;
        if (may_be_won && inspection.survey->any_seed)
            sample_seeds(&inspection);
        cw_check_pairs(&inspection);
    }

    if (inspection.survey == NULL)
        return;
    /* There can be thousands of props, so what is said of them comes after the merging. */
    merge_levels(findings);
    cw_check_props(&inspection, levels);

    gboolean present[CW_N_ELEMENTS] = {FALSE};
    for (guint i = 0; i < surveys->len; i++)
        cw_potential_add_elements(&((const CwSurvey *)surveys->pdata[i])->ever, present);
    cw_check_attributes(&inspection, pack, index, present, levels);
    cw_check_features(&inspection, levels);
}

GPtrArray *cw_lint_cave(const CwPack *pack, guint index, guint levels, guint won_levels)
{
    const CwCave *cave = cw_pack_get_cave(pack, index);
    GPtrArray *findings = cw_findings_new();
    if (!cave->readable || cave->settings->decorative)
        return findings;

    check_cave(pack, index, levels, won_levels, findings);
    g_ptr_array_sort(findings, gravest_first);
    for (guint i = 0; i < findings->len; i++) {
        CwFinding *finding = findings->pdata[i];
        finding->cave = (int)index;
        finding->line += cw_pack_get_cave_line(pack, index);
    }
    return findings;
}

CwFinding *cw_lint_prove_impossible(const CwCave *cave, int level)
{
    g_autoptr(GPtrArray) surveys = surveys_new();
    g_autoptr(GPtrArray) findings = cw_findings_new();
    CwInspection inspection = inspect(find_survey(surveys, cave, level), level, findings);
    if (seek_proofs(&inspection, NULL) ||
        ((CwFinding *)findings->pdata[0])->severity != CW_SEVERITY_ERROR)
        return NULL;
    CwFinding *proof = g_ptr_array_steal_index(findings, 0);
    proof->line = 0;
    return proof;
}
