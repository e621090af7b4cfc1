#include "bdcff/write/objects.h"

#include "bdcff/edit.h"
#include "bdcff/text/object-line.h"
#include "bdcff/write/revision.h"

#include <glib/gi18n-lib.h>

char *cw_format_level_tag(guint levels)
{
    if (levels == CW_ALL_LEVELS)
        return g_strdup("[/Level]");
    GString *tag = g_string_new("[Level=");
    for (int level = 1; level <= CW_N_LEVELS; level++) {
        if (levels & cw_level_bit(level))
            g_string_append_printf(tag, tag->str[tag->len - 1] == '=' ? "%d" : ",%d", level);
    }
    return g_string_free(g_string_append_c(tag, ']'), FALSE);
}

static gboolean is_level_tag(const CwLine *line)
{
    return cw_line_is_tag(line) && line->section == CW_SECTION_LEVEL;
}

static guint find_levels_at(const CwSheet *sheet, guint index)
{
    for (; index > 0 && !cw_line_opens(&sheet->lines[index - 1], CW_SECTION_OBJECTS); index--) {
        if (is_level_tag(&sheet->lines[index - 1]))
            return cw_read_level_tag(&sheet->lines[index - 1], NULL);
    }
    return CW_ALL_LEVELS;
}

static void change_levels(CwSheet *sheet, guint at, guint *levels, guint wanted)
{
    if (*levels == wanted)
        return;
    g_autofree char *tag = cw_format_level_tag(wanted);
    cw_sheet_insert(sheet, at, "%s", tag);
    *levels = wanted;
}

static void insert_objects(CwSheet *sheet, guint at, guint outer_levels, const CwObject *objects,
                           guint count)
{
    guint levels = outer_levels;
    for (guint i = 0; i < count; i++) {
        g_autofree char *text = cw_object_format(&objects[i]);
        change_levels(sheet, at, &levels, objects[i].levels & CW_ALL_LEVELS);
        cw_sheet_insert(sheet, at, "%s", text);
    }
    change_levels(sheet, at, &levels, outer_levels);
}

static void append_objects(CwSheet *sheet, const CwObject *objects, guint count)
{
    guint after_open = sheet->n_lines;
    while (after_open > 0 && !cw_line_opens(&sheet->lines[after_open - 1], CW_SECTION_OBJECTS))
        after_open--;
    if (after_open > 0) {
        guint end = cw_sheet_find_section_end(sheet, after_open - 1);
        insert_objects(sheet, end, find_levels_at(sheet, end), objects, count);
        return;
    }
    guint at = cw_sheet_find_place_for_section(sheet, CW_SECTION_OBJECTS);
    cw_sheet_insert(sheet, at, "[objects]");
    insert_objects(sheet, at, CW_ALL_LEVELS, objects, count);
    cw_sheet_insert(sheet, at, "[/objects]");
}

/* Removes the tags that a splice has left with nothing to do. */
static void sweep(CwSheet *sheet)
{
    guint levels = CW_ALL_LEVELS;
    guint open = 0;
    gboolean is_empty = FALSE;
    for (guint i = 0; i < sheet->n_lines; i++) {
        const CwLine *line = &sheet->lines[i];
        gboolean opens_nothing = line->kind == CW_LINE_OPEN && i + 1 < sheet->n_lines &&
                                 cw_line_is_tag(&sheet->lines[i + 1]);
        gboolean bare = cw_span_comment(line->text).length == 0;
        if (cw_line_opens(line, CW_SECTION_OBJECTS)) {
            levels = CW_ALL_LEVELS;
            open = i;
            is_empty = bare;
        } else if (cw_line_closes(line, CW_SECTION_OBJECTS) && is_empty && bare) {
            cw_sheet_remove(sheet, open);
            cw_sheet_remove(sheet, i);
            is_empty = FALSE;
        } else if (is_level_tag(line) && bare &&
                   (opens_nothing || (line->kind == CW_LINE_CLOSE && levels == CW_ALL_LEVELS))) {
            cw_sheet_remove(sheet, i);
        } else {
            levels = is_level_tag(line) ? cw_read_level_tag(line, NULL) : levels;
            is_empty = FALSE;
        }
    }
}

