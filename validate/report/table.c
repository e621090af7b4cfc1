#include "validate/report/table.h"

enum { MAX_COLUMN_WIDTH = 36 };

typedef struct {
    CwStyle style;
    char *words;
} Cell;

struct CwTable {
    const char *alignments;
    guint columns;
    int *widths;
    GArray *cells;
};

static void cell_clear(gpointer cell)
{
    g_free(((Cell *)cell)->words);
}

CwTable *cw_table_new(const char *const *titles, const char *alignments)
{
    guint columns = g_strv_length((char **)titles);
    CwTable *table = g_new(CwTable, 1);
    *table = (CwTable){alignments, columns, g_new0(int, columns),
                       g_array_new(FALSE, FALSE, sizeof(Cell))};
    g_array_set_clear_func(table->cells, cell_clear);
    for (guint i = 0; i < columns; i++)
        cw_table_add(table, CW_STYLE_FAINT, "%s", titles[i]);
    return table;
}

void cw_table_free(CwTable *table)
{
    g_array_unref(table->cells);
    g_free(table->widths);
    g_free(table);
}

void cw_table_add(CwTable *table, CwStyle style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Cell cell = {style, g_strdup_vprintf(format, arguments)};
    va_end(arguments);

    int needed = cw_text_count_columns(cell.words);
    int *width = &table->widths[table->cells->len % table->columns];
    *width = CLAMP(needed, *width, MAX_COLUMN_WIDTH);
    g_array_append_val(table->cells, cell);
}

void cw_table_write(const CwTable *table, const CwText *text)
{
    if (table->cells->len == table->columns)
        return;
    for (guint i = 0; i < table->cells->len; i++) {
        const Cell *cell = &g_array_index(table->cells, Cell, i);
        guint column = i % table->columns;
        int width = table->widths[column];
        int slack = width - cw_text_count_columns(cell->words);
        int indent = table->alignments[column] == 'r' ? MAX(0, slack) : 0;
        g_string_append_printf(text->out, "  %*s", indent, "");
        cw_text_add_column(text, cell->style, cell->words, width - indent);
        if (column == table->columns - 1)
            cw_text_end_line(text);
    }
}
