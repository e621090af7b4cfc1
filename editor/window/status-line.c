#include "editor/window/status-line.h"

#include "editor/model/tool.h"
#include "editor/panels/census.h"
#include "editor/widgets/helpers.h"

#include <glib/gi18n-lib.h>

enum { MESSAGE_SECONDS = 6 };

struct _CwStatusLine {
    GtkBox parent;
    CwCanvas *canvas;
    CwContext *context;
    guint message_timer;
    gboolean playing;

    GtkWidget *message;
    GtkWidget *pointer;
    GtkWidget *size;
    GtkWidget *census_button;
    GtkWidget *census_popover;
    GtkWidget *seed;
};

G_DEFINE_FINAL_TYPE(CwStatusLine, cw_status_line, GTK_TYPE_BOX)

static void show_hint(CwStatusLine *self)
{
    g_clear_handle_id(&self->message_timer, g_source_remove);
    cw_widget_set_class(self->message, "said", FALSE);
    cw_widget_set_class(self->message, "refused", FALSE);
    cw_label_update(self->message,
                    self->playing ? "" : _(cw_context_get_tool(self->context)->hint));
}

static void on_message_read(gpointer data)
{
    CW_STATUS_LINE(data)->message_timer = 0;
    show_hint(data);
}

void cw_status_line_say(CwStatusLine *line, const char *message)
{
    show_hint(line);
    cw_label_update(line->message, message);
    cw_widget_set_class(line->message, "said", TRUE);
    line->message_timer = g_timeout_add_once(MESSAGE_SECONDS * 1000, on_message_read, line);
}

void cw_status_line_set_playing(CwStatusLine *line, gboolean playing)
{
    line->playing = playing;
    if (!line->message_timer)
        show_hint(line);
}

static void on_refused(CwStatusLine *self, const char *message)
{
    cw_status_line_say(self, message);
    cw_widget_set_class(self->message, "refused", TRUE);
}

static void show_pointer(CwStatusLine *self)
{
    CwPoint cell;
    g_autofree char *text = NULL;
    if (!cw_canvas_has_guest(self->canvas) && cw_canvas_get_pointer(self->canvas, &cell)) {
        const CwGrid *grid = cw_context_get_grid(self->context);
        if (cw_grid_contains(grid, cell.x, cell.y))
            text = g_strdup_printf("%s   %d,%d",
                                   cw_element_get_label(cw_grid_get(grid, cell.x, cell.y)), cell.x,
                                   cell.y);
    }
    cw_label_update(self->pointer, text ? text : "");
}

static void show_size(CwStatusLine *self)
{
    const CwSettings *settings = cw_context_get_cave(self->context)->settings;
    CwBox box;
    g_autofree char *text =
        cw_context_get_selected_cells(self->context, &box)
            ? g_strdup_printf(_("%d × %d selected"), cw_box_width(box), cw_box_height(box))
            : g_strdup_printf(_("%d × %d cells"), settings->width, settings->height);
    cw_label_update(self->size, text);
}

static void on_context_changed(CwStatusLine *self, guint changes)
{
    if (changes & CW_CHANGED_TOOL)
        show_hint(self);
    if (changes & (CW_CHANGED_CONTENT | CW_CHANGED_LEVEL | CW_CHANGED_SEED))
        show_pointer(self);
    if (changes & (CW_CHANGED_CONTENT | CW_CHANGED_SELECTED_CELLS))
        show_size(self);
    if (changes & CW_CHANGED_SEED) {
        g_autofree char *text = g_strdup_printf(_("Seed %d"), cw_context_get_seed(self->context));
        cw_label_update(self->seed, text);
    }
}

void cw_status_line_show_census(CwStatusLine *line)
{
    gtk_button_clicked(GTK_BUTTON(line->census_button));
}

static void cw_status_line_dispose(GObject *object)
{
    g_clear_handle_id(&CW_STATUS_LINE(object)->message_timer, g_source_remove);
    G_OBJECT_CLASS(cw_status_line_parent_class)->dispose(object);
}

static void cw_status_line_class_init(CwStatusLineClass *class)
{
    G_OBJECT_CLASS(class)->dispose = cw_status_line_dispose;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_css_name(widget_class, "statusline");
    gtk_widget_class_set_template_from_resource(widget_class, CW_RESOURCES "/ui/status-line.ui");
    gtk_widget_class_bind_template_child(widget_class, CwStatusLine, message);
    gtk_widget_class_bind_template_child(widget_class, CwStatusLine, pointer);
    gtk_widget_class_bind_template_child(widget_class, CwStatusLine, size);
    gtk_widget_class_bind_template_child(widget_class, CwStatusLine, census_button);
    gtk_widget_class_bind_template_child(widget_class, CwStatusLine, census_popover);
    gtk_widget_class_bind_template_child(widget_class, CwStatusLine, seed);
}

static void cw_status_line_init(CwStatusLine *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    cw_widget_name_from_tooltips(GTK_WIDGET(self));
    atk_object_set_role(gtk_widget_get_accessible(self->message), ATK_ROLE_STATUSBAR);
}

CwStatusLine *cw_status_line_new(CwCanvas *canvas)
{
    CwStatusLine *self = g_object_new(CW_TYPE_STATUS_LINE, NULL);
    self->canvas = canvas;
    self->context = cw_canvas_get_context(canvas);
    cw_container_add(self->census_popover, cw_census_new(self->context));
    g_signal_connect_object(canvas, "pointer-moved", G_CALLBACK(show_pointer), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->context, "changed", G_CALLBACK(on_context_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->context, "refused", G_CALLBACK(on_refused), self,
                            G_CONNECT_SWAPPED);
    on_context_changed(self, G_MAXUINT);
    return self;
}
