#include "editor/inspector/inspector.h"

#include "editor/inspector/row.h"
#include "editor/model/index-list.h"
#include "editor/widgets/helpers.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/search.h"

#include <glib/gi18n-lib.h>

typedef struct {
    GtkWidget *expander;
    GtkWidget *count; /* of the values that are not the default */
    GtkWidget *rows;
    gboolean open; /* by the user's wish; a search opens all */
} Section;

struct _CwInspector {
    GtkBox parent;
    CwSubject subject;
    CwChecker *checker;
    const CwAttribute *attributes;
    guint n_attributes;
    CwRow **rows; /* for each attribute; NULL until it is needed */
    gboolean *matches;
    gboolean present[CW_N_ELEMENTS];
    gboolean refreshing;

    GtkWidget *search;
    GtkWidget *banner;
    GtkWidget *pinned; /* holds the name, which is always in view */
    GtkWidget *nothing_found;
    Section sections[CW_N_TOPICS];
};

G_DEFINE_FINAL_TYPE(CwInspector, cw_inspector, GTK_TYPE_BOX)

/* What a section offers besides its attributes: an action, or one of the application's menus. */
static const struct {
    CwAttributeTopic topic;
    const char *label;
    const char *action;
    const char *menu;
} commands[] = {
    {CW_TOPIC_GOAL, N_("Fit to My Run"), "play.fit"},
    {CW_TOPIC_SIZE, N_("Shrink to Fit"), "win.shrink"},
    {CW_TOPIC_COLOURS, N_("Random Colours…"), .menu = "random-colours"},
    {CW_TOPIC_TIMING, N_("Engine Preset…"), .menu = "engines"},
    {CW_TOPIC_FILL, N_("Reroll"), "win.reroll"},
};

static gboolean is_searching(CwInspector *self)
{
    return gtk_entry_get_text_length(GTK_ENTRY(self->search)) > 0;
}

/* Until the checker has seen the caves, what was present before stays so. */
static void find_present_elements(CwInspector *self)
{
    const GArray *selected = cw_context_get_selected_caves(self->subject.context);
    gboolean first = TRUE;
    for (guint n = 0; n < selected->len; n++) {
        const gboolean *present = cw_checker_get_elements(self->checker, cw_index_at(selected, n));
        for (CwElement element = 0; present && element < CW_N_ELEMENTS; element++)
            self->present[element] = present[element] || (!first && self->present[element]);
        first &= !present;
    }
}

static gboolean applies(CwInspector *self, const CwAttribute *attribute)
{
    if (self->subject.scope == CW_SCOPE_PACK)
        return TRUE;
    const CwPack *pack = cw_context_get_pack(self->subject.context);
    const GArray *selected = cw_context_get_selected_caves(self->subject.context);
    int level = cw_context_get_level(self->subject.context);
    for (guint n = 0; n < selected->len; n++) {
        const CwCave *cave = cw_pack_get_cave(pack, cw_index_at(selected, n));
        if (cw_attribute_applies(attribute, cw_cave_get_settings(cave, level), self->present))
            return TRUE;
    }
    return FALSE;
}

static GtkWidget *find_box(CwInspector *self, guint index)
{
    gboolean pinned = self->subject.scope == CW_SCOPE_PACK ||
                      &self->attributes[index] == cw_cave_attribute("name");
    return pinned ? self->pinned : self->sections[self->attributes[index].topic].rows;
}

static void build_row(CwInspector *self, guint index)
{
    GtkWidget *box = find_box(self, index);
    int position = 0;
    for (guint i = 0; i < index; i++)
        position += self->rows[i] && gtk_widget_get_parent(GTK_WIDGET(self->rows[i])) == box;
    self->rows[index] = cw_row_new(self->subject, &self->attributes[index]);
    gtk_container_add(GTK_CONTAINER(box), GTK_WIDGET(self->rows[index]));
    gtk_box_reorder_child(GTK_BOX(box), GTK_WIDGET(self->rows[index]), position);
}

