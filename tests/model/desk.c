#include "tests/model/desk.h"

static void on_refused(Desk *desk, const char *message)
{
    g_free(desk->refusal);
    desk->refusal = g_strdup(message);
}

Desk *desk_new(const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CwPack) pack = text ? cw_pack_new_from_text(text, &error) : cw_pack_new_starter();
    g_assert_no_error(error);
    Desk *desk = g_new0(Desk, 1);
    desk->document = cw_document_new(pack);
    desk->context = cw_context_new(desk->document);
    g_signal_connect_swapped(desk->context, "refused", G_CALLBACK(on_refused), desk);
    return desk;
}

void desk_free(Desk *desk)
{
    g_assert_finalize_object(desk->context);
    g_assert_finalize_object(desk->document);
    g_free(desk->refusal);
    g_free(desk);
}

void desk_take(Desk *desk, const char *tool, CwElement element)
{
    cw_context_set_element(desk->context, CW_HAND_DRAWING, element);
    cw_context_set_tool(desk->context, cw_tool_find(tool));
}

void desk_drag_with(Desk *desk, CwPoint from, CwPoint to, CwModifiers modifiers)
{
    cw_context_press(desk->context, from, modifiers);
    cw_context_drag(desk->context, to, modifiers);
    g_autoptr(CwGrid) preview = cw_grid_copy(cw_context_get_preview_grid(desk->context));
    cw_context_release(desk->context);
    if (cw_context_get_tool(desk->context) != cw_tool_find("resize"))
        g_assert_true(cw_grid_equal(preview, cw_context_get_grid(desk->context)));
}

void desk_drag(Desk *desk, int x1, int y1, int x2, int y2)
{
    desk_drag_with(desk, (CwPoint){x1, y1}, (CwPoint){x2, y2}, 0);
}

void desk_click(Desk *desk, int x, int y)
{
    desk_drag(desk, x, y, x, y);
}

void desk_select_cells(Desk *desk, int left, int top, int right, int bottom)
{
    cw_context_select_cells(desk->context, &(CwBox){left, top, right, bottom});
}

void desk_select_object(Desk *desk, guint index)
{
    cw_context_select_objects(desk->context, &index, 1);
}

const CwCave *desk_get_cave(Desk *desk)
{
    return cw_context_get_cave(desk->context);
}

const CwObject *desk_get_object(Desk *desk, guint index)
{
    g_assert_cmpuint(index, <, desk_get_cave(desk)->objects->len);
    return &g_array_index(desk_get_cave(desk)->objects, CwObject, index);
}

CwElement desk_get_cell(Desk *desk, int x, int y)
{
    return cw_grid_get(cw_context_get_grid(desk->context), x, y);
}

char *desk_dup_text(Desk *desk)
{
    g_autoptr(GBytes) bytes = cw_pack_dup_bytes(cw_document_get_pack(desk->document));
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

void desk_assert_grid(Desk *desk, const char *rows)
{
    const CwGrid *grid = cw_context_get_grid(desk->context);
    g_autoptr(GString) shown = g_string_new(NULL);
    for (int i = 0; i < cw_grid_count(grid); i++) {
        char code = cw_element_info(grid->cells[i])->map_code;
        g_string_append_c(shown, code ? code : '?');
        if ((i + 1) % grid->width == 0)
            g_string_append_c(shown, '\n');
    }
    g_assert_cmpstr(shown->str, ==, rows);
}

void desk_assert_objects(Desk *desk, const char *lines)
{
    g_autoptr(GString) listed = g_string_new(NULL);
    for (guint i = 0; i < desk_get_cave(desk)->objects->len; i++) {
        g_autofree char *line = cw_object_format(desk_get_object(desk, i));
        g_string_append_printf(listed, "%s\n", line);
    }
    g_assert_cmpstr(listed->str, ==, lines);
}

void desk_assert_text(Desk *desk, const char *text)
{
    g_autofree char *present = desk_dup_text(desk);
    g_assert_cmpstr(present, ==, text);
}
