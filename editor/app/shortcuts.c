#include "editor/app/shortcuts.h"

#include "editor/model/tool.h"
#include "editor/panels/palette.h"
#include "editor/play/input/command.h"
#include "editor/widgets/helpers.h"

#include <glib/gi18n-lib.h>

/* A row with no keys heads a group. One with no action tells of keys that are bound elsewhere, and
 * one with no title is not listed. Of several keys, the first is listed. */
typedef struct {
    const char *title;
    const char *keys;
    const char *action;
} Shortcut;

static const Shortcut shortcuts[] = {
    {N_("Packs")},
    {N_("New pack"), "<Primary>n", "win.new"},
    {N_("Open"), "<Primary>o", "win.open"},
    {N_("Save"), "<Primary>s", "win.save"},
    {N_("Save as"), "<Primary><Shift>s", "win.save-as"},
    {N_("Export a picture"), "<Primary>e", "win.export-cave"},
    {N_("Close the window"), "<Primary>w", "win.close"},
    {N_("Quit"), "<Primary>q", "app.quit"},
    {N_("Preferences"), "<Primary>comma", "app.preferences"},
    {N_("Manual"), "F1", "app.help"},
    {N_("Keyboard shortcuts"), "<Primary>question", "app.shortcuts"},
    {N_("Menus"), "F10"},

    {N_("Caves")},
    {N_("Previous cave"), "Page_Up <Primary>Page_Up KP_Page_Up", "win.turn-page(-1)"},
    {N_("Next cave"), "Page_Down <Primary>Page_Down KP_Page_Down", "win.turn-page(1)"},
    {N_("Show a level"), "<Alt>1...5"},
    {N_("New cave"), "<Primary><Shift>n", "win.add-cave"},
    {N_("Rename"), "F2", "win.rename"},
    {N_("Move earlier"), "<Primary><Shift>Page_Up", "win.move-caves(-1)"},
    {N_("Move later"), "<Primary><Shift>Page_Down", "win.move-caves(1)"},
    {N_("Go to the list of caves"), "<Primary>l", "win.focus-caves"},
    {N_("Find a setting"), "<Primary>i <Primary><Shift>f", "win.find-setting"},
    {N_("Reset the setting"), "<Alt>BackSpace"},
    {N_("Split or join its levels"), "<Alt>Return"},

    {N_("Editing")},
    {N_("Undo"), "<Primary>z", "win.undo"},
    {N_("Redo"), "<Primary><Shift>z <Primary>y", "win.redo"},
    {N_("Cut"), "<Primary>x", "win.cut"},
    {N_("Copy"), "<Primary>c", "win.copy"},
    {N_("Paste"), "<Primary>v", "win.paste"},
    {N_("Duplicate"), "<Primary>d", "win.duplicate"},
    {N_("Delete"), "Delete KP_Delete", "win.delete"},
    {N_("Select all"), "<Primary>a", "win.select-all"},
    {N_("Select nothing"), "<Primary><Shift>a", "win.select-none"},
    {N_("Group objects"), "<Primary>g", "win.group"},
    {N_("Ungroup objects"), "<Primary><Shift>g", "win.ungroup"},

    {N_("Painting")},
    {N_("Find an element"), "<Primary>f slash", "win.find-element"},
    {N_("Take a recent element"), "1...6"},
    {N_("Pick the element under the cursor"), "i"},
    {N_("Swap the two elements"), "x", "win.swap-elements"},
    {N_("Move the cursor"), "Left+Right+Up+Down"},
    {N_("Paint while held"), "space"},
    {N_("Turn clockwise"), "r", "win.transform::clockwise"},
    {NULL, "<Shift>r", "win.transform::anticlockwise"},
    {N_("Flip left and right"), "h", "win.transform::flip-across"},
    {N_("Flip top and bottom"), "<Shift>h", "win.transform::flip-down"},
    {N_("Reroll"), "<Primary>r", "win.reroll"},
    {N_("Back to the canvas"), "Escape"},
    {NULL, "<Primary>b", "win.stamp"},
    {NULL, "<Primary>bracketright", "win.raise"},
    {NULL, "<Primary>bracketleft", "win.lower"},

    {N_("View")},
    {N_("Zoom in"), "<Primary>plus <Primary>equal <Primary>KP_Add", "win.zoom-in"},
    {N_("Zoom out"), "<Primary>minus <Primary>KP_Subtract", "win.zoom-out"},
    {N_("Zoom to fit"), "<Primary>0 <Primary>KP_0", "win.zoom-fit"},
    {N_("Grid"), "g", "win.show-grid"},
    {N_("Symbolic cells"), "y", "win.symbolic"},
    {N_("Side panel"), "F9", "win.show-sidebar"},
    {N_("Cave settings"), "<Primary>1", "win.focus-page::cave"},
    {N_("Objects"), "<Primary>2", "win.focus-page::objects"},
    {N_("Replays"), "<Primary>3", "win.focus-page::replays"},
    {N_("Pack settings"), "<Primary>4", "win.focus-page::pack"},
    {N_("Next problem"), "F8", "win.next-problem"},

    {N_("Testing and solving")},
    {N_("Play the cave"), "<Primary>t"},
    {N_("Play from the pointer"), "<Primary><Shift>t"},
    {N_("Back to editing"), "Escape"},
    {N_("Play the whole pack"), "F5"},
    {N_("Watch the solution"), "F6", "win.watch"},
    {N_("Solve this level"), "F7", "win.solve-level"},
    {N_("Solve this cave"), "<Shift>F7", "win.solve-caves"},
    {N_("Solve the whole pack"), "<Primary>F7", "win.solve-pack"},
};

