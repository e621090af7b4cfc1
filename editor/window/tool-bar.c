#include "editor/window/tool-bar.h"

#include "editor/model/tool.h"
#include "editor/widgets/helpers.h"

#include <glib/gi18n-lib.h>

static const struct {
    const char *name;
    const char *label;
    const char *hint;
} options[] = {
    {"mirror-across", N_("Mirror Left and Right"), N_("Painting is repeated on the other side.")},
    {"mirror-down", N_("Mirror Top and Bottom"), N_("Painting is repeated in the other half.")},
    {"make-objects", N_("Keep Shapes Editable"),
     N_("Shapes become objects, which can be moved and changed later.")},
    {"this-level", N_("This Level Only"), N_("What you draw appears on the shown level alone.")},
};

/* `key` may be NULL. */
static void add_button(GtkWidget *bar, const char *action, const char *icon, const char *label,
                       const char *hint, const char *key)
{
    guint keyval = 0;
    GdkModifierType modifiers = 0;
    gtk_accelerator_parse(key ? key : "", &keyval, &modifiers);
    g_autofree char *key_label = gtk_accelerator_get_label(keyval, modifiers);
    g_autofree char *tooltip =
        g_markup_printf_escaped("<b>%s</b>   %s\n%s", label, key_label, hint);
    GtkWidget *item =
        g_object_new(GTK_TYPE_TOGGLE_TOOL_BUTTON, "label", label, "icon-name", icon, NULL);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(item), action);
    gtk_tool_item_set_tooltip_markup(GTK_TOOL_ITEM(item), tooltip);
    gtk_tool_item_set_homogeneous(GTK_TOOL_ITEM(item), FALSE);
    cw_widget_set_accessible_name(gtk_bin_get_child(GTK_BIN(item)), label);
    cw_container_add(bar, item);
}

static void add_separator(GtkWidget *bar)
{
    cw_container_add(bar, GTK_WIDGET(gtk_separator_tool_item_new()));
}

static void add_options(GtkWidget *bar)
{
    add_separator(bar);
    for (guint i = 0; i < G_N_ELEMENTS(options); i++) {
        g_autofree char *action = g_strconcat("win.", options[i].name, NULL);
        g_autofree char *icon = g_strconcat("cw-", options[i].name, "-symbolic", NULL);
        add_button(bar, action, icon, _(options[i].label), _(options[i].hint), NULL);
    }
}

GtkWidget *cw_tool_bar_new(void)
{
    GtkWidget *bar = g_object_new(GTK_TYPE_TOOLBAR, "toolbar-style", GTK_TOOLBAR_ICONS, "icon-size",
                                  GTK_ICON_SIZE_SMALL_TOOLBAR, "hexpand", TRUE, NULL);
    cw_widget_set_accessible_name(bar, _("Tools"));
    guint count = 0;
    const CwTool *tools = cw_tools(&count);
    for (guint i = 0; i < count; i++) {
        gboolean new_group = i > 0 && tools[i].group != tools[i - 1].group;
        if (new_group && tools[i - 1].group == CW_TOOLS_PAINTING)
            add_options(bar);
        if (new_group)
            add_separator(bar);
        g_autofree char *action = g_strconcat("win.tool::", tools[i].id, NULL);
        add_button(bar, action, tools[i].icon, _(tools[i].label), _(tools[i].hint), tools[i].key);
    }
    return bar;
}
