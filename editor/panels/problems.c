#include "editor/panels/problems.h"

#include "editor/panels/line-editor.h"
#include "editor/widgets/helpers.h"

#include <glib/gi18n-lib.h>

enum { MOST_LISTED = 50, LIST_HEIGHT = 130, TEXT_WIDTH = 220 };

struct _CwProblems {
    GtkBox parent;
    CwCanvas *canvas;
    CwContext *context;
    CwChecker *checker;
    GtkWidget *heading;
    GtkWidget *scroller;
    GtkListBox *list;
    CwLineEditor *line_editor;
    GPtrArray *findings; /* copies, one for each row */
    guint next;
};

G_DEFINE_FINAL_TYPE(CwProblems, cw_problems, GTK_TYPE_BOX)

/* The badges tell of a lack of proof, with which every cave begins, and saving mends the drift in
 * an edited cave. */
static gboolean is_listed(const CwFinding *finding, CwContext *context, guint cave)
{
    if (g_str_equal(finding->code, "drifted-replay"))
        return !cw_document_cave_is_edited(cw_context_get_document(context), cave);
    return !g_str_equal(finding->code, "unproven-cave");
}

gboolean cw_cave_has_problems(CwContext *context, CwChecker *checker, guint cave)
{
    const CwCaveResult *result = cw_checker_get_latest(checker, cave);
    for (guint i = 0; result && i < result->findings->len; i++) {
        const CwFinding *finding = result->findings->pdata[i];
        if (finding->severity > CW_SEVERITY_NOTE && is_listed(finding, context, cave))
            return TRUE;
    }
    return result && result->status == CW_CAVE_UNREADABLE;
}

static int worst_first(gconstpointer a, gconstpointer b)
{
    return (int)(*(CwFinding *const *)b)->severity - (int)(*(CwFinding *const *)a)->severity;
}

static GPtrArray *gather(CwProblems *self)
{
    guint cave = cw_context_get_cave_index(self->context);
    GPtrArray *findings = cw_findings_new();
    g_autoptr(GPtrArray) diagnostics = cw_pack_list_diagnostics(cw_context_get_pack(self->context));
    for (guint i = 0; i < diagnostics->len; i++) {
        const CwDiagnostic *diagnostic = diagnostics->pdata[i];
        if (diagnostic->cave < 0 || diagnostic->cave == (int)cave)
            g_ptr_array_add(findings, cw_finding_new_from_diagnostic(diagnostic));
    }
    const CwCaveResult *result = cw_checker_get_latest(self->checker, cave);
    for (guint i = 0; result && i < result->findings->len; i++)
        if (is_listed(result->findings->pdata[i], self->context, cave))
            g_ptr_array_add(findings, cw_finding_copy(result->findings->pdata[i]));
    g_ptr_array_sort(findings, worst_first);
    return findings;
}

/* NULL if it is about the whole cave on all its levels. */
static char *describe_place(const CwFinding *finding)
{
    if (finding->source)
        return g_strdup_printf(_("Line %d: %s"), finding->line, finding->source);
    if (finding->levels == 0 || finding->levels == CW_ALL_LEVELS)
        return NULL;
    g_autofree char *levels = cw_levels_format(finding->levels);
    return g_strdup_printf(ngettext("Level %s", "Levels %s", __builtin_popcount(finding->levels)),
                           levels);
}

static void add_row(CwProblems *self, const CwFinding *finding)
{
    static const char *const icons[] = {
        [CW_SEVERITY_NOTE] = "dialog-information-symbolic",
        [CW_SEVERITY_WARNING] = "dialog-warning-symbolic",
        [CW_SEVERITY_ERROR] = "dialog-error-symbolic",
    };
    GtkWidget *row = cw_container_add(self->list, gtk_list_box_row_new());
    GtkWidget *box = cw_container_add(row, cw_box_new(GTK_ORIENTATION_HORIZONTAL, 7, NULL));
    GtkWidget *icon = cw_container_add(
        box, gtk_image_new_from_icon_name(icons[finding->severity], GTK_ICON_SIZE_MENU));
    gtk_widget_set_valign(icon, GTK_ALIGN_START);
    cw_widget_set_class(icon, cw_severity_get_name(finding->severity), TRUE);
    cw_widget_set_accessible_name(icon, cw_severity_get_label(finding->severity));

    GtkWidget *texts = cw_container_add(box, cw_box_new(GTK_ORIENTATION_VERTICAL, 1, NULL));
    g_autofree char *place = describe_place(finding);
    /* A scrolled window measures its height at the least width, so that must be near the real one.
     */
    g_object_set(cw_container_add(texts, cw_paragraph_new(finding->message, NULL)), "width-request",
                 TEXT_WIDTH, NULL);
    if (place)
        cw_container_add(texts, cw_label_new(place, "dim-label"));
    gtk_widget_set_tooltip_text(row, finding->advice);
    cw_widget_set_accessible_name(row, finding->message);
}

