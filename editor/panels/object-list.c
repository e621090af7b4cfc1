#include "editor/panels/object-list.h"

#include "editor/model/index-list.h"
#include "editor/model/objects.h"
#include "editor/widgets/helpers.h"
#include "editor/widgets/item-image.h"
#include "editor/widgets/menus.h"
#include "validate/finding.h"

#include <glib/gi18n-lib.h>

enum { PICTURE_SIZE = 20 };

/* The store only numbers the rows; what they show is read from the cave when they are drawn. */
struct _CwObjectList {
    GtkTreeView parent;
    CwContext *context;
    GtkListStore *store;
    GArray *firsts; /* guint: the first object of each row, and then the number of objects */
    gboolean syncing;

    int pressed; /* the row that a plain click went down on, or -1 */
    int press_y;
    int drop; /* the row in front of which a drag would end, or -1 */
};

G_DEFINE_FINAL_TYPE(CwObjectList, cw_object_list, GTK_TYPE_TREE_VIEW)

/* NULL for a row that is out of date because the list is not in view. */
static const CwObject *get_object(CwObjectList *self, GtkTreeIter *iter, guint *count)
{
    guint row = 0;
    gtk_tree_model_get(GTK_TREE_MODEL(self->store), iter, 0, &row, -1);
    const GArray *objects = cw_context_get_cave(self->context)->objects;
    if (row + 1 >= self->firsts->len || cw_index_at(self->firsts, row) >= objects->len)
        return NULL;
    *count = cw_index_at(self->firsts, row + 1) - cw_index_at(self->firsts, row);
    return &g_array_index(objects, CwObject, cw_index_at(self->firsts, row));
}

static void set_picture(GtkTreeViewColumn *, GtkCellRenderer *cell, GtkTreeModel *,
                        GtkTreeIter *iter, gpointer data)
{
    CwObjectList *self = data;
    guint count = 0;
    const CwObject *object = get_object(self, iter, &count);
    if (object && object->kind == CW_OBJECT_COPY_PASTE)
        g_object_set(cell, "icon-name", "cw-copy-area-symbolic", NULL);
    else if (object)
        g_object_set(cell, "surface",
                     cw_item_picture_get(self->context, data, object->element, PICTURE_SIZE), NULL);
}

static void set_text(GtkTreeViewColumn *, GtkCellRenderer *cell, GtkTreeModel *, GtkTreeIter *iter,
                     gpointer data)
{
    CwObjectList *self = data;
    guint count = 0;
    const CwObject *object = get_object(self, iter, &count);
    if (!object)
        return;
    g_autofree char *stroke =
        g_strdup_printf(ngettext("Stroke of %u part", "Stroke of %u parts", count), count);
    g_autofree char *levels = cw_levels_format(object->levels);
    g_autofree char *only = g_strdup_printf(
        ngettext("level %s", "levels %s", __builtin_popcount(object->levels)), levels);
    gboolean joins = object->kind == CW_OBJECT_JOIN || object->kind == CW_OBJECT_JOIN_BACKWARD;
    CwPoint place = joins ? object->offset : object->from;
    g_autofree char *markup =
        g_markup_printf_escaped("%s  <span alpha='60%%'>%d,%d  %s</span>",
                                count > 1 ? stroke : _(cw_object_kinds[object->kind].label),
                                place.x, place.y, object->levels == CW_ALL_LEVELS ? "" : only);
    gboolean drawn = (object->levels & cw_level_bit(cw_context_get_level(self->context))) != 0;
    g_object_set(cell, "markup", markup, "sensitive", drawn, NULL);
}

static void list_rows(CwObjectList *self)
{
    const CwCave *cave = cw_context_get_cave(self->context);
    g_array_set_size(self->firsts, 0);
    for (guint first = 0; first < cave->objects->len; first += cw_cave_measure_group(cave, first))
        g_array_append_val(self->firsts, first);
    int wanted = (int)self->firsts->len;
    g_array_append_val(self->firsts, cave->objects->len);

    GtkTreeModel *model = GTK_TREE_MODEL(self->store);
    for (int row = gtk_tree_model_iter_n_children(model, NULL); row < wanted; row++)
        gtk_list_store_insert_with_values(self->store, NULL, -1, 0, row, -1);
    GtkTreeIter iter;
    gboolean spare = gtk_tree_model_iter_nth_child(model, &iter, NULL, wanted);
    while (spare)
        spare = gtk_list_store_remove(self->store, &iter);
}

