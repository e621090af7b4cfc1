#include "editor/widgets/chooser.h"

#include "editor/widgets/helpers.h"
#include "editor/widgets/item-image.h"
#include "editor/widgets/search.h"

#include <glib/gi18n-lib.h>

/* What the first game had, which most caves are still made of. */
static const CwItem classics[] = {
    CW_ELEMENT_SPACE,      CW_ELEMENT_DIRT,         CW_ELEMENT_BOULDER,        CW_ELEMENT_DIAMOND,
    CW_ELEMENT_WALL,       CW_ELEMENT_STEEL,        CW_ELEMENT_INBOX,          CW_ELEMENT_OUTBOX,
    CW_ELEMENT_MAGIC_WALL, CW_ELEMENT_FIREFLY_LEFT, CW_ELEMENT_BUTTERFLY_DOWN, CW_ELEMENT_AMOEBA,
};

typedef struct {
    GtkWidget *heading;
    GtkWidget *tiles;
} Section;

struct _CwChooser {
    GtkBox parent;
    CwContext *context;
    CwChooserPurpose purpose;
    CwTileFunc choose;
    gpointer data;
    CwItem in_hand[CW_N_HANDS];

    GtkWidget *search;
    GtkWidget *list;
    GtkWidget *nothing_found;
    GArray *sections; /* Section; the classics come first */
    CwElementGroup next_group;
    guint builder; /* adds the groups one by one, once the window is up */
    CwTile *best_match;
};

G_DEFINE_FINAL_TYPE(CwChooser, cw_chooser, GTK_TYPE_BOX)

/* The arrow keys go on from one section into the next. */
static gboolean on_keynav_failed(CwChooser *self, GtkDirectionType direction, GtkWidget *tiles)
{
    int step = direction == GTK_DIR_DOWN || direction == GTK_DIR_RIGHT ? 1 : -1;
    int count = (int)self->sections->len;
    int index = 0;
    while (g_array_index(self->sections, Section, index).tiles != tiles)
        index++;
    for (index += step; index >= 0 && index < count; index += step)
        if (gtk_widget_child_focus(g_array_index(self->sections, Section, index).tiles,
                                   step > 0 ? GTK_DIR_DOWN : GTK_DIR_UP))
            break;
    return TRUE;
}

static void add_section(CwChooser *self, const char *title, const CwItem *items, guint count)
{
    Section section = {
        cw_container_add(self->list, cw_label_new(title, "heading")),
        cw_container_add(self->list, cw_tile_box_new(self->choose, self->data)),
    };
    for (guint i = 0; i < count; i++)
        cw_container_add(section.tiles, cw_tile_new(self->context, items[i], CW_TILE_NAMED));
    cw_tile_box_mark(section.tiles, self->in_hand);
    cw_widget_set_accessible_name(section.tiles, title);
    g_signal_connect_swapped(section.tiles, "keynav-failed", G_CALLBACK(on_keynav_failed), self);
    g_array_append_val(self->sections, section);
}

/* Props are painted, and hidden elements are values, so either takes the last place. */
static gboolean add_next_group(CwChooser *self)
{
    CwElementGroup group = self->next_group;
    if (group == CW_N_GROUPS)
        return FALSE;
    self->next_group++;
    gboolean props = group == CW_GROUP_HIDDEN && self->purpose == CW_CHOOSE_TO_PAINT;
    CwItem items[CW_N_ELEMENTS];
    guint count = 0;
    for (CwPropKind kind = 0; props && kind < CW_N_PROP_KINDS; kind++)
        items[count++] = cw_item_from_prop(kind);
    for (CwElement element = 0; !props && element < CW_N_ELEMENTS; element++)
        if (cw_elements[element].group == group)
            items[count++] = element;
    add_section(self, props ? _("Props") : cw_element_group_get_label(group), items, count);
    return TRUE;
}

static gboolean build(gpointer data)
{
    CwChooser *self = data;
    if (add_next_group(self))
        return G_SOURCE_CONTINUE;
    self->builder = 0;
    return G_SOURCE_REMOVE;
}

