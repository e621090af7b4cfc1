#include "editor/app/manual.h"

#include "editor/app/markdown.h"
#include "editor/widgets/helpers.h"

#define FOLDER CW_RESOURCES "/docs/"

struct _CwManual {
    GtkWindow parent;
    GtkListBox *contents; /* each row is named after its file */
    GtkScrolledWindow *scroller;
    GtkWidget *page;
    char *anchor; /* the heading to scroll to, once the page is laid out */
};

G_DEFINE_FINAL_TYPE(CwManual, cw_manual, GTK_TYPE_WINDOW)

/* These lead the contents; the other pages follow by name. */
static const char *const first_pages[] = {"first-cave.md", "editor.md", "painting.md",
                                          "playtesting.md"};

static const char *get_text(const char *name)
{
    g_autofree char *path = g_strconcat(FOLDER, name, NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    /* Resources that are not compressed end in a NUL, and last as long as the program. */
    return g_bytes_get_data(bytes, NULL);
}

static GtkWidget *find_named(gpointer container, const char *name)
{
    g_autoptr(GList) children = gtk_container_get_children(container);
    for (GList *link = children; link; link = link->next)
        if (g_str_equal(gtk_widget_get_name(link->data), name))
            return link->data;
    return NULL;
}

static void scroll_to_anchor(CwManual *self)
{
    g_autofree char *anchor = g_steal_pointer(&self->anchor);
    if (!anchor)
        return;
    GtkWidget *heading = find_named(self->page, anchor);
    int y = 0;
    if (heading)
        gtk_widget_translate_coordinates(heading, self->page, 0, 0, NULL, &y);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), y);
}

gboolean cw_manual_go_to(CwManual *manual, const char *link)
{
    g_auto(GStrv) parts = g_strsplit(link, "#", 2);
    if (!parts[0] || g_uri_peek_scheme(link))
        return FALSE;
    GtkWidget *row = find_named(manual->contents, parts[0]);
    if (row)
        gtk_list_box_select_row(manual->contents, GTK_LIST_BOX_ROW(row));
    g_free(manual->anchor);
    manual->anchor = g_strdup(parts[1] ? parts[1] : "");
    gtk_widget_queue_resize(manual->page);
    return TRUE;
}

static void on_page_chosen(CwManual *self, GtkWidget *row)
{
    if (!row || gtk_widget_in_destruction(GTK_WIDGET(self)))
        return;
    cw_container_clear(self->page);
    cw_markdown_render(self->page, get_text(gtk_widget_get_name(row)), FOLDER);
    g_autoptr(GPtrArray) widgets = cw_widget_list_all(self->page);
    for (guint i = 0; i < widgets->len; i++)
        if (GTK_IS_LABEL(widgets->pdata[i]))
            g_signal_connect_swapped(widgets->pdata[i], "activate-link",
                                     G_CALLBACK(cw_manual_go_to), self);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static int rank(const char *name)
{
    int place = 0;
    while (place < (int)G_N_ELEMENTS(first_pages) && !g_str_equal(name, first_pages[place]))
        place++;
    return place;
}

static int in_reading_order(const void *a, const void *b)
{
    const char *first = *(const char *const *)a;
    const char *second = *(const char *const *)b;
    return rank(first) != rank(second) ? rank(first) - rank(second) : strcmp(first, second);
}

/* A page's title is its first line. */
static void list_page(CwManual *self, const char *name)
{
    const char *text = get_text(name);
    text += strspn(text, "# ");
    g_autofree char *line = g_strndup(text, strcspn(text, "\n"));
    g_autoptr(GString) title = g_string_new(line);
    g_string_replace(title, "`", "", 0);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "name", name, NULL);
    cw_container_add(cw_container_add(self->contents, row), cw_paragraph_new(title->str, NULL));
}

static gboolean key_press(GtkWidget *widget, GdkEventKey *event)
{
    if (event->keyval != GDK_KEY_Escape)
        return GTK_WIDGET_CLASS(cw_manual_parent_class)->key_press_event(widget, event);
    gtk_window_close(GTK_WINDOW(widget));
    return GDK_EVENT_STOP;
}

static void cw_manual_finalize(GObject *object)
{
    g_free(CW_MANUAL(object)->anchor);
    G_OBJECT_CLASS(cw_manual_parent_class)->finalize(object);
}

static void cw_manual_class_init(CwManualClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cw_manual_finalize;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->key_press_event = key_press;
    gtk_widget_class_set_template_from_resource(widget_class, CW_RESOURCES "/ui/manual.ui");
    gtk_widget_class_bind_template_child(widget_class, CwManual, contents);
    gtk_widget_class_bind_template_child(widget_class, CwManual, scroller);
    gtk_widget_class_bind_template_child(widget_class, CwManual, page);
}

static void cw_manual_init(CwManual *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_auto(GStrv) names =
        g_resources_enumerate_children(FOLDER, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    qsort(names, g_strv_length(names), sizeof *names, in_reading_order);
    for (char **name = names; *name; name++)
        if (g_str_has_suffix(*name, ".md"))
            list_page(self, *name);
    g_signal_connect_swapped(self->contents, "row-selected", G_CALLBACK(on_page_chosen), self);
    g_signal_connect_object(self->page, "size-allocate", G_CALLBACK(scroll_to_anchor), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    gtk_list_box_select_row(self->contents, gtk_list_box_get_row_at_index(self->contents, 0));
}

GtkWidget *cw_manual_new(void)
{
    return g_object_new(CW_TYPE_MANUAL, NULL);
}
