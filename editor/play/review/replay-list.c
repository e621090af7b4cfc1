#include "editor/play/look/style.h"
#include "editor/play/look/widgets.h"
#include "editor/play/look/words.h"
#include "editor/play/replays/commands.h"
#include "editor/play/review/panels.h"
#include "editor/widgets/file-dialog.h"
#include "editor/widgets/helpers.h"

#include <glib/gi18n-lib.h>

struct _CwReplayList {
    GtkBox parent;
    CwContext *context;
    CwChecker *checker;
    CwPlaytest *playtest;
    CwTraces *traces;

    GtkListBox *rows;
    GtkWidget *buttons;
    GtkWidget *rename_popover;
    GtkEntry *name_entry;
};

G_DEFINE_FINAL_TYPE(CwReplayList, cw_replay_list, GTK_TYPE_BOX)

static int find_selected(CwReplayList *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->rows);
    int index = row ? gtk_list_box_row_get_index(row) : -1;
    return index < (int)cw_context_get_cave(self->context)->replays->len ? index : -1;
}

static const CwReplay *get_selected(CwReplayList *self)
{
    int index = find_selected(self);
    return index < 0 ? NULL : cw_context_get_cave(self->context)->replays->pdata[index];
}

static const CwReplayResult *find_result(const CwCaveResult *verdict, const GPtrArray *replays,
                                         guint index)
{
    /* A verdict from before the latest edit will do, unless that changed the list. */
    if (!verdict || verdict->replays->len != replays->len)
        return NULL;
    return &g_array_index(verdict->replays, CwReplayResult, index);
}

static void update(CwReplayList *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    const GPtrArray *replays = cw_context_get_cave(self->context)->replays;
    const CwCaveResult *verdict =
        cw_checker_get_latest(self->checker, cw_context_get_cave_index(self->context));
    GtkListBoxRow *row;
    while ((row = gtk_list_box_get_row_at_index(self->rows, (int)replays->len)))
        gtk_widget_destroy(GTK_WIDGET(row));
    for (guint i = 0; i < replays->len; i++) {
        if (!gtk_list_box_get_row_at_index(self->rows, (int)i))
            gtk_container_add(GTK_CONTAINER(self->rows), cw_replay_row_new());
        cw_replay_row_show(GTK_WIDGET(gtk_list_box_get_row_at_index(self->rows, (int)i)),
                           cw_context_get_cave(self->context), replays->pdata[i],
                           find_result(verdict, replays, i));
    }
}

static void on_row_selected(CwReplayList *self)
{
    const CwReplay *replay = get_selected(self);
    gtk_widget_set_sensitive(self->buttons, replay != NULL);
    if (replay)
        cw_context_set_level(self->context, replay->level);
    cw_traces_pick(self->traces, replay);
}

static void on_context_changed(CwReplayList *self, guint changes)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    const CwReplay *selected = get_selected(self);
    if ((changes & CW_CHANGED_CAVE) ||
        (selected && selected->level != cw_context_get_level(self->context)))
        gtk_list_box_unselect_all(self->rows);
    else if (selected && (changes & CW_CHANGED_CONTENT))
        cw_traces_pick(self->traces, selected);
    if (changes & CW_CHANGED_CONTENT)
        update(self);
}

static void on_checked(CwReplayList *self, guint cave)
{
    if (cave == cw_context_get_cave_index(self->context))
        update(self);
}

static void watch(CwReplayList *self)
{
    if (get_selected(self))
        cw_playtest_watch(self->playtest, get_selected(self));
}

static void take_over(CwReplayList *self)
{
    const CwCave *cave = cw_context_get_cave(self->context);
    const CwCourse *breakage = cw_traces_get_breakage(self->traces);
    if (breakage && cw_cave_find_replay(cave, breakage->replay) == find_selected(self)) {
        cw_take_over_course(self->playtest, breakage);
        return;
    }
    watch(self);
    cw_playtest_obey(self->playtest, CW_COMMAND_PAUSE);
}

static void edit_inputs(CwReplayList *self)
{
    take_over(self);
    cw_playtest_obey(self->playtest, CW_COMMAND_EDIT_INPUTS);
}

static void ask_for_name(CwReplayList *self)
{
    const char *comment = get_selected(self)->comment;
    gtk_entry_set_text(self->name_entry, comment ? comment : "");
    gtk_popover_popup(GTK_POPOVER(self->rename_popover));
    gtk_widget_grab_focus(GTK_WIDGET(self->name_entry));
}

static void rename_selected(CwReplayList *self)
{
    const char *name = gtk_entry_get_text(self->name_entry);
    gtk_popover_popdown(GTK_POPOVER(self->rename_popover));
    if (!get_selected(self))
        return;
    g_autoptr(CwReplay) renamed = cw_replay_copy(get_selected(self));
    g_free(renamed->comment);
    renamed->comment = *name ? g_strdup(name) : NULL;
    cw_context_put_replay(self->context, find_selected(self), renamed, _("Rename Replay"));
}