/* A search also finds what does not apply, but leaves it disabled. Returns whether it is listed. */
static gboolean refresh_row(CwInspector *self, guint index, gboolean in_view)
{
    gboolean enabled = applies(self, &self->attributes[index]);
    gboolean listed = is_searching(self) ? self->matches[index] : enabled;
    if (listed && in_view && !self->rows[index])
        build_row(self, index);
    if (self->rows[index] && in_view) {
        gtk_widget_set_visible(GTK_WIDGET(self->rows[index]), listed);
        gtk_widget_set_sensitive(GTK_WIDGET(self->rows[index]), enabled);
        if (listed)
            cw_row_refresh(self->rows[index]);
    }
    return listed;
}

static void refresh_banner(CwInspector *self)
{
    guint count = cw_context_get_selected_caves(self->subject.context)->len;
    gboolean several = self->subject.scope == CW_SCOPE_CAVES && count > 1;
    g_autofree char *text =
        g_strdup_printf(ngettext("Changes go to %u cave", "Changes go to %u caves", count), count);
    cw_label_update(self->banner, text);
    gtk_widget_set_visible(self->banner, several);
}

static void refresh_section(CwInspector *self, const Section *section, guint listed, guint changed)
{
    g_autofree char *count = g_strdup_printf("%u", changed);
    cw_label_update(section->count, count);
    gtk_widget_set_visible(section->count, changed > 0);
    gtk_widget_set_visible(section->expander, listed > 0);
    gboolean expanded = section->open || is_searching(self);
    gtk_expander_set_expanded(GTK_EXPANDER(section->expander), expanded);
    gtk_widget_set_visible(section->rows, expanded && listed > 0);
}

static void refresh(CwInspector *self)
{
    if (self->refreshing || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    self->refreshing = TRUE;
    find_present_elements(self);
    refresh_banner(self);

    guint listed[CW_N_TOPICS] = {};
    guint changed[CW_N_TOPICS] = {};
    gboolean any = FALSE;
    for (guint i = 0; i < self->n_attributes; i++) {
        CwAttributeTopic topic = self->attributes[i].topic;
        gboolean pinned = find_box(self, i) == self->pinned;
        if (!refresh_row(self, i, pinned || is_searching(self) || self->sections[topic].open))
            continue;
        any = TRUE;
        listed[topic] += !pinned;
        changed[topic] += !pinned && cw_subject_has_changed(self->subject, &self->attributes[i]);
    }
    for (CwAttributeTopic topic = 0; topic < CW_N_TOPICS && self->sections[topic].rows; topic++)
        refresh_section(self, &self->sections[topic], listed[topic], changed[topic]);
    gtk_widget_set_visible(self->nothing_found, !any);
    self->refreshing = FALSE;
}

static void on_search_changed(CwInspector *self)
{
    const char *query = gtk_entry_get_text(GTK_ENTRY(self->search));
    for (guint i = 0; i < self->n_attributes; i++) {
        const CwAttribute *attribute = &self->attributes[i];
        g_autofree char *words =
            g_strjoin(" ", _(attribute->label), cw_attribute_topic_get_label(attribute->topic),
                      attribute->key, NULL);
        self->matches[i] = cw_text_matches(words, query);
    }
    refresh(self);
}

static gboolean focus_row(CwRow *row)
{
    return row && gtk_widget_is_visible(GTK_WIDGET(row)) &&
           gtk_widget_child_focus(GTK_WIDGET(row), GTK_DIR_TAB_FORWARD);
}

static void on_search_activated(CwInspector *self)
{
    on_search_changed(self);
    for (guint i = 0; i < self->n_attributes && !focus_row(self->rows[i]); i++)
        continue;
}

static void on_expanded(CwInspector *self, GParamSpec *, GtkExpander *expander)
{
    if (self->refreshing)
        return;
    for (CwAttributeTopic topic = 0; topic < CW_N_TOPICS && !is_searching(self); topic++)
        if (self->sections[topic].expander == GTK_WIDGET(expander))
            self->sections[topic].open = gtk_expander_get_expanded(expander);
    refresh(self);
}

static void on_menu_clicked(GtkWidget *button, const char *menu)
{
    cw_widget_pop_up_menu(button, menu, NULL);
}

static void add_commands(CwAttributeTopic topic, GtkWidget *box)
{
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (commands[i].topic != topic)
            continue;
        GtkWidget *button =
            cw_container_add(box, cw_command_button_new(_(commands[i].label), commands[i].action));
        if (commands[i].menu)
            g_signal_connect(button, "clicked", G_CALLBACK(on_menu_clicked),
                             (gpointer)commands[i].menu);
    }
}