static gboolean have_same_line(const CwObject *a, const CwObject *b)
{
    g_autofree char *first = cw_object_format(a);
    g_autofree char *second = cw_object_format(b);
    return a->levels == b->levels && strcmp(first, second) == 0;
}

/* Objects that stay on their levels are changed in place, and keep their comments. */
static void change_object(CwSheet *sheet, const CwObject *old, const CwObject *object)
{
    if (have_same_line(old, object))
        return;
    CwSpan line = sheet->lines[old->line].text;
    g_autofree char *text = cw_object_format(object);
    cw_sheet_replace(sheet, old->grouped ? line : cw_span_before_comment(line), text);
}

static gboolean can_change_in_place(const CwObject *old, const CwObject *objects, guint count)
{
    for (guint i = 0; i < count; i++) {
        if (old[i].levels != objects[i].levels || old[i].grouped != objects[i].grouped)
            return FALSE;
    }
    return TRUE;
}

static void splice(CwSheet *sheet, const GArray *all, guint position, guint removed,
                   const CwObject *objects, guint count)
{
    const CwObject *old = &g_array_index(all, CwObject, position);
    while (removed > 0 && count > 0 && have_same_line(&old[removed - 1], &objects[count - 1])) {
        removed--;
        count--;
    }
    for (; removed > 0 && count > 0 && have_same_line(old, objects); old++, objects++) {
        removed--;
        count--;
    }
    gboolean in_place = removed == count && can_change_in_place(old, objects, count);
    for (guint i = 0; i < removed; i++) {
        if (in_place)
            change_object(sheet, &old[i], &objects[i]);
        else
            cw_sheet_remove(sheet, old[i].line);
    }
    if (in_place)
        return;
    if (old < &g_array_index(all, CwObject, all->len))
        insert_objects(sheet, old->line, old->levels, objects, count);
    else
        append_objects(sheet, objects, count);
}

void cw_piece_splice_objects(CwPiece **piece, const char *line_end, const GArray *old,
                             guint position, guint removed, const CwObject *objects, guint count)
{
    g_autoptr(CwSheet) sheet = cw_sheet_new(*piece, line_end);
    if (old != NULL && position < old->len)
        splice(sheet, old, position, removed, objects, count);
    else if (count > 0)
        append_objects(sheet, objects, count);
    if (sheet->changes->len == 0)
        return;
    cw_piece_update(piece, sheet);

    g_autoptr(CwSheet) spliced = cw_sheet_new(*piece, line_end);
    sweep(spliced);
    cw_piece_update(piece, spliced);
}

CwPack *cw_pack_splice_objects(const CwPack *pack, guint cave, guint position, guint removed,
                               const CwObject *objects, guint count, GError **error)
{
    const GArray *old = cw_pack_get_cave(pack, cave)->objects;
    g_return_val_if_fail(position + removed <= old->len, NULL);
    for (guint i = 0; i < count; i++) {
        g_autofree char *text = cw_object_format(&objects[i]);
        CwObject read;
        CwWord stop;
        if (!cw_object_parse(&read, cw_span_of(text), &stop, error))
            return NULL;
    }

    CwPiece *piece = cw_piece_ref(cw_pack_get_cave(pack, cave)->source->piece);
    cw_piece_splice_objects(&piece, pack->header->line_end, old, position, removed, objects, count);
    g_autoptr(CwPack) result = cw_pack_with_cave(pack, cave, piece, error);
    if (result != NULL && count > 0 &&
        cw_pack_get_cave(result, cave)->objects->len < old->len - removed + count) {
        g_set_error(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_LIMIT,
                    _("With this object the cave is past the limit of %llu cells to draw."),
                    CW_MAX_CAVE_DRAWING_WORK);
        return NULL;
    }
    return g_steal_pointer(&result);
}
