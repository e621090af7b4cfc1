#include "editor/play/look/style.h"
#include "editor/play/screen/panels.h"

#include <glib/gi18n-lib.h>

#define SEEN_KEY "cw-seen"

typedef enum { NUMBER, FLAG, CAVE_TIME, REAL_TIME, CHANCE, MAGIC_STATE, AMOEBA_PHASE, WAY } Form;

typedef struct {
    const char *label;
    gsize offset;
    Form form;
    CwElement subject; /* shown once the cave has held this; SPACE for always */
} Variable;

#define VARIABLE(label, field, form, subject) \
    {label, G_STRUCT_OFFSET(CwVariables, field), form, CW_ELEMENT_##subject}

static const Variable variables[] = {
    VARIABLE(N_("Frame"), frame, NUMBER, SPACE),
    VARIABLE(N_("Frame duration"), duration_ms, REAL_TIME, SPACE),
    VARIABLE(N_("Cave second"), second_ms, REAL_TIME, SPACE),
    VARIABLE(N_("Time left"), time_left_ms, CAVE_TIME, SPACE),
    VARIABLE(N_("Time played"), time_played_ms, CAVE_TIME, SPACE),
    VARIABLE(N_("Hatched"), hatched, FLAG, SPACE),
    VARIABLE(N_("Diamonds"), diamonds, NUMBER, SPACE),
    VARIABLE(N_("Diamonds needed"), diamonds_needed, NUMBER, SPACE),
    VARIABLE(N_("Exit open"), exit_open, FLAG, SPACE),
    VARIABLE(N_("Magic wall"), magic_state, MAGIC_STATE, MAGIC_WALL),
    VARIABLE(N_("Milling time left"), magic_time_ms, CAVE_TIME, MAGIC_WALL),
    VARIABLE(N_("Amoeba"), amoebas[0].phase, AMOEBA_PHASE, AMOEBA),
    VARIABLE(N_("Amoeba cells"), amoebas[0].head_count, NUMBER, AMOEBA),
    VARIABLE(N_("Amoeba slow for"), amoebas[0].slow_time_ms, CAVE_TIME, AMOEBA),
    VARIABLE(N_("Amoeba growth"), amoebas[0].growth_chance, CHANCE, AMOEBA),
    VARIABLE(N_("Amoeba 2"), amoebas[1].phase, AMOEBA_PHASE, AMOEBA2),
    VARIABLE(N_("Amoeba 2 cells"), amoebas[1].head_count, NUMBER, AMOEBA2),
    VARIABLE(N_("Amoeba 2 slow for"), amoebas[1].slow_time_ms, CAVE_TIME, AMOEBA2),
    VARIABLE(N_("Amoeba 2 growth"), amoebas[1].growth_chance, CHANCE, AMOEBA2),
    VARIABLE(N_("Gravity"), gravity, WAY, SPACE),
    VARIABLE(N_("Gravity turns in"), gravity_countdown_ms, CAVE_TIME, GRAVITY_SWITCH),
    VARIABLE(N_("Gravity switch armed"), gravity_switch_armed, FLAG, GRAVITY_SWITCH),
    VARIABLE(N_("Creatures reversed"), creatures_reversed, FLAG, SPACE),
    VARIABLE(N_("Walls swapped"), walls_swapped, FLAG, WALL_SWITCH),
    VARIABLE(N_("Belts on"), belts_on, FLAG, CONVEYOR_SWITCH),
    VARIABLE(N_("Belts reversed"), belts_reversed, FLAG, CONVEYOR_DIRECTION_SWITCH),
    VARIABLE(N_("Replicators on"), replicators_on, FLAG, REPLICATOR),
    VARIABLE(N_("Replicator wait"), replicator_wait, NUMBER, REPLICATOR),
    VARIABLE(N_("Biter delay"), biter_delay, NUMBER, BITER_SWITCH),
    VARIABLE(N_("Skeletons"), skeletons, NUMBER, SKELETON),
    VARIABLE(N_("Stirring"), stirring, FLAG, POT),
    VARIABLE(N_("Sweet eaten"), has_sweet, FLAG, SWEET),
    VARIABLE(N_("Hammer countdown"), hammer_countdown, NUMBER, HAMMER),
    VARIABLE(N_("Voodoo doll hurt"), voodoo_hurt, FLAG, VOODOO),
};

static char *dup_value(const Variable *variable, const CwVariables *all)
{
    static const char *const magic_states[] = {N_("dormant"), N_("milling"), N_("spent")};
    static const char *const phases[] = {N_("asleep"), N_("awake"), N_("overgrown"),
                                         N_("enclosed")};
    static const char *const arrows[] = {"·", "↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
    gint32 value = G_STRUCT_MEMBER(const gint32, all, variable->offset);

    switch (variable->form) {
    case FLAG:
        return g_strdup(value ? _("yes") : _("no"));
    case CAVE_TIME:
        /* Translators: cave seconds, which may be longer than real ones. */
        return g_strdup_printf(_("%.1f cave s"), (double)value / all->second_ms);
    case REAL_TIME:
        return g_strdup_printf(_("%d ms"), value);
    case CHANCE:
        return g_strdup_printf("%.1f%%", 100.0 * value / CW_CERTAIN);
    case MAGIC_STATE:
        return g_strdup(_(magic_states[value]));
    case AMOEBA_PHASE:
        return g_strdup(_(phases[value]));
    case WAY:
        return g_strdup(arrows[value]);
    default:
        return g_strdup_printf("%d", value);
    }
}

static gboolean *seen_by(GtkWidget *panel)
{
    return g_object_get_data(G_OBJECT(panel), SEEN_KEY);
}

static void forget_elements(GtkWidget *panel)
{
    g_object_set_data_full(G_OBJECT(panel), SEEN_KEY, g_new0(gboolean, CW_N_ELEMENTS), g_free);
    seen_by(panel)[CW_ELEMENT_SPACE] = TRUE;
}

static void set_column(GtkWidget *panel, int column, GString *lines)
{
    gtk_label_set_text(GTK_LABEL(gtk_grid_get_child_at(GTK_GRID(panel), column, 0)),
                       g_strchomp(lines->str));
}

static void update(GtkWidget *panel)
{
    const CwState *state =
        cw_timeline_get_state(cw_playtest_get_view(cw_panel_get_playtest(panel))->timeline);
    const CwSettings *settings = cw_state_get_settings(state);
    const guint32 *cells = cw_state_peek_cells(state);
    gboolean *seen = seen_by(panel);
    for (int i = 0; i < settings->width * settings->height; i++)
        seen[cells[i] & CW_CELL_ELEMENT] = TRUE;

    g_autoptr(GString) names = g_string_new(NULL);
    g_autoptr(GString) values = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(variables); i++) {
        if (!seen[variables[i].subject])
            continue;
        g_autofree char *value = dup_value(&variables[i], cw_state_get_variables(state));
        g_string_append_printf(names, "%s\n", _(variables[i].label));
        g_string_append_printf(values, "%s\n", value);
    }
    set_column(panel, 0, names);
    set_column(panel, 1, values);
}

GtkWidget *cw_variables_panel_new(CwPlaytest *playtest)
{
    GtkWidget *panel = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, NULL);
    gtk_container_add(GTK_CONTAINER(panel), g_object_new(GTK_TYPE_LABEL, "opacity", 0.7, NULL));
    gtk_container_add(GTK_CONTAINER(panel),
                      g_object_new(GTK_TYPE_LABEL, "justify", GTK_JUSTIFY_RIGHT, "xalign", 1.0,
                                   "width-chars", 11, NULL));
    cw_play_style(panel, "cw-variables");
    gtk_widget_show_all(panel);

    forget_elements(panel);
    g_signal_connect_object(playtest, "begun", G_CALLBACK(forget_elements), panel,
                            G_CONNECT_SWAPPED);
    cw_panel_follow(panel, playtest, update);
    return panel;
}
