#include "editor/window/welcome.h"

#include "editor/widgets/helpers.h"
#include "editor/window/recent.h"
#include "editor/window/samples.h"
#include "render/snapshot.h"

#include <glib/gi18n-lib.h>

enum { PICTURE_WIDTH = 280, PICTURE_HEIGHT = 154, MOST_RECENT = 5 };

struct _CwWelcome {
    GtkScrolledWindow parent;
    GtkWidget *new_button;
    GtkWidget *samples;
    GtkWidget *recent_pane;
    GtkWidget *recent;
};

G_DEFINE_FINAL_TYPE(CwWelcome, cw_welcome, GTK_TYPE_SCROLLED_WINDOW)

static GtkWidget *make_picture(const CwPack *pack, int scale)
{
    CwSnapshot snapshot = {cw_pack_get_cave(pack, 0), 1, 0, CW_LOOK_PLAY};
    cairo_surface_t *surface =
        cw_snapshot_render_to_fit(&snapshot, PICTURE_WIDTH * scale, PICTURE_HEIGHT * scale);
    cairo_surface_set_device_scale(surface, scale, scale);
    GtkWidget *image = gtk_image_new_from_surface(surface);
    cairo_surface_destroy(surface);
    gtk_widget_set_size_request(image, PICTURE_WIDTH, PICTURE_HEIGHT);
    return image;
}

static void add_sample(CwWelcome *self, const char *name)
{
    g_autoptr(CwPack) pack = cw_sample_load(name, NULL);
    if (!pack)
        return;
    const CwPackTexts *texts = cw_pack_get_texts(pack);
    GtkWidget *button = cw_container_add(self->samples, gtk_button_new());
    gtk_widget_set_can_focus(gtk_widget_get_parent(button), FALSE);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", name);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.open-sample");
    cw_widget_set_class(button, "sample", TRUE);
    cw_widget_set_accessible_name(button, texts->name);

    guint count = cw_pack_count_caves(pack);
    g_autofree char *caves = g_strdup_printf(ngettext("%u cave", "%u caves", count), count);
    GtkWidget *box = cw_container_add(button, cw_box_new(GTK_ORIENTATION_VERTICAL, 4, NULL));
    cw_container_add(box, make_picture(pack, gtk_widget_get_scale_factor(GTK_WIDGET(self))));
    GtkWidget *line = cw_container_add(box, cw_box_new(GTK_ORIENTATION_HORIZONTAL, 6, NULL));
    cw_container_add(line, cw_label_new(texts->name, "title"));
    cw_widget_set_class(cw_container_add(line, gtk_label_new(caves)), "dim-label", TRUE);
    cw_container_add(box, cw_paragraph_new(texts->description, "dim-label"));
}

static void add_recent(CwWelcome *self, const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *folder = g_filename_display_name(parent);
    GtkWidget *button = cw_container_add(self->recent, gtk_button_new());
    gtk_actionable_set_action_target_value(GTK_ACTIONABLE(button), g_variant_new_bytestring(path));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.open-recent");
    cw_widget_set_class(button, "flat", TRUE);
    cw_widget_set_accessible_name(button, name);
    GtkWidget *line = cw_container_add(button, cw_box_new(GTK_ORIENTATION_HORIZONTAL, 12, NULL));
    cw_container_add(line, cw_label_new(name, NULL));
    g_object_set(cw_container_add(line, cw_label_new(folder, "dim-label")), "xalign", 1.0,
                 "ellipsize", PANGO_ELLIPSIZE_START, NULL);
    gtk_widget_show(self->recent_pane);
}

static void fill(CwWelcome *self)
{
    g_signal_handlers_disconnect_by_func(self, fill, NULL);
    g_auto(GStrv) samples = cw_sample_list();
    for (char **name = samples; *name; name++)
        add_sample(self, *name);
    g_auto(GStrv) paths = cw_recent_list(MOST_RECENT);
    for (char **path = paths; *path; path++)
        add_recent(self, *path);
    gtk_flow_box_set_max_children_per_line(GTK_FLOW_BOX(self->samples),
                                           CLAMP(g_strv_length(samples), 1, 4));
    gtk_widget_grab_focus(self->new_button);
}

static void cw_welcome_class_init(CwWelcomeClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, CW_RESOURCES "/ui/welcome.ui");
    gtk_widget_class_bind_template_child(widget_class, CwWelcome, new_button);
    gtk_widget_class_bind_template_child(widget_class, CwWelcome, samples);
    gtk_widget_class_bind_template_child(widget_class, CwWelcome, recent_pane);
    gtk_widget_class_bind_template_child(widget_class, CwWelcome, recent);
}

static void cw_welcome_init(CwWelcome *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect(self, "map", G_CALLBACK(fill), NULL);
}

GtkWidget *cw_welcome_new(void)
{
    return g_object_new(CW_TYPE_WELCOME, NULL);
}