/* Of all that match "boulder", the boulder itself has the shortest name. */
static void consider_match(CwChooser *self, CwTile *tile)
{
    if (!self->best_match || strlen(cw_item_get_label(cw_tile_get_item(tile))) <
                                 strlen(cw_item_get_label(cw_tile_get_item(self->best_match))))
        self->best_match = tile;
}

static void filter_section(CwChooser *self, const Section *section, const char *query)
{
    gboolean any = FALSE;
    g_autoptr(GList) tiles = gtk_container_get_children(GTK_CONTAINER(section->tiles));
    for (GList *link = tiles; link; link = link->next) {
        gboolean matches = !*query || cw_tile_matches(link->data, query);
        gtk_widget_set_visible(link->data, matches);
        if (matches && *query)
            consider_match(self, link->data);
        any |= matches;
    }
    gtk_widget_set_visible(section->heading, any);
    gtk_widget_set_visible(section->tiles, any);
}

static void on_search_changed(CwChooser *self)
{
    const char *query = gtk_entry_get_text(GTK_ENTRY(self->search));
    while (add_next_group(self))
        continue;
    if (self->best_match)
        cw_widget_set_class(GTK_WIDGET(self->best_match), "best-match", FALSE);
    self->best_match = NULL;
    for (guint i = 0; i < self->sections->len; i++)
        filter_section(self, &g_array_index(self->sections, Section, i), query);
    if (self->best_match)
        cw_widget_set_class(GTK_WIDGET(self->best_match), "best-match", TRUE);
    gtk_widget_set_visible(self->nothing_found, *query && !self->best_match);
}

static void on_search_activated(CwChooser *self)
{
    if (!self->best_match)
        return;
    CwItem item = cw_tile_get_item(self->best_match);
    gtk_entry_set_text(GTK_ENTRY(self->search), "");
    self->choose(self->data, item, CW_HAND_DRAWING);
}

void cw_chooser_mark(CwChooser *chooser, const CwItem in_hand[CW_N_HANDS])
{
    memcpy(chooser->in_hand, in_hand, sizeof chooser->in_hand);
    for (guint i = 0; i < chooser->sections->len; i++)
        cw_tile_box_mark(g_array_index(chooser->sections, Section, i).tiles, in_hand);
}

void cw_chooser_start_search(CwChooser *chooser)
{
    gtk_entry_set_text(GTK_ENTRY(chooser->search), "");
    gtk_widget_grab_focus(chooser->search);
}

static void cw_chooser_dispose(GObject *object)
{
    g_clear_handle_id(&CW_CHOOSER(object)->builder, g_source_remove);
    G_OBJECT_CLASS(cw_chooser_parent_class)->dispose(object);
}

static void cw_chooser_finalize(GObject *object)
{
    g_array_unref(CW_CHOOSER(object)->sections);
    G_OBJECT_CLASS(cw_chooser_parent_class)->finalize(object);
}

static void cw_chooser_class_init(CwChooserClass *class)
{
    G_OBJECT_CLASS(class)->dispose = cw_chooser_dispose;
    G_OBJECT_CLASS(class)->finalize = cw_chooser_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "chooser");
}

static void cw_chooser_init(CwChooser *self)
{
    self->sections = g_array_new(FALSE, FALSE, sizeof(Section));
    self->search = cw_container_add(self, cw_search_entry_new(_("Find an element")));
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(on_search_changed), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(on_search_activated), self);

    self->list = cw_box_new(GTK_ORIENTATION_VERTICAL, 0, "sections");
    cw_container_add(self, cw_scroller_new(self->list));
    self->nothing_found =
        cw_container_add(self->list, cw_paragraph_new(_("No element has that name."), "empty"));
    gtk_widget_hide(self->nothing_found);
}

GtkWidget *cw_chooser_new(CwContext *context, CwChooserPurpose purpose, CwTileFunc choose,
                          gpointer data)
{
    CwChooser *self = g_object_new(CW_TYPE_CHOOSER, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    self->context = context;
    self->purpose = purpose;
    self->choose = choose;
    self->data = data;
    add_section(self, _("Classic"), classics, G_N_ELEMENTS(classics));
    add_next_group(self);
    self->builder = g_idle_add_full(G_PRIORITY_LOW, build, self, NULL);
    cw_item_picture_watch(context, self->list);
    return GTK_WIDGET(self);
}