static void export_selected(gpointer data, const char *path)
{
    CwReplayList *self = data;
    g_autofree char *whole = cw_path_complete(path, ".gif");
    if (get_selected(self))
        cw_begin_gif_export(GTK_WINDOW(gtk_widget_get_toplevel(data)), self->context,
                            get_selected(self), whole);
}

static void ask_for_gif_file(CwReplayList *self)
{
    g_autofree char *title = cw_dup_cave_title(cw_context_get_cave(self->context),
                                               cw_context_get_cave_index(self->context));
    GtkFileChooser *dialog =
        cw_file_dialog_new(GTK_WIDGET(self), _("Export as a GIF"), GTK_FILE_CHOOSER_ACTION_SAVE);
    cw_file_dialog_suggest_name(dialog, title, ".gif");
    cw_file_dialog_show(dialog, export_selected, self);
}

static void delete_selected(CwReplayList *self)
{
    int index = find_selected(self);
    gtk_list_box_unselect_all(self->rows);
    cw_context_remove_replay(self->context, index);
}

static GtkWidget *new_buttons(CwReplayList *self)
{
    static const struct {
        const char *icon;
        const char *tooltip;
        void (*action)(CwReplayList *self);
    } actions[] = {
        {"media-playback-start-symbolic", N_("Watch"), watch},
        {"input-gaming-symbolic", N_("Take over"), take_over},
        {"input-keyboard-symbolic", N_("Change inputs frame by frame"), edit_inputs},
        {"document-edit-symbolic", N_("Rename"), ask_for_name},
        {"image-x-generic-symbolic", N_("Export as a GIF"), ask_for_gif_file},
        {"user-trash-symbolic", N_("Delete"), delete_selected},
    };
    GtkWidget *box =
        g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "margin", 4, "sensitive", FALSE, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
        GtkWidget *button = cw_play_icon_button_new(actions[i].icon, _(actions[i].tooltip));
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(actions[i].action), self);
        gtk_container_add(GTK_CONTAINER(box), button);
    }
    return box;
}

static void add_rename_popover(CwReplayList *self)
{
    self->name_entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Name of the replay"),
                                    "margin", 6, "visible", TRUE, NULL);
    self->rename_popover = gtk_popover_new(self->buttons);
    cw_widget_set_accessible_name(GTK_WIDGET(self->name_entry), _("Name of the replay"));
    gtk_container_add(GTK_CONTAINER(self->rename_popover), GTK_WIDGET(self->name_entry));
    g_signal_connect_swapped(self->name_entry, "activate", G_CALLBACK(rename_selected), self);
}

GtkWidget *cw_replay_list_new(CwContext *context, CwChecker *checker, CwPlaytest *playtest,
                              CwTraces *traces)
{
    CwReplayList *self =
        g_object_new(CW_TYPE_REPLAY_LIST, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    self->context = g_object_ref(context);
    self->checker = g_object_ref(checker);
    self->playtest = g_object_ref(playtest);
    self->traces = g_object_ref(traces);

    g_signal_connect_object(context, "changed", G_CALLBACK(on_context_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(checker, "checked", G_CALLBACK(on_checked), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(playtest, "ended", G_CALLBACK(gtk_list_box_unselect_all), self->rows,
                            G_CONNECT_SWAPPED);
    g_signal_connect_swapped(self, "unmap", G_CALLBACK(gtk_list_box_unselect_all), self->rows);
    g_signal_connect_after(self, "map", G_CALLBACK(update), NULL);
    return GTK_WIDGET(self);
}

static void cw_replay_list_finalize(GObject *object)
{
    CwReplayList *self = CW_REPLAY_LIST(object);
    g_object_unref(self->traces);
    g_object_unref(self->playtest);
    g_object_unref(self->checker);
    g_object_unref(self->context);
    G_OBJECT_CLASS(cw_replay_list_parent_class)->finalize(object);
}

static void cw_replay_list_class_init(CwReplayListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cw_replay_list_finalize;
}

static void cw_replay_list_init(CwReplayList *self)
{
    GtkWidget *empty =
        g_object_new(GTK_TYPE_LABEL, "label",
                     _("This cave has no replays yet. Play it, and a win is kept here."), "wrap",
                     TRUE, "justify", GTK_JUSTIFY_CENTER, "margin", 24, "visible", TRUE, NULL);
    self->rows = g_object_new(GTK_TYPE_LIST_BOX, "activate-on-single-click", FALSE, NULL);
    gtk_list_box_set_placeholder(self->rows, cw_play_style(empty, "dim-label"));
    cw_widget_set_accessible_name(GTK_WIDGET(self->rows), _("Replays"));
    g_signal_connect_swapped(self->rows, "row-selected", G_CALLBACK(on_row_selected), self);
    g_signal_connect_swapped(self->rows, "row-activated", G_CALLBACK(watch), self);

    self->buttons = new_buttons(self);
    add_rename_popover(self);
    gtk_container_add(GTK_CONTAINER(self), cw_scroller_new(GTK_WIDGET(self->rows)));
    gtk_container_add(GTK_CONTAINER(self), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_container_add(GTK_CONTAINER(self), self->buttons);
    gtk_widget_show_all(GTK_WIDGET(self));
}
