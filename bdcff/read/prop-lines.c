#include "bdcff/read/prop-lines.h"

typedef struct {
    const GArray *lines;
    const CwPropLine *prop_lines;
    CwFaults *faults;
} Reporter;

static CwPropList list_of(const CwLine *line)
{
    CwPropList list = 0;
    while (list < CW_N_PROP_LISTS && !cw_word_is(line->key, cw_prop_list_keys[list]))
        list++;
    return list;
}

gboolean cw_line_is_of_props(const CwLine *line)
{
    return line->has_value && list_of(line) < CW_N_PROP_LISTS;
}

static void report(gpointer data, const CwPropLine *prop_line, gsize offset, const char *code,
                   const char *message)
{
    const Reporter *reporter = data;
    const CwLine *line = &g_array_index(reporter->lines, CwLine, prop_line - reporter->prop_lines);
    cw_faults_add(reporter->faults, CW_SEVERITY_ERROR, code, line, line->value.text + offset, "%s",
                  message);
}

CwProps *cw_prop_lines_read(const GArray *lines, int width, int height, CwFaults *faults)
{
    g_autofree CwPropLine *prop_lines = g_new(CwPropLine, lines->len);
    for (guint i = 0; i < lines->len; i++) {
        const CwLine *line = &g_array_index(lines, CwLine, i);
        prop_lines[i] = (CwPropLine){list_of(line), line->value, line->number};
    }
    Reporter reporter = {lines, prop_lines, faults};
    return cw_props_read(prop_lines, lines->len, width, height, report, &reporter);
}
