#include "editor/play/play.h"

#include "editor/play/input/keyboard.h"

#include <glib/gi18n-lib.h>

#define SETTINGS_KEY "cw-settings"
#define COMMAND_KEY "cw-command"

enum { KEY_COLUMNS = 2 };

static CwCommand command_of(gpointer button)
{
    return GPOINTER_TO_INT(g_object_get_data(button, COMMAND_KEY));
}

static void update_key_button(GtkToggleButton *button)
{
    GSettings *settings = g_object_get_data(G_OBJECT(button), SETTINGS_KEY);
    g_autofree char *label = cw_keyboard_dup_label(command_of(button), settings);
    gtk_button_set_label(GTK_BUTTON(button),
                         gtk_toggle_button_get_active(button) ? _("Press a key…") : label);
}

static gboolean stop_listening(GtkToggleButton *button)
{
    gtk_toggle_button_set_active(button, FALSE);
    return GDK_EVENT_PROPAGATE;
}

/* The grab keeps the key from the window's shortcuts. */
static void on_key_button_toggled(GtkToggleButton *button)
{
    if (gtk_toggle_button_get_active(button))
        gtk_grab_add(GTK_WIDGET(button));
    else
        gtk_grab_remove(GTK_WIDGET(button));
    update_key_button(button);
}

static gboolean on_key(GtkToggleButton *button, const GdkEventKey *event, GSettings *settings)
{
    if (!gtk_toggle_button_get_active(button))
        return GDK_EVENT_PROPAGATE;
    const char *key = cw_keyboard_name_key(event);
    stop_listening(button);
    if (key && (event->keyval != GDK_KEY_Escape || command_of(button) == CW_COMMAND_LEAVE))
        cw_command_bind(command_of(button), key, settings);
    return GDK_EVENT_STOP;
}

static gboolean on_click_while_listening(GtkToggleButton *button)
{
    gboolean listening = gtk_toggle_button_get_active(button);
    stop_listening(button);
    return listening;
}

static GtkWidget *new_key_button(CwCommand command, GSettings *settings)
{
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "width-request", 116, NULL);
    g_object_set_data(G_OBJECT(button), COMMAND_KEY, GINT_TO_POINTER(command));
    g_object_set_data_full(G_OBJECT(button), SETTINGS_KEY, g_object_ref(settings), g_object_unref);
    g_signal_connect(button, "toggled", G_CALLBACK(on_key_button_toggled), NULL);
    g_signal_connect(button, "key-press-event", G_CALLBACK(on_key), settings);
    g_signal_connect(button, "button-press-event", G_CALLBACK(on_click_while_listening), NULL);
    g_signal_connect(button, "focus-out-event", G_CALLBACK(stop_listening), NULL);
    g_signal_connect_object(settings, "changed::play-keys", G_CALLBACK(update_key_button), button,
                            G_CONNECT_SWAPPED);
    update_key_button(GTK_TOGGLE_BUTTON(button));
    return button;
}

static void attach_labelled(GtkWidget *grid, const char *text, GtkWidget *widget, int column,
                            int row)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "mnemonic-widget", widget, NULL);
    gtk_grid_attach(GTK_GRID(grid), label, 2 * column, row, 1, 1);
    gtk_grid_attach(GTK_GRID(grid), widget, 2 * column + 1, row, 1, 1);
}

static GtkWidget *new_keys(GSettings *settings)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 12, NULL);
    int rows = (CW_N_COMMANDS + KEY_COLUMNS - 1) / KEY_COLUMNS;
    for (int command = 0; command < CW_N_COMMANDS; command++) {
        attach_labelled(grid, _(cw_commands[command].label), new_key_button(command, settings),
                        command / rows, command % rows);
    }
    GtkWidget *reset =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Reset Keys"), "margin-top", 6, NULL);
    g_signal_connect_object(reset, "clicked", G_CALLBACK(cw_commands_reset_keys), settings,
                            G_CONNECT_SWAPPED);
    gtk_grid_attach(GTK_GRID(grid), reset, 2 * KEY_COLUMNS - 1, rows, 1, 1);
    return grid;
}

static GtkWidget *new_check(GSettings *settings, const char *key, const char *label)
{
    GtkWidget *check = gtk_check_button_new_with_label(label);
    g_settings_bind(settings, key, check, "active", G_SETTINGS_BIND_DEFAULT);
    return check;
}

static GtkWidget *new_options(GSettings *settings)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
    g_autofree char *login = g_utf8_make_valid(g_get_user_name(), -1);
    GtkWidget *name =
        g_object_new(GTK_TYPE_ENTRY, "placeholder-text", login, "hexpand", TRUE, NULL);
    GtkWidget *volume = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 1, 0.05);
    gtk_scale_set_draw_value(GTK_SCALE(volume), FALSE);
    g_settings_bind(settings, "player-name", name, "text", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(settings, "volume", gtk_range_get_adjustment(GTK_RANGE(volume)), "value",
                    G_SETTINGS_BIND_DEFAULT);

    attach_labelled(grid, _("Name on your replays"), name, 0, 0);
    attach_labelled(grid, _("Volume"), volume, 0, 1);
    gtk_grid_attach(GTK_GRID(grid), new_check(settings, "mute", _("Mute")), 2, 1, 1, 1);
    gtk_grid_attach(GTK_GRID(grid),
                    new_check(settings, "smooth-motion", _("Slide things from cell to cell")), 1, 2,
                    2, 1);
    gtk_grid_attach(GTK_GRID(grid),
                    new_check(settings, "watch-birth", _("Watch the birth before a playtest")), 1,
                    3, 2, 1);
    return grid;
}

GtkWidget *cw_play_preferences_new(GSettings *settings)
{
    GtkWidget *page = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   12, "margin", 18, NULL);
    gtk_container_add(GTK_CONTAINER(page), new_options(settings));
    gtk_container_add(GTK_CONTAINER(page), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_container_add(GTK_CONTAINER(page), new_keys(settings));
    gtk_widget_show_all(page);
    return page;
}
