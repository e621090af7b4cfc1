#include "validate/lint/inspection.h"

#include "bdcff/drawing.h"

#include <glib/gi18n-lib.h>

static const CwLintCheck checks[CW_N_LINT_CODES] = {
#define CHECK(id, code, severity, summary, advice) {code, CW_SEVERITY_##severity, summary, advice},
#include "validate/lint/checks.def"
#undef CHECK
};

const CwLintCheck *cw_lint_checks(guint *count)
{
    *count = CW_N_LINT_CODES;
    return checks;
}

const CwLintCheck *cw_lint_find_check(const char *code)
{
    for (int i = 0; i < CW_N_LINT_CODES; i++) {
        if (g_str_equal(checks[i].code, code))
            return &checks[i];
    }
    return NULL;
}

CwFinding *cw_inspection_report(CwInspection *inspection, CwLintCode check, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    CwFinding *finding = cw_finding_new(checks[check].code, checks[check].severity, message);
    finding->advice = _(checks[check].advice);
    finding->levels = cw_level_bit(inspection->level);
    g_ptr_array_add(inspection->findings, finding);
    return finding;
}

static int find_line_of_cell(const CwInspection *inspection, CwPoint cell)
{
    const CwSurvey *survey = inspection->survey;
    const CwCave *cave = survey->cave;
    if (cave->objects->len > 0) {
        g_autofree gint32 *owners = g_new(gint32, cw_grid_count(survey->grid));
        cw_grid_free(cw_cave_draw_with_owners(cave, inspection->level, survey->seed, owners));
        gint32 owner = owners[cell.y * survey->grid->width + cell.x];
        if (owner >= 0)
            return g_array_index(cave->objects, CwObject, owner).line;
    }
    return cave->map != NULL ? cw_cave_find_map_line(cave, cell.y)
                             : cw_inspection_find_line(inspection, "scatter1_element");
}

void cw_inspection_point_at(const CwInspection *inspection, CwFinding *finding, GArray *cells)
{
    finding->cells = cells;
    if (cells->len > 0)
        finding->line = find_line_of_cell(inspection, g_array_index(cells, CwPoint, 0));
}

int cw_inspection_find_line(const CwInspection *inspection, const char *attribute_id)
{
    return cw_cave_find_attribute_line(inspection->survey->cave, cw_cave_attribute(attribute_id));
}

GArray *cw_survey_list_cells(const CwSurvey *survey, CwCellTest test, CwElement wanted)
{
    const CwGrid *grid = survey->grid;
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(CwPoint));
    for (int i = 0; i < cw_grid_count(grid); i++) {
        if (test != NULL ? test(survey, i, wanted) : cw_element_family(grid->cells[i]) == wanted)
            g_array_append_vals(cells, &(CwPoint){i % grid->width, i / grid->width}, 1);
    }
    return cells;
}
