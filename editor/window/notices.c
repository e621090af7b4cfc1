#include "editor/window/notices.h"

#include "editor/widgets/helpers.h"

enum { WIDTH = 720 };

struct _CwNotices {
    GtkBox parent;
};

G_DEFINE_FINAL_TYPE(CwNotices, cw_notices, GTK_TYPE_BOX)

void cw_notices_close(CwNotices *notices, const char *topic)
{
    g_autoptr(GList) bars = gtk_container_get_children(GTK_CONTAINER(notices));
    for (GList *link = bars; link; link = link->next) {
        if (!topic || g_str_equal(gtk_widget_get_name(link->data), topic)) {
            gtk_widget_destroy(link->data);
            return;
        }
    }
}

GtkInfoBar *cw_notices_show(CwNotices *notices, const char *topic, GtkMessageType type,
                            const char *title, const char *detail)
{
    cw_notices_close(notices, topic);
    GtkInfoBar *bar = g_object_new(GTK_TYPE_INFO_BAR, "name", topic, "message-type", type,
                                   "show-close-button", TRUE, "width-request", WIDTH, NULL);
    GtkWidget *texts = cw_container_add(gtk_info_bar_get_content_area(bar),
                                        cw_box_new(GTK_ORIENTATION_VERTICAL, 2, NULL));
    GtkWidget *heading = cw_container_add(texts, cw_paragraph_new(title, "title"));
    g_object_set(heading, "width-chars", 36, NULL);
    if (detail) {
        g_autofree char *valid = g_utf8_make_valid(detail, -1);
        cw_container_add(texts, cw_paragraph_new(valid, NULL));
    }
    cw_widget_set_accessible_name(GTK_WIDGET(bar), title);
    g_signal_connect_after(bar, "response", G_CALLBACK(gtk_widget_destroy), NULL);
    cw_container_add(notices, GTK_WIDGET(bar));
    return bar;
}

static void cw_notices_class_init(CwNoticesClass *class)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "notices");
}

static void cw_notices_init(CwNotices *)
{
}

CwNotices *cw_notices_new(void)
{
    return g_object_new(CW_TYPE_NOTICES, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                        "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START, "margin-top", 46,
                        "visible", TRUE, NULL);
}
