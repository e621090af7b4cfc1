#include "editor/widgets/helpers.h"

void cw_widget_set_class(GtkWidget *widget, const char *style_class, gboolean on)
{
    GtkStyleContext *style = gtk_widget_get_style_context(widget);
    if (on)
        gtk_style_context_add_class(style, style_class);
    else
        gtk_style_context_remove_class(style, style_class);
}

void cw_widget_set_accessible_name(GtkWidget *widget, const char *name)
{
    atk_object_set_name(gtk_widget_get_accessible(widget), name);
}

void cw_widget_describe(GtkWidget *widget, const char *name)
{
    /* Setting a tooltip asks the display where the pointer is, and waits for the answer. */
    g_autofree char *old = gtk_widget_get_tooltip_text(widget);
    if (g_strcmp0(old, name) != 0)
        gtk_widget_set_tooltip_text(widget, name);
    cw_widget_set_accessible_name(widget, name);
}

static void collect(GtkWidget *widget, gpointer widgets)
{
    g_ptr_array_add(widgets, widget);
}

GPtrArray *cw_widget_list_all(GtkWidget *widget)
{
    GPtrArray *widgets = g_ptr_array_new();
    g_ptr_array_add(widgets, widget);
    for (guint i = 0; i < widgets->len; i++)
        if (GTK_IS_CONTAINER(widgets->pdata[i]))
            gtk_container_forall(widgets->pdata[i], collect, widgets);
    return widgets;
}

void cw_widget_name_from_tooltips(GtkWidget *widget)
{
    g_autoptr(GPtrArray) widgets = cw_widget_list_all(widget);
    for (guint i = 0; i < widgets->len; i++) {
        GtkWidget *each = widgets->pdata[i];
        g_autofree char *tooltip = gtk_widget_get_tooltip_text(each);
        if (tooltip && GTK_IS_BUTTON(each) && !gtk_button_get_label(GTK_BUTTON(each)))
            cw_widget_set_accessible_name(each, tooltip);
    }
}

GtkWidget *cw_container_add(gpointer container, GtkWidget *child)
{
    gtk_widget_show(child);
    gtk_container_add(container, child);
    return child;
}

void cw_container_clear(gpointer container)
{
    g_list_free_full(gtk_container_get_children(container), (GDestroyNotify)gtk_widget_destroy);
}

static GtkWidget *finish(GtkWidget *widget, const char *style_class)
{
    if (style_class)
        cw_widget_set_class(widget, style_class, TRUE);
    gtk_widget_show(widget);
    return widget;
}

GtkWidget *cw_box_new(GtkOrientation orientation, int spacing, const char *style_class)
{
    return finish(gtk_box_new(orientation, spacing), style_class);
}

static GtkWidget *new_narrow_label(const char *text, const char *style_class)
{
    return finish(g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE,
                               "max-width-chars", 1, NULL),
                  style_class);
}

GtkWidget *cw_label_new(const char *text, const char *style_class)
{
    GtkWidget *label = new_narrow_label(text, style_class);
    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
    return label;
}

GtkWidget *cw_paragraph_new(const char *text, const char *style_class)
{
    GtkWidget *label = new_narrow_label(text, style_class);
    /* The least width keeps the height that GTK reserves for a narrow label within reason. */
    g_object_set(label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", 10, NULL);
    return label;
}

GtkWidget *cw_form_add_line(GtkWidget *form, const char *label)
{
    GtkWidget *line =
        cw_container_add(form, cw_box_new(GTK_ORIENTATION_HORIZONTAL, 2, "form-line"));
    cw_container_add(line, cw_paragraph_new(label, NULL));
    return line;
}

void cw_label_update(GtkWidget *label, const char *text)
{
    if (!g_str_equal(gtk_label_get_text(GTK_LABEL(label)), text))
        gtk_label_set_text(GTK_LABEL(label), text);
}

GtkWidget *cw_button_dress(GtkWidget *button, const char *icon, const char *name,
                           const char *action)
{
    gtk_button_set_image(GTK_BUTTON(button),
                         gtk_image_new_from_icon_name(icon, GTK_ICON_SIZE_BUTTON));
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    gtk_widget_set_focus_on_click(button, FALSE);
    cw_widget_describe(button, name);
    if (action)
        gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    return finish(button, "flat");
}

GtkWidget *cw_command_button_new(const char *label, const char *action)
{
    return finish(g_object_new(GTK_TYPE_BUTTON, "label", label, "action-name", action, "halign",
                               GTK_ALIGN_END, "focus-on-click", FALSE, NULL),
                  "command");
}

GtkWidget *cw_scroller_new(GtkWidget *child)
{
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "vexpand", TRUE, NULL);
    cw_container_add(scroller, child);
    if (!GTK_IS_SCROLLABLE(child))
        gtk_container_set_focus_vadjustment(
            GTK_CONTAINER(child),
            gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)));
    return finish(scroller, NULL);
}

void cw_cairo_set_theme_colour(cairo_t *cr, GtkWidget *widget, const char *name, double alpha)
{
    GdkRGBA colour = {0.5, 0.5, 0.5, 1};
    gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), name, &colour);
    cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, colour.alpha * alpha);
}