static gboolean read_alike(const GPtrArray *these, const GPtrArray *those)
{
    for (guint i = 0; i < MIN(these->len, those->len); i++) {
        const CwFinding *a = these->pdata[i];
        const CwFinding *b = those->pdata[i];
        if (a->levels != b->levels || a->line != b->line || !g_str_equal(a->message, b->message))
            return FALSE;
    }
    return these->len == those->len;
}

static char *summarise(const GPtrArray *findings)
{
    guint problems = 0;
    for (guint i = 0; i < findings->len; i++)
        problems += ((const CwFinding *)findings->pdata[i])->severity > CW_SEVERITY_NOTE;
    if (problems > 0)
        return g_strdup_printf(ngettext("%u problem", "%u problems", problems), problems);
    if (findings->len == 0)
        return g_strdup(_("No problems"));
    return g_strdup_printf(ngettext("No problems, %u note", "No problems, %u notes", findings->len),
                           findings->len);
}

static void refresh(CwProblems *self)
{
    g_autoptr(GPtrArray) before = g_steal_pointer(&self->findings);
    self->findings = gather(self);
    if (before && read_alike(before, self->findings))
        return;

    guint count = self->findings->len;
    cw_container_clear(self->list);
    for (guint i = 0; i < MIN(count, MOST_LISTED); i++)
        add_row(self, self->findings->pdata[i]);
    g_autofree char *heading = summarise(self->findings);
    cw_label_update(self->heading, heading);
    gtk_widget_set_visible(self->scroller, count > 0);
    self->next = 0;
}

static void on_activated(CwProblems *self, GtkListBoxRow *row)
{
    self->next = gtk_list_box_row_get_index(row) + 1;
    g_autoptr(GPtrArray) findings = g_ptr_array_ref(self->findings);
    const CwFinding *finding = findings->pdata[self->next - 1];
    if (finding->levels && !(finding->levels & cw_level_bit(cw_context_get_level(self->context))))
        cw_context_set_level(self->context, g_bit_nth_lsf(finding->levels, -1) + 1);
    cw_canvas_highlight(self->canvas, finding->cells ? (gpointer)finding->cells->data : NULL,
                        finding->cells ? finding->cells->len : 0);
    if (finding->source)
        cw_line_editor_open(self->line_editor, finding->line, finding->column);
}

void cw_problems_show_next(CwProblems *problems)
{
    guint count = MIN(problems->findings->len, MOST_LISTED);
    if (count == 0)
        return;
    GtkListBoxRow *row =
        gtk_list_box_get_row_at_index(problems->list, (int)(problems->next % count));
    gtk_list_box_select_row(problems->list, row);
    on_activated(problems, row);
}

static void on_checked(CwProblems *self, guint cave)
{
    if (cave == cw_context_get_cave_index(self->context))
        refresh(self);
}

static void on_context_changed(CwProblems *self, guint changes)
{
    if (changes & CW_CHANGED_CAVE)
        refresh(self);
}

static void cw_problems_finalize(GObject *object)
{
    g_ptr_array_unref(CW_PROBLEMS(object)->findings);
    G_OBJECT_CLASS(cw_problems_parent_class)->finalize(object);
}

static void cw_problems_class_init(CwProblemsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cw_problems_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "problems");
}

static void cw_problems_init(CwProblems *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    self->heading = cw_container_add(self, cw_label_new("", "heading"));
    self->list = GTK_LIST_BOX(gtk_list_box_new());
    cw_widget_set_accessible_name(GTK_WIDGET(self->list), _("Problems"));
    self->scroller = cw_container_add(self, cw_scroller_new(GTK_WIDGET(self->list)));
    g_object_set(self->scroller, "vexpand", FALSE, "propagate-natural-height", TRUE,
                 "max-content-height", LIST_HEIGHT, NULL);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_activated), self);
}

GtkWidget *cw_problems_new(CwCanvas *canvas, CwChecker *checker)
{
    CwProblems *self = g_object_new(CW_TYPE_PROBLEMS, NULL);
    self->canvas = canvas;
    self->context = cw_canvas_get_context(canvas);
    self->checker = checker;
    self->line_editor = cw_line_editor_new(GTK_WIDGET(self), self->context);
    /* An edit of any cave moves the lines that follow it. */
    g_signal_connect_object(cw_context_get_document(self->context), "changed", G_CALLBACK(refresh),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_object(checker, "checked", G_CALLBACK(on_checked), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->context, "changed", G_CALLBACK(on_context_changed), self,
                            G_CONNECT_SWAPPED);
    refresh(self);
    return GTK_WIDGET(self);
}
