#include "editor/play/look/style.h"
#include "editor/play/look/widgets.h"
#include "editor/play/review/panels.h"

#include <glib/gi18n-lib.h>

#define NOTICE_KEY "cw-notice"

typedef struct {
    CwCanvas *canvas; /* which the traces keep */
    CwTraces *traces;
    CwPlaytest *playtest;
    GtkLabel *label;
} Notice;

static void free_notice(gpointer data)
{
    Notice *notice = data;
    g_object_unref(notice->traces);
    g_object_unref(notice->playtest);
    g_free(notice);
}

static char *describe(const CwCourse *course)
{
    g_autofree char *ending = cw_run_describe(&course->run);
    if (!course->strays)
        return g_strdup_printf(_("The solution no longer wins: %s."), ending);
    CwPoint place = g_array_index(course->trail, CwPoint, course->trouble_frame);
    return g_strdup_printf(_("The solution goes astray at %d,%d: %s."), place.x, place.y, ending);
}

/* The notice takes the clicks on the cells that it covers, so it keeps away from the last edit. */
static void keep_clear_of_pointer(GtkWidget *widget, CwCanvas *canvas)
{
    CwPoint cell;
    if (!cw_canvas_get_pointer(canvas, &cell))
        return;
    int middle = gtk_widget_get_allocated_height(GTK_WIDGET(canvas)) / 2;
    gboolean is_low = cw_canvas_locate(canvas, cw_box_at(cell, 1, 1)).y > middle;
    gtk_widget_set_valign(widget, is_low ? GTK_ALIGN_START : GTK_ALIGN_END);
}

static void update(GtkWidget *widget)
{
    const Notice *notice = g_object_get_data(G_OBJECT(widget), NOTICE_KEY);
    const CwCourse *course = cw_traces_get_breakage(notice->traces);
    const CwPlaytestView *view = cw_playtest_get_view(notice->playtest);
    gboolean shown = course && !view->timeline;
    gtk_widget_set_visible(widget, shown);
    if (shown) {
        g_autofree char *text = describe(course);
        gtk_label_set_text(notice->label, text);
        keep_clear_of_pointer(widget, notice->canvas);
    }
}

void cw_take_over_course(CwPlaytest *playtest, const CwCourse *course)
{
    const CwPlaytestView *view = cw_playtest_get_view(playtest);
    int frame = cw_course_get_rescue_frame(course);
    cw_playtest_watch(playtest, course->replay);
    if (view->timeline)
        cw_playtest_seek(playtest, MAX(frame, view->birth_frame));
}

static void take_over(const Notice *notice)
{
    const CwCourse *course = cw_traces_get_breakage(notice->traces);
    if (course)
        cw_take_over_course(notice->playtest, course);
}

GtkWidget *cw_breakage_notice_new(CwCanvas *canvas, CwTraces *traces, CwPlaytest *playtest)
{
    GtkWidget *widget = g_object_new(GTK_TYPE_EVENT_BOX, "visible-window", FALSE, NULL);
    GtkWidget *box = cw_play_style(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8), "cw-breakage");
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, NULL);
    GtkWidget *rescue = cw_play_text_button_new(_("Take Over"), NULL);
    GtkWidget *dismiss = cw_play_icon_button_new("window-close-symbolic", _("Dismiss"));
    gtk_widget_set_tooltip_text(rescue, _("Play on from shortly before it goes wrong"));

    gtk_container_add(GTK_CONTAINER(box),
                      gtk_image_new_from_icon_name("dialog-error-symbolic", GTK_ICON_SIZE_BUTTON));
    gtk_container_add(GTK_CONTAINER(box), label);
    gtk_container_add(GTK_CONTAINER(box), rescue);
    gtk_container_add(GTK_CONTAINER(box), dismiss);
    gtk_container_add(GTK_CONTAINER(widget), box);
    gtk_widget_show_all(widget);
    g_object_set(widget, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, "no-show-all", TRUE,
                 "visible", FALSE, NULL);

    Notice *notice = g_new(Notice, 1);
    *notice = (Notice){canvas, g_object_ref(traces), g_object_ref(playtest), GTK_LABEL(label)};
    g_object_set_data_full(G_OBJECT(widget), NOTICE_KEY, notice, free_notice);
    g_signal_connect_swapped(rescue, "clicked", G_CALLBACK(take_over), notice);
    g_signal_connect_swapped(dismiss, "clicked", G_CALLBACK(cw_traces_dismiss_breakage), traces);
    g_signal_connect_object(traces, "changed", G_CALLBACK(update), widget, G_CONNECT_SWAPPED);
    g_signal_connect_object(playtest, "changed", G_CALLBACK(update), widget, G_CONNECT_SWAPPED);
    return widget;
}