static void add_section(CwInspector *self, GtkWidget *list, CwAttributeTopic topic)
{
    Section *section = &self->sections[topic];
    GtkWidget *title = cw_box_new(GTK_ORIENTATION_HORIZONTAL, 6, "title");
    cw_container_add(title, gtk_label_new(cw_attribute_topic_get_label(topic)));
    section->count = cw_container_add(title, gtk_label_new(NULL));
    gtk_widget_set_valign(section->count, GTK_ALIGN_CENTER);
    cw_widget_set_class(section->count, "count", TRUE);

    section->expander =
        cw_container_add(list, g_object_new(GTK_TYPE_EXPANDER, "label-widget", title, NULL));
    cw_widget_set_accessible_name(section->expander, cw_attribute_topic_get_label(topic));
    /* The rows follow the expander: inside, they would get the height of their narrowest form. */
    section->rows = cw_container_add(list, cw_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL));
    section->open = topic == CW_TOPIC_GOAL;
    add_commands(topic, section->rows);
    g_signal_connect_swapped(section->expander, "notify::expanded", G_CALLBACK(on_expanded), self);
}

static void on_context_changed(CwInspector *self, guint changes)
{
    if (changes & (CW_CHANGED_CAVE | CW_CHANGED_LEVEL | CW_CHANGED_SELECTED_CAVES))
        refresh(self);
}

static void on_checked(CwInspector *self, guint cave)
{
    if (cave == cw_context_get_cave_index(self->subject.context))
        refresh(self);
}

void cw_inspector_focus_attribute(CwInspector *inspector, const CwAttribute *attribute)
{
    guint index = attribute - inspector->attributes;
    gtk_entry_set_text(GTK_ENTRY(inspector->search), "");
    inspector->sections[attribute->topic].open |= find_box(inspector, index) != inspector->pinned;
    refresh(inspector);
    focus_row(inspector->rows[index]);
}

void cw_inspector_start_search(CwInspector *inspector)
{
    gtk_widget_grab_focus(inspector->search);
}

static void cw_inspector_finalize(GObject *object)
{
    g_free(CW_INSPECTOR(object)->rows);
    g_free(CW_INSPECTOR(object)->matches);
    G_OBJECT_CLASS(cw_inspector_parent_class)->finalize(object);
}

static void cw_inspector_class_init(CwInspectorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cw_inspector_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "inspector");
}

static void cw_inspector_init(CwInspector *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    self->search = cw_container_add(self, cw_search_entry_new(_("Find a setting")));
    self->banner = cw_container_add(self, cw_label_new("", "banner"));
    g_signal_connect_swapped(self->search, "search-changed", G_CALLBACK(on_search_changed), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(on_search_activated), self);
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
}

GtkWidget *cw_inspector_new(CwSubject subject, CwChecker *checker)
{
    CwInspector *self = g_object_new(CW_TYPE_INSPECTOR, NULL);
    self->subject = subject;
    self->checker = checker;
    self->attributes = cw_subject_list_attributes(subject, &self->n_attributes);
    self->rows = g_new0(CwRow *, self->n_attributes);
    self->matches = g_new0(gboolean, self->n_attributes);

    GtkWidget *list = cw_box_new(GTK_ORIENTATION_VERTICAL, 0, "form");
    cw_container_add(self, cw_scroller_new(list));
    self->pinned = cw_container_add(list, cw_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL));
    self->nothing_found =
        cw_container_add(list, cw_paragraph_new(_("No setting has that name."), "empty"));
    /* The names and dates of the first topic matter least, so they come last. */
    for (int i = 1; subject.scope == CW_SCOPE_CAVES && i <= CW_N_TOPICS; i++)
        add_section(self, list, (CW_TOPIC_ABOUT + i) % CW_N_TOPICS);

    g_signal_connect_object(cw_context_get_document(subject.context), "changed",
                            G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(subject.context, "changed", G_CALLBACK(on_context_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(checker, "checked", G_CALLBACK(on_checked), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
