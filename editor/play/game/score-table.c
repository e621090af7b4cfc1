#include "editor/play/game/score-table.h"

#include "editor/play/game/high-scores.h"
#include "editor/play/look/style.h"
#include "editor/widgets/helpers.h"

#include <glib/gi18n-lib.h>

#define ENTRY_KEY "cw-entry"

enum { NAME_CHARS = 16, LONGEST_NAME = 40 };

struct _CwScoreTable {
    GtkGrid parent;
    char *path;
    GPtrArray *entries;  /* CwHighScore; NULL if the file cannot be read */
    GHashTable *new_ids; /* of the entries that can still be renamed */
    GError *error;       /* of the last attempt to save */
    gboolean renaming;
};

G_DEFINE_FINAL_TYPE(CwScoreTable, cw_score_table, GTK_TYPE_GRID)

static void save(CwScoreTable *self, const CwHighScore *entry)
{
    g_clear_error(&self->error);
    cw_high_scores_enter(self->path, entry, &self->error);
}

static void on_name_changed(CwScoreTable *self, GtkEntry *field)
{
    CwHighScore renamed = *(CwHighScore *)g_object_get_data(G_OBJECT(field), ENTRY_KEY);
    g_autofree char *name = g_strdup(gtk_entry_get_text(field));
    renamed.name = name;
    save(self, &renamed);
}

static GtkWidget *new_name_field(CwScoreTable *self, CwHighScore *entry)
{
    GtkWidget *field = g_object_new(GTK_TYPE_ENTRY, "max-length", LONGEST_NAME, "text", entry->name,
                                    "width-chars", NAME_CHARS, NULL);
    cw_widget_set_accessible_name(field, _("Your name"));
    g_object_set_data(G_OBJECT(field), ENTRY_KEY, entry);
    g_signal_connect_swapped(field, "changed", G_CALLBACK(on_name_changed), self);
    g_signal_connect_swapped(field, "activate", G_CALLBACK(cw_score_table_settle), self);
    return field;
}

static GtkWidget *new_cell(const char *text, double alignment, const char *classes)
{
    return cw_play_style(g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", alignment, NULL),
                         classes);
}

static void add_row(CwScoreTable *self, guint place, CwHighScore *entry)
{
    g_autofree char *number = g_strdup_printf("%u", place);
    g_autofree char *score = entry ? g_strdup_printf("%06" G_GINT64_FORMAT, entry->score) : NULL;
    gboolean is_new = entry && g_hash_table_contains(self->new_ids, entry->id);
    GtkWidget *name = is_new ? new_name_field(self, entry)
                             : new_cell(entry ? entry->name : "·", 0, entry ? "" : "faint");
    if (!is_new) {
        g_object_set(name, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", NAME_CHARS,
                     "max-width-chars", NAME_CHARS, "vexpand", TRUE, NULL);
    }
    gtk_grid_attach(GTK_GRID(self), new_cell(number, 1, "faint"), 0, (int)place, 1, 1);
    gtk_grid_attach(GTK_GRID(self), name, 1, (int)place, 1, 1);
    gtk_grid_attach(GTK_GRID(self), new_cell(score, 1, is_new ? "number chosen" : "number"), 2,
                    (int)place, 1, 1);
    if (is_new && !self->renaming) {
        self->renaming = TRUE;
        gtk_widget_show(name);
        gtk_widget_grab_focus(name);
    }
}

static void fill(CwScoreTable *self)
{
    g_autoptr(GError) error = NULL;
    cw_container_clear(self);
    g_clear_pointer(&self->entries, g_ptr_array_unref);
    self->entries = cw_high_scores_load(self->path, &error);
    self->renaming = FALSE;

    gtk_grid_attach(GTK_GRID(self), new_cell(_("High scores"), 0.5, "heading"), 0, 0, 3, 1);
    for (guint i = 0; i < CW_N_HIGH_SCORES; i++)
        add_row(self, i + 1,
                self->entries && i < self->entries->len ? self->entries->pdata[i] : NULL);
    if (error || self->error) {
        GtkWidget *complaint = new_cell((error ? error : self->error)->message, 0, "faint");
        g_object_set(complaint, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars",
                     2 * NAME_CHARS, NULL);
        gtk_grid_attach(GTK_GRID(self), complaint, 0, CW_N_HIGH_SCORES + 1, 3, 1);
    }
    gtk_widget_show_all(GTK_WIDGET(self));
}

GtkWidget *cw_score_table_new(const char *path)
{
    CwScoreTable *self = g_object_new(CW_TYPE_SCORE_TABLE, "column-spacing", 14, "row-spacing", 4,
                                      "vexpand", FALSE, NULL);
    self->path = g_strdup(path);
    fill(self);
    return cw_play_style(self, "card");
}

void cw_score_table_enter(CwScoreTable *table, const char *name, gint64 score)
{
    g_autofree char *copy = g_strdup(name);
    CwHighScore entry = {copy, score, g_uuid_string_random()};
    g_hash_table_add(table->new_ids, entry.id);
    save(table, &entry);
    fill(table);
}

gboolean cw_score_table_settle(CwScoreTable *table)
{
    gboolean was_renaming = table->renaming;
    g_hash_table_remove_all(table->new_ids);
    if (was_renaming)
        fill(table);
    return was_renaming;
}

static void cw_score_table_finalize(GObject *object)
{
    CwScoreTable *self = CW_SCORE_TABLE(object);
    g_free(self->path);
    g_clear_pointer(&self->entries, g_ptr_array_unref);
    g_hash_table_unref(self->new_ids);
    g_clear_error(&self->error);
    G_OBJECT_CLASS(cw_score_table_parent_class)->finalize(object);
}

static void cw_score_table_class_init(CwScoreTableClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cw_score_table_finalize;
}

static void cw_score_table_init(CwScoreTable *self)
{
    self->new_ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}
