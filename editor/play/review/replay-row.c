#include "editor/play/look/style.h"
#include "editor/play/look/words.h"
#include "editor/play/review/panels.h"
#include "editor/widgets/helpers.h"
#include "sim/game/solutions.h"

#include <glib/gi18n-lib.h>
#include <math.h>

GtkWidget *cw_replay_row_new(void)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 10, "margin", 8, NULL);
    GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL);
    GtkWidget *ending = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                     PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);
    gtk_grid_attach(grid, gtk_image_new(), 0, 0, 1, 2);
    gtk_grid_attach(grid, name, 1, 0, 1, 1);
    gtk_grid_attach(grid, cw_play_style(ending, "dim-label"), 1, 1, 1, 1);

    GtkWidget *row = gtk_list_box_row_new();
    gtk_container_add(GTK_CONTAINER(row), GTK_WIDGET(grid));
    gtk_widget_show_all(row);
    return row;
}

/* It begins with the number by which problems and reports call the replay. */
static char *dup_name(const CwReplay *replay, int number)
{
    g_autoptr(GString) name = g_string_new(NULL);
    const char *player = cw_replay_is_by(replay, CW_SOLVER_NAME) ? _("solver") : replay->player;
    const char *parts[] = {replay->is_demo ? _("demo") : player, replay->comment};
    g_string_printf(name, "#%d · ", number);
    g_string_append_printf(name, _("Level %d"), replay->level);
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (parts[i] && *parts[i])
            g_string_append_printf(name, " · %s", parts[i]);
    }
    return g_string_free(g_steal_pointer(&name), FALSE);
}

static char *dup_ending(const CwRun *run, const CwSettings *settings)
{
    if (run->outcome != CW_OUTCOME_EXITED) {
        g_autofree char *phrase = cw_run_describe(run);
        return cw_dup_sentence(phrase);
    }
    if (settings->no_time_limit || settings->clock_counts_up)
        return g_strdup_printf(_("Wins; score %d."), run->score);
    int spare = (int)ceil(cw_run_get_spare_seconds(run));
    return g_strdup_printf(ngettext("Wins with %d cave second to spare; score %d.",
                                    "Wins with %d cave seconds to spare; score %d.", spare),
                           spare, run->score);
}

static void show_verdict(GtkWidget *image, const CwReplayResult *result)
{
    gboolean wins = result && result->run.outcome == CW_OUTCOME_EXITED;
    gboolean broken = result && result->verdict == CW_VERDICT_BROKEN;
    const char *icon = broken ? "dialog-error-symbolic" : "media-playback-start-symbolic";
    gtk_image_set_from_icon_name(GTK_IMAGE(image), wins ? "emblem-ok-symbolic" : icon,
                                 GTK_ICON_SIZE_BUTTON);
    cw_widget_set_class(image, "cw-won", wins);
    cw_widget_set_class(image, "cw-broken", broken && !wins);
}

void cw_replay_row_show(GtkWidget *row, const CwCave *cave, const CwReplay *replay,
                        const CwReplayResult *result)
{
    GtkGrid *grid = GTK_GRID(gtk_bin_get_child(GTK_BIN(row)));
    g_autofree char *name = dup_name(replay, gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row)) + 1);
    g_autofree char *ending = result ? dup_ending(&result->run, cave->settings) : g_strdup("…");
    show_verdict(gtk_grid_get_child_at(grid, 0, 0), result);
    gtk_label_set_text(GTK_LABEL(gtk_grid_get_child_at(grid, 1, 0)), name);
    gtk_label_set_text(GTK_LABEL(gtk_grid_get_child_at(grid, 1, 1)), ending);
}