static void bind_keys(GtkApplication *application, const char *action, const char *keys)
{
    g_auto(GStrv) list = g_strsplit(keys, " ", -1);
    gtk_application_set_accels_for_action(application, action, (const char *const *)list);
}

static void bind_digits(GtkApplication *application, const char *name, const char *modifier,
                        int count)
{
    for (int digit = 1; digit <= count; digit++) {
        g_autofree char *action = g_strdup_printf("%s(%d)", name, digit);
        g_autofree char *key = g_strdup_printf("%s%d", modifier, digit);
        bind_keys(application, action, key);
    }
}

void cw_shortcuts_install(GtkApplication *application)
{
    for (guint i = 0; i < G_N_ELEMENTS(shortcuts); i++)
        if (shortcuts[i].action)
            bind_keys(application, shortcuts[i].action, shortcuts[i].keys);
    bind_digits(application, "win.level", "<Alt>", CW_N_LEVELS);
    bind_digits(application, "win.recent-element", "", CW_N_RECENT_ELEMENTS);

    guint count = 0;
    const CwTool *tools = cw_tools(&count);
    for (guint i = 0; i < count; i++) {
        g_autofree char *action = g_strconcat("win.tool::", tools[i].id, NULL);
        if (tools[i].key)
            bind_keys(application, action, tools[i].key);
    }
}

static GtkWidget *add_group(GtkWidget *section, const char *title)
{
    return cw_container_add(section, g_object_new(GTK_TYPE_SHORTCUTS_GROUP, "title", title, NULL));
}

static void add_line(GtkWidget *group, const char *title, const char *keys)
{
    g_autofree char *first = g_strndup(keys, strcspn(keys, " "));
    cw_container_add(group, g_object_new(GTK_TYPE_SHORTCUTS_SHORTCUT, "title", title, "accelerator",
                                         first, NULL));
}

/* These are as the user has set them. */
static void add_play_keys(GtkWidget *section, GSettings *settings)
{
    GtkWidget *group = NULL;
    for (CwCommand command = 0; command < CW_N_COMMANDS; command++) {
        g_auto(GStrv) keys = cw_command_dup_keys(command, settings);
        if (command == 0 || command == CW_COMMAND_FAST)
            group = add_group(section, command == 0 ? _("While playing") : _("While testing"));
        if (keys[0])
            add_line(group, _(cw_commands[command].label), keys[0]);
    }
}

GtkWidget *cw_shortcuts_window_new(GSettings *settings)
{
    GtkWidget *section = g_object_new(GTK_TYPE_SHORTCUTS_SECTION, "max-height", 13, NULL);
    GtkWidget *group = add_group(section, _("Tools"));
    guint count = 0;
    const CwTool *tools = cw_tools(&count);
    for (guint i = 0; i < count; i++)
        if (tools[i].key)
            add_line(group, _(tools[i].label), tools[i].key);
    for (guint i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        if (!shortcuts[i].keys)
            group = add_group(section, _(shortcuts[i].title));
        else if (shortcuts[i].title)
            add_line(group, _(shortcuts[i].title), shortcuts[i].keys);
    }
    add_play_keys(section, settings);
    GtkWidget *window = g_object_new(GTK_TYPE_SHORTCUTS_WINDOW, NULL);
    cw_widget_set_class(window, "shortcuts", TRUE);
    cw_container_add(window, section);
    return window;
}