static void reveal_selection(GtkTreeView *view)
{
    GList *paths = gtk_tree_selection_get_selected_rows(gtk_tree_view_get_selection(view), NULL);
    if (paths)
        gtk_tree_view_scroll_to_cell(view, paths->data, NULL, FALSE, 0, 0);
    g_list_free_full(paths, (GDestroyNotify)gtk_tree_path_free);
}

static void refresh(CwObjectList *self)
{
    GtkTreeView *view = GTK_TREE_VIEW(self);
    if (self->syncing || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    self->syncing = TRUE;
    list_rows(self);
    const GArray *selected = cw_context_get_selected_objects(self->context);
    gtk_tree_selection_unselect_all(gtk_tree_view_get_selection(view));
    for (guint n = 0; n < selected->len; n++) {
        int row = (int)cw_index_list_count_below(self->firsts, cw_index_at(selected, n) + 1) - 1;
        g_autoptr(GtkTreePath) path = gtk_tree_path_new_from_indices(row, -1);
        gtk_tree_selection_select_path(gtk_tree_view_get_selection(view), path);
    }
    reveal_selection(view);
    self->syncing = FALSE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_context_changed(CwObjectList *self, guint changes)
{
    if (changes & (CW_CHANGED_CONTENT | CW_CHANGED_SELECTED_OBJECTS | CW_CHANGED_LEVEL))
        refresh(self);
}

static void on_selection_changed(CwObjectList *self, GtkTreeSelection *selection)
{
    if (self->syncing || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    g_autoptr(GArray) objects = g_array_new(FALSE, FALSE, sizeof(guint));
    GList *paths = gtk_tree_selection_get_selected_rows(selection, NULL);
    for (GList *link = paths; link; link = link->next) {
        guint row = gtk_tree_path_get_indices(link->data)[0];
        for (guint i = cw_index_at(self->firsts, row); i < cw_index_at(self->firsts, row + 1); i++)
            g_array_append_val(objects, i);
    }
    g_list_free_full(paths, (GDestroyNotify)gtk_tree_path_free);
    self->syncing = TRUE;
    cw_context_select_objects(self->context, cw_index_list_data(objects), objects->len);
    self->syncing = FALSE;
}

/* GTK drags single rows only, and drops the rest of a selection on a press; hence all this. */
static gboolean button_press(GtkWidget *widget, GdkEventButton *event)
{
    CwObjectList *self = CW_OBJECT_LIST(widget);
    GtkTreeView *view = GTK_TREE_VIEW(widget);
    g_autoptr(GtkTreePath) path = NULL;
    gtk_tree_view_get_path_at_pos(view, (int)event->x, (int)event->y, &path, NULL, NULL, NULL);
    if (!path || event->state & (GDK_SHIFT_MASK | GDK_CONTROL_MASK))
        return GTK_WIDGET_CLASS(cw_object_list_parent_class)->button_press_event(widget, event);

    if (!gtk_tree_selection_path_is_selected(gtk_tree_view_get_selection(view), path))
        gtk_tree_view_set_cursor(view, path, NULL, FALSE);
    gtk_widget_grab_focus(widget);
    self->pressed = event->button == GDK_BUTTON_PRIMARY ? gtk_tree_path_get_indices(path)[0] : -1;
    self->press_y = (int)event->y;
    if (gdk_event_triggers_context_menu((GdkEvent *)event))
        cw_widget_pop_up_menu(widget, "object-popup", (GdkEvent *)event);
    return GDK_EVENT_STOP;
}

static gboolean motion_notify(GtkWidget *widget, GdkEventMotion *event)
{
    CwObjectList *self = CW_OBJECT_LIST(widget);
    GtkTreeView *view = GTK_TREE_VIEW(widget);
    int last = (int)self->firsts->len - 2;
    if (self->pressed < 0 || last < 0 ||
        (self->drop < 0 && !gtk_drag_check_threshold(widget, 0, self->press_y, 0, (int)event->y)))
        return GTK_WIDGET_CLASS(cw_object_list_parent_class)->motion_notify_event(widget, event);

    g_autoptr(GtkTreePath) top = gtk_tree_path_new_first();
    GdkRectangle area;
    gtk_tree_view_get_background_area(view, top, NULL, &area);
    self->drop =
        CLAMP(((int)event->y - area.y + area.height / 2) / MAX(area.height, 1), 0, last + 1);
    g_autoptr(GtkTreePath) path = gtk_tree_path_new_from_indices(MIN(self->drop, last), -1);
    gtk_tree_view_set_drag_dest_row(
        view, path, self->drop > last ? GTK_TREE_VIEW_DROP_AFTER : GTK_TREE_VIEW_DROP_BEFORE);
    gtk_tree_view_scroll_to_cell(view, path, NULL, FALSE, 0, 0);
    return GDK_EVENT_STOP;
}

static gboolean button_release(GtkWidget *widget, GdkEventButton *event)
{
    CwObjectList *self = CW_OBJECT_LIST(widget);
    if (self->drop >= 0) {
        gtk_tree_view_set_drag_dest_row(GTK_TREE_VIEW(self), NULL, 0);
        guint row = MIN((guint)self->drop, self->firsts->len - 1);
        cw_context_reorder_objects(self->context, cw_index_at(self->firsts, row));
    } else if (self->pressed >= 0) {
        g_autoptr(GtkTreePath) path = gtk_tree_path_new_from_indices(self->pressed, -1);
        gtk_tree_view_set_cursor(GTK_TREE_VIEW(self), path, NULL, FALSE);
    }
    self->pressed = self->drop = -1;
    return GTK_WIDGET_CLASS(cw_object_list_parent_class)->button_release_event(widget, event);
}

static gboolean popup_menu(GtkWidget *widget)
{
    cw_widget_pop_up_menu(widget, "object-popup", NULL);
    return TRUE;
}

static gboolean draw(GtkWidget *widget, cairo_t *cr)
{
    GTK_WIDGET_CLASS(cw_object_list_parent_class)->draw(widget, cr);
    if (CW_OBJECT_LIST(widget)->firsts->len > 1)
        return GDK_EVENT_PROPAGATE;
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(
        widget, _("This cave has no objects. Shapes that are drawn as objects stay editable, and "
                  "can differ from level to level."));
    pango_layout_set_width(layout, (gtk_widget_get_allocated_width(widget) - 32) * PANGO_SCALE);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    cw_cairo_set_theme_colour(cr, widget, "theme_fg_color", 0.55);
    cairo_move_to(cr, 16, 24);
    pango_cairo_show_layout(cr, layout);
    return GDK_EVENT_PROPAGATE;
}

static void cw_object_list_finalize(GObject *object)
{
    g_array_unref(CW_OBJECT_LIST(object)->firsts);
    g_object_unref(CW_OBJECT_LIST(object)->store);
    G_OBJECT_CLASS(cw_object_list_parent_class)->finalize(object);
}

static void cw_object_list_class_init(CwObjectListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cw_object_list_finalize;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->draw = draw;
    widget_class->button_press_event = button_press;
    widget_class->button_release_event = button_release;
    widget_class->motion_notify_event = motion_notify;
    widget_class->popup_menu = popup_menu;
}

static void cw_object_list_init(CwObjectList *self)
{
    self->pressed = self->drop = -1;
    self->firsts = g_array_new(FALSE, FALSE, sizeof(guint));
    self->store = gtk_list_store_new(1, G_TYPE_UINT);

    GtkTreeViewColumn *column =
        g_object_new(GTK_TYPE_TREE_VIEW_COLUMN, "sizing", GTK_TREE_VIEW_COLUMN_FIXED, NULL);
    GtkCellRenderer *picture = gtk_cell_renderer_pixbuf_new();
    GtkCellRenderer *text =
        g_object_new(GTK_TYPE_CELL_RENDERER_TEXT, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_cell_renderer_set_fixed_size(picture, PICTURE_SIZE + 12, PICTURE_SIZE + 2);
    gtk_tree_view_column_pack_start(column, picture, FALSE);
    gtk_tree_view_column_pack_start(column, text, TRUE);
    gtk_tree_view_column_set_cell_data_func(column, picture, set_picture, self, NULL);
    gtk_tree_view_column_set_cell_data_func(column, text, set_text, self, NULL);
    gtk_tree_view_append_column(GTK_TREE_VIEW(self), column);

    GtkTreeSelection *selection = gtk_tree_view_get_selection(GTK_TREE_VIEW(self));
    gtk_tree_selection_set_mode(selection, GTK_SELECTION_MULTIPLE);
    g_signal_connect_swapped(selection, "changed", G_CALLBACK(on_selection_changed), self);
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
    cw_widget_set_accessible_name(GTK_WIDGET(self), _("Objects"));
}

GtkWidget *cw_object_list_new(CwContext *context)
{
    CwObjectList *self = g_object_new(CW_TYPE_OBJECT_LIST, "headers-visible", FALSE,
                                      "fixed-height-mode", TRUE, NULL);
    self->context = context;
    g_object_set(self, "model", self->store, "enable-search", FALSE, NULL);
    g_signal_connect_object(context, "changed", G_CALLBACK(on_context_changed), self,
                            G_CONNECT_SWAPPED);
    cw_item_picture_watch(context, GTK_WIDGET(self));
    return GTK_WIDGET(self);
}
