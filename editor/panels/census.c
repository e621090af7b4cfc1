#include "editor/panels/census.h"

#include "editor/model/cave-shape.h"
#include "editor/widgets/helpers.h"
#include "editor/widgets/item-image.h"

#include <glib/gi18n-lib.h>

enum { WIDTH = 240, MOST_HEIGHT = 380, PICTURE_SIZE = 20 };

static int commonest_first(gconstpointer a, gconstpointer b, gpointer data)
{
    const guint *counts = data;
    return (int)counts[*(const CwElement *)b] - (int)counts[*(const CwElement *)a];
}

static void count(GtkWidget *list, CwContext *context)
{
    guint counts[CW_N_ELEMENTS] = {};
    CwElement order[CW_N_ELEMENTS];
    cw_context_count_elements(context, counts);
    for (CwElement element = 0; element < CW_N_ELEMENTS; element++)
        order[element] = element;
    g_qsort_with_data(order, CW_N_ELEMENTS, sizeof *order, commonest_first, counts);

    cw_container_clear(list);
    gboolean selection = cw_context_get_selected_cells(context, NULL);
    cw_container_add(
        list, cw_label_new(selection ? _("In the selected cells") : _("In the cave"), "heading"));
    for (guint i = 0; i < CW_N_ELEMENTS && counts[order[i]] > 0; i++) {
        GtkWidget *line = cw_container_add(list, cw_box_new(GTK_ORIENTATION_HORIZONTAL, 8, NULL));
        g_autofree char *number = g_strdup_printf("%u", counts[order[i]]);
        cw_container_add(line, cw_item_image_new(context, order[i], PICTURE_SIZE));
        cw_container_add(line, cw_label_new(cw_element_get_label(order[i]), NULL));
        cw_container_add(line, gtk_label_new(number));
    }
}

GtkWidget *cw_census_new(CwContext *context)
{
    GtkWidget *list = cw_box_new(GTK_ORIENTATION_VERTICAL, 4, "census");
    g_signal_connect_after(list, "map", G_CALLBACK(count), context);
    GtkWidget *scroller = cw_scroller_new(list);
    g_object_set(scroller, "propagate-natural-height", TRUE, "max-content-height", MOST_HEIGHT,
                 "width-request", WIDTH, NULL);
    return scroller;
}
