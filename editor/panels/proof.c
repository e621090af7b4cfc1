#include "editor/panels/proof.h"

#include "editor/widgets/badge.h"
#include "editor/widgets/helpers.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum { PROGRESS_MS = 100 };

struct _CwProofPanel {
    GtkBox parent;
    CwContext *context;
    CwChecker *checker;
    CwProver *prover;
    guint progress_timer;

    GtkWidget *badge;
    GtkWidget *title;
    GtkWidget *detail;
    GtkWidget *watch;
    GtkWidget *solve;
    GtkWidget *progress_line;
    GtkWidget *progress;
};

G_DEFINE_FINAL_TYPE(CwProofPanel, cw_proof_panel, GTK_TYPE_BOX)

static char *explain_no_badge(const CwCaveResult *result)
{
    if (!result)
        return g_strdup(_("Checking…"));
    if (result->status == CW_CAVE_UNREADABLE)
        return g_strdup(_("The cave cannot be checked while its lines have errors."));
    return g_strdup(result->status == CW_CAVE_EXCUSED ? _("A decorative cave needs no win.")
                                                      : _("The pack does not use this level."));
}

static char *explain_win(const CwLevelResult *level, const CwSettings *settings)
{
    int spare = (int)ceil(cw_run_get_spare_seconds(&level->run));
    if (settings->no_time_limit)
        return g_strdup_printf(_("Replay %d wins it."), level->replay);
    return g_strdup_printf(ngettext("Replay %d wins with %d cave second to spare.",
                                    "Replay %d wins with %d cave seconds to spare.", spare),
                           level->replay, spare);
}

static char *explain(CwProofPanel *self, CwStanding badge, guint cave, int level)
{
    const CwCaveResult *result = cw_checker_get_latest(self->checker, cave);
    const CwSolution *solution = cw_prover_get_solution(self->prover, cave, level);
    if (badge == CW_STANDING_NONE)
        return explain_no_badge(result);
    if (badge == CW_STANDING_PROVEN)
        return explain_win(&result->levels[level - 1],
                           cw_context_get_cave(self->context)->settings);
    if (badge == CW_STANDING_BROKEN) {
        g_autofree char *end = cw_run_describe(&result->levels[level - 1].run);
        /* Translators: %s is a phrase such as "crushed by a boulder at 12,7". */
        return g_strdup_printf(_("Its replay fails: %s."), end);
    }
    if (badge == CW_STANDING_SOLVED)
        return g_strdup(_("The solver has a win that is not in the pack yet."));
    return g_strdup(solution ? solution->reason : _("Win it in a test, or let the solver try."));
}

static gboolean show_progress(gpointer data)
{
    CwProofPanel *self = data;
    double fraction = 0;
    cw_prover_is_busy(self->prover, &fraction);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), fraction);
    return G_SOURCE_CONTINUE;
}

static void refresh(CwProofPanel *self)
{
    guint cave = cw_context_get_cave_index(self->context);
    int level = cw_context_get_level(self->context);
    CwStanding badge = cw_prover_get_standing(self->prover, cave, level);
    g_autofree char *title = cw_badge_describe(badge, level);
    g_autofree char *detail = explain(self, badge, cave, level);
    cw_badge_image_set(self->badge, badge);
    cw_label_update(self->title, title);
    cw_label_update(self->detail, detail);
    gtk_widget_set_visible(self->watch, badge == CW_STANDING_PROVEN || badge == CW_STANDING_SOLVED);
    gtk_widget_set_visible(self->solve, badge != CW_STANDING_PROVEN && badge != CW_STANDING_NONE &&
                                            badge != CW_STANDING_IMPOSSIBLE);
    cw_label_update(gtk_bin_get_child(GTK_BIN(self->solve)),
                    badge == CW_STANDING_SOLVED ? _("Keep") : _("Solve"));

    gboolean busy = cw_prover_is_busy(self->prover, NULL);
    gtk_widget_set_visible(self->progress_line, busy);
    if (!busy)
        g_clear_handle_id(&self->progress_timer, g_source_remove);
    else if (!self->progress_timer)
        self->progress_timer = g_timeout_add(PROGRESS_MS, show_progress, self);
    show_progress(self);
}

static void on_context_changed(CwProofPanel *self, guint changes)
{
    if (changes & (CW_CHANGED_CAVE | CW_CHANGED_LEVEL))
        refresh(self);
}

static void cw_proof_panel_dispose(GObject *object)
{
    g_clear_handle_id(&CW_PROOF_PANEL(object)->progress_timer, g_source_remove);
    G_OBJECT_CLASS(cw_proof_panel_parent_class)->dispose(object);
}

static void cw_proof_panel_class_init(CwProofPanelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = cw_proof_panel_dispose;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_css_name(widget_class, "proof");
    gtk_widget_class_set_template_from_resource(widget_class, CW_RESOURCES "/ui/proof.ui");
    gtk_widget_class_bind_template_child(widget_class, CwProofPanel, title);
    gtk_widget_class_bind_template_child(widget_class, CwProofPanel, detail);
    gtk_widget_class_bind_template_child(widget_class, CwProofPanel, watch);
    gtk_widget_class_bind_template_child(widget_class, CwProofPanel, solve);
    gtk_widget_class_bind_template_child(widget_class, CwProofPanel, progress_line);
    gtk_widget_class_bind_template_child(widget_class, CwProofPanel, progress);
}

static void cw_proof_panel_init(CwProofPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    GtkWidget *line = gtk_widget_get_parent(self->title);
    self->badge = cw_container_add(line, cw_badge_image_new(16));
    gtk_box_reorder_child(GTK_BOX(line), self->badge, 0);
    cw_widget_name_from_tooltips(GTK_WIDGET(self));
}

GtkWidget *cw_proof_panel_new(CwContext *context, CwChecker *checker, CwProver *prover)
{
    CwProofPanel *self = g_object_new(CW_TYPE_PROOF_PANEL, NULL);
    self->context = context;
    self->checker = checker;
    self->prover = prover;
    g_signal_connect_object(prover, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(context, "changed", G_CALLBACK(on_context_changed), self,
                            G_CONNECT_SWAPPED);
    refresh(self);
    return GTK_WIDGET(self);
}
