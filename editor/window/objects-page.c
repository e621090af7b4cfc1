#include "editor/window/objects-page.h"

#include "editor/inspector/object-form.h"
#include "editor/inspector/prop-form.h"
#include "editor/model/props.h"
#include "editor/panels/object-list.h"
#include "editor/widgets/helpers.h"

/* Until the user drags the divider, the panes share the page as their least heights do. The form
 * keeps its share when it is empty, so that no row moves away under a click. */
enum { LEAST_FORM_HEIGHT = 110 };

struct _CwObjectsPage {
    GtkStack parent;
    CwContext *context;
    GtkPaned *panes;
    GtkWidget *list_place;
};

G_DEFINE_FINAL_TYPE(CwObjectsPage, cw_objects_page, GTK_TYPE_STACK)

gboolean cw_objects_page_show_selection(CwObjectsPage *page)
{
    gboolean props = cw_context_get_selected_props(page->context)->len > 0 ||
                     cw_context_get_selected_room(page->context) != CW_NO_INDEX;
    gtk_stack_set_visible_child_name(GTK_STACK(page), props ? "props" : "objects");
    return props || cw_context_get_selected_objects(page->context)->len > 0;
}

gboolean cw_objects_page_has_objects_in_focus(CwObjectsPage *page)
{
    return gtk_container_get_focus_child(GTK_CONTAINER(page)) == GTK_WIDGET(page->panes);
}

static void cw_objects_page_class_init(CwObjectsPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, CW_RESOURCES "/ui/objects-page.ui");
    gtk_widget_class_bind_template_child(widget_class, CwObjectsPage, panes);
    gtk_widget_class_bind_template_child(widget_class, CwObjectsPage, list_place);
}

static void cw_objects_page_init(CwObjectsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    cw_widget_name_from_tooltips(GTK_WIDGET(self));
}

GtkWidget *cw_objects_page_new(CwContext *context)
{
    CwObjectsPage *self = g_object_new(CW_TYPE_OBJECTS_PAGE, NULL);
    self->context = context;
    cw_container_add(self->list_place, cw_object_list_new(context));
    GtkWidget *form = cw_scroller_new(cw_object_form_new(context));
    gtk_scrolled_window_set_min_content_height(GTK_SCROLLED_WINDOW(form), LEAST_FORM_HEIGHT);
    gtk_paned_pack2(self->panes, form, TRUE, FALSE);
    gtk_stack_add_named(GTK_STACK(self), cw_scroller_new(cw_prop_form_new(context)), "props");
    return GTK_WIDGET(self);
}
