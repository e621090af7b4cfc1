#include "editor/play/input/keyboard.h"
#include "editor/play/look/style.h"
#include "editor/play/look/widgets.h"
#include "editor/play/screen/panels.h"
#include "editor/widgets/helpers.h"

#include <glib/gi18n-lib.h>

#define TRANSPORT_KEY "cw-transport"
#define COMMAND_KEY "cw-command"

typedef struct {
    GSettings *settings;
    GtkWidget *message;
    GtkWidget *position;
    GtkWidget *fit;
    GtkWidget *save;
    GtkWidget *roll;
    GtkWidget *buttons[CW_N_COMMANDS];
} Transport;

static const struct {
    CwCommand command;
    const char *icon;
    gboolean at_end;
} buttons[] = {
    {CW_COMMAND_RESTART, "media-skip-backward-symbolic"},
    {CW_COMMAND_REWIND, "media-seek-backward-symbolic"},
    {CW_COMMAND_STEP_BACK, "go-previous-symbolic"},
    {CW_COMMAND_PAUSE, "media-playback-start-symbolic"},
    {CW_COMMAND_STEP_FORWARD, "go-next-symbolic"},
    {CW_COMMAND_FAST, "media-seek-forward-symbolic"},
    {CW_COMMAND_SLOW, "preferences-system-time-symbolic"},
    {CW_COMMAND_MUTE, "audio-volume-high-symbolic", TRUE},
    {CW_COMMAND_VARIABLES, "view-list-symbolic", TRUE},
    {CW_COMMAND_FOLLOW, "find-location-symbolic", TRUE},
    {CW_COMMAND_EDIT_INPUTS, "input-keyboard-symbolic", TRUE},
};

static Transport *transport_of(GtkWidget *bar)
{
    return g_object_get_data(G_OBJECT(bar), TRANSPORT_KEY);
}

static void free_transport(gpointer data)
{
    Transport *transport = data;
    g_object_unref(transport->settings);
    g_free(transport);
}

static CwCommand command_of(GtkWidget *button)
{
    return GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), COMMAND_KEY));
}

static void set_lit(GtkWidget *button, gboolean lit)
{
    if (lit)
        gtk_widget_set_state_flags(button, GTK_STATE_FLAG_CHECKED, FALSE);
    else
        gtk_widget_unset_state_flags(button, GTK_STATE_FLAG_CHECKED);
}

/* Setting an icon lays the window out again, even if it is the same one. */
static void set_icon(GtkWidget *button, const char *icon)
{
    GtkImage *image = GTK_IMAGE(gtk_button_get_image(GTK_BUTTON(button)));
    const char *shown;
    gtk_image_get_icon_name(image, &shown, NULL);
    if (!g_str_equal(shown, icon))
        gtk_image_set_from_icon_name(image, icon, GTK_ICON_SIZE_BUTTON);
}

static void update_buttons(const Transport *transport, const CwPlaytestView *view)
{
    GtkWidget *const *button = transport->buttons;
    gboolean running = view->mode == CW_PLAYTEST_LIVE || view->mode == CW_PLAYTEST_WATCHING;
    gboolean muted = g_settings_get_boolean(transport->settings, "mute");
    set_icon(button[CW_COMMAND_PAUSE],
             running ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
    set_icon(button[CW_COMMAND_MUTE],
             muted ? "audio-volume-muted-symbolic" : "audio-volume-high-symbolic");
    set_lit(button[CW_COMMAND_SLOW], view->slow);
    set_lit(button[CW_COMMAND_SOLVE], view->mode == CW_PLAYTEST_SOLVING);
    set_lit(button[CW_COMMAND_EDIT_INPUTS], view->editing_inputs);
    set_lit(button[CW_COMMAND_FOLLOW], g_settings_get_boolean(transport->settings, "follow"));
    set_lit(button[CW_COMMAND_VARIABLES],
            g_settings_get_boolean(transport->settings, "show-variables"));
}

static void update(GtkWidget *bar)
{
    const Transport *transport = transport_of(bar);
    CwPlaytest *playtest = cw_panel_get_playtest(bar);
    const CwPlaytestView *view = cw_playtest_get_view(playtest);
    if (!view->timeline)
        return;

    g_autofree char *message = cw_playtest_dup_message(playtest, transport->settings);
    g_autofree char *position =
        g_strdup_printf(_("Frame %d of %d"), cw_timeline_get_frame(view->timeline),
                        cw_timeline_get_length(view->timeline));
    cw_label_update(transport->message, message);
    cw_label_update(transport->position, position);
    gtk_widget_set_visible(transport->fit,
                           view->fate == CW_FATE_KEPT || view->fate == CW_FATE_OUTDONE);
    gtk_widget_set_visible(transport->save, view->unsaved_inputs);
    gtk_widget_set_visible(transport->roll, view->editing_inputs);
    update_buttons(transport, view);
}

static gboolean is_held_command(CwCommand command)
{
    return command == CW_COMMAND_REWIND || command == CW_COMMAND_FAST;
}

static void on_clicked(GtkWidget *button, GtkWidget *bar)
{
    cw_playtest_obey(cw_panel_get_playtest(bar), command_of(button));
}

static void on_pressed_or_released(GtkWidget *button, GtkStateFlags old, GtkWidget *bar)
{
    CwControls *controls = cw_playtest_get_controls(cw_panel_get_playtest(bar));
    if (gtk_widget_get_state_flags(button) & GTK_STATE_FLAG_ACTIVE)
        cw_controls_press(controls, CW_SOURCE_POINTER, command_of(button));
    else if (old & GTK_STATE_FLAG_ACTIVE)
        cw_controls_release(controls, CW_SOURCE_POINTER);
}

/* Made when it is asked for, since keys can be changed. */
static gboolean on_query_tooltip(GtkWidget *button, [[maybe_unused]] int x, [[maybe_unused]] int y,
                                 [[maybe_unused]] gboolean by_keyboard, GtkTooltip *tooltip,
                                 GSettings *settings)
{
    g_autofree char *key = cw_keyboard_dup_label(command_of(button), settings);
    g_autofree char *text =
        g_strdup_printf("%s (%s)", _(cw_commands[command_of(button)].label), key);
    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
}

static void add_command(GtkWidget *bar, GtkWidget *button, CwCommand command)
{
    Transport *transport = transport_of(bar);
    transport->buttons[command] = button;
    g_object_set_data(G_OBJECT(button), COMMAND_KEY, GINT_TO_POINTER(command));
    gtk_widget_set_has_tooltip(button, TRUE);
    g_signal_connect(button, "query-tooltip", G_CALLBACK(on_query_tooltip), transport->settings);
    if (is_held_command(command))
        g_signal_connect(button, "state-flags-changed", G_CALLBACK(on_pressed_or_released), bar);
    else
        g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), bar);
}

