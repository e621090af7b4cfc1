#include "editor/window/tool-bar.h"

#include "editor/model/tool.h"
#include "editor/widgets/badge.h"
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

static void refresh_level(GtkWidget *button)
{
    CwContext *context = g_object_get_data(G_OBJECT(button), "context");
    CwProver *prover = g_object_get_data(G_OBJECT(button), "prover");
    int level = g_variant_get_int32(gtk_actionable_get_action_target_value(GTK_ACTIONABLE(button)));
    CwStanding badge = cw_prover_get_standing(prover, cw_context_get_cave_index(context), level);
    g_autofree char *text = cw_badge_describe(badge, level);
    cw_badge_image_set(g_object_get_data(G_OBJECT(button), "image"), badge);
    cw_widget_describe(button, text);
}

static void on_context_changed(GtkWidget *button, guint changes)
{
    if (changes & CW_CHANGED_CAVE)
        refresh_level(button);
}

GtkWidget *cw_level_switch_new(CwContext *context, CwProver *prover)
{
    GtkWidget *box = cw_box_new(GTK_ORIENTATION_HORIZONTAL, 8, "level-switch");
    cw_widget_set_class(cw_container_add(box, gtk_label_new(_("Level"))), "dim-label", TRUE);
    GtkWidget *buttons = cw_container_add(box, cw_box_new(GTK_ORIENTATION_HORIZONTAL, 0, "linked"));
    for (int level = 1; level <= CW_N_LEVELS; level++) {
        GtkWidget *button = cw_container_add(
            buttons, g_object_new(GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE, "valign",
                                  GTK_ALIGN_CENTER, "action-target", g_variant_new_int32(level),
                                  "action-name", "win.level", NULL));
        GtkWidget *content =
            cw_container_add(button, cw_box_new(GTK_ORIENTATION_HORIZONTAL, 4, NULL));
        g_autofree char *digit = g_strdup_printf("%d", level);
        cw_container_add(content, gtk_label_new(digit));
        g_object_set_data(G_OBJECT(button), "image",
                          cw_container_add(content, cw_badge_image_new(12)));
        g_object_set_data(G_OBJECT(button), "context", context);
        g_object_set_data(G_OBJECT(button), "prover", prover);
        g_signal_connect_object(prover, "changed", G_CALLBACK(refresh_level), button,
                                G_CONNECT_SWAPPED);
        g_signal_connect_object(context, "changed", G_CALLBACK(on_context_changed), button,
                                G_CONNECT_SWAPPED);
        refresh_level(button);
    }
    return box;
}