static GtkWidget *new_button_row(GtkWidget *bar)
{
    Transport *transport = transport_of(bar);
    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    GtkWidget *leave = cw_play_text_button_new(_("Edit"), NULL);
    add_command(bar, leave, CW_COMMAND_LEAVE);
    gtk_box_pack_end(row, leave, FALSE, FALSE, 6);

    for (gsize i = 0; i < G_N_ELEMENTS(buttons); i++) {
        GtkWidget *button =
            cw_play_icon_button_new(buttons[i].icon, _(cw_commands[buttons[i].command].label));
        add_command(bar, button, buttons[i].command);
        (buttons[i].at_end ? gtk_box_pack_end : gtk_box_pack_start)(row, button, FALSE, FALSE, 0);
    }
    GtkWidget *solve = cw_play_text_button_new(_("Solve"), NULL);
    gtk_button_set_relief(GTK_BUTTON(solve), GTK_RELIEF_NONE);
    add_command(bar, solve, CW_COMMAND_SOLVE);
    gtk_box_pack_end(row, solve, FALSE, FALSE, 0);

    transport->position = g_object_new(GTK_TYPE_LABEL, "label", "", "xalign", 0.0, "ellipsize",
                                       PANGO_ELLIPSIZE_START, NULL);
    cw_play_style(transport->position, "dim-label");
    gtk_box_pack_start(row, transport->position, TRUE, TRUE, 8);
    return GTK_WIDGET(row);
}

static GtkWidget *new_message_row(Transport *transport, CwPlaytest *playtest)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 6, "margin-start", 12, "margin-end", 6,
                                  "height-request", 34, NULL);
    transport->message = g_object_new(GTK_TYPE_LABEL, "label", "", "xalign", 0.0, "hexpand", TRUE,
                                      "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    g_object_bind_property(transport->message, "label", transport->message, "tooltip-text",
                           G_BINDING_DEFAULT);
    transport->fit = cw_play_text_button_new(_("Fit to My Run"), "play.fit");
    gtk_widget_set_tooltip_text(transport->fit, _("Set the time and the diamonds from this win"));
    transport->save = cw_play_text_button_new(_("Keep Changes"), NULL);
    g_signal_connect_swapped(transport->save, "clicked", G_CALLBACK(cw_playtest_save_inputs),
                             playtest);
    gtk_container_add(GTK_CONTAINER(row), transport->message);
    gtk_container_add(GTK_CONTAINER(row), transport->fit);
    gtk_container_add(GTK_CONTAINER(row), transport->save);
    return row;
}

GtkWidget *cw_transport_new(CwPlaytest *playtest, GSettings *settings)
{
    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    Transport *transport = g_new0(Transport, 1);
    transport->settings = g_object_ref(settings);
    g_object_set_data_full(G_OBJECT(bar), TRANSPORT_KEY, transport, free_transport);
    cw_play_style(bar, "cw-transport");

    transport->roll = cw_input_roll_new(playtest);
    gtk_container_add(GTK_CONTAINER(bar), new_message_row(transport, playtest));
    gtk_container_add(GTK_CONTAINER(bar), transport->roll);
    gtk_container_add(GTK_CONTAINER(bar), cw_scrubber_new(playtest));
    gtk_container_add(GTK_CONTAINER(bar), new_button_row(bar));
    gtk_widget_show_all(bar);

    cw_panel_follow(bar, playtest, update);
    g_signal_connect_object(settings, "changed", G_CALLBACK(update), bar, G_CONNECT_SWAPPED);
    return bar;
}
