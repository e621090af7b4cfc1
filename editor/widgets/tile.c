#include "editor/widgets/tile.h"

#include "editor/widgets/helpers.h"
#include "editor/widgets/item-image.h"
#include "editor/widgets/search.h"

enum { NAMED_PICTURE = 32, SMALL_PICTURE = 24, INSET = 3, NAME_TOP = INSET + NAMED_PICTURE + 1 };

struct _CwTile {
    GtkFlowBoxChild parent;
    CwContext *context;
    CwItem item;
    CwTileStyle style;
    PangoLayout *name; /* made when it is first needed */
};

G_DEFINE_FINAL_TYPE(CwTile, cw_tile, GTK_TYPE_FLOW_BOX_CHILD)

static PangoLayout *lay_out_name(CwTile *self, int width)
{
    if (!self->name) {
        self->name =
            gtk_widget_create_pango_layout(GTK_WIDGET(self), cw_item_get_label(self->item));
        pango_layout_set_alignment(self->name, PANGO_ALIGN_CENTER);
        pango_layout_set_wrap(self->name, PANGO_WRAP_WORD_CHAR);
    }
    pango_layout_set_width(self->name, width * PANGO_SCALE);
    return self->name;
}

static GtkSizeRequestMode cw_tile_get_request_mode(GtkWidget *)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A name takes as many lines as it needs: it is often its end that tells two elements apart. */
static void cw_tile_get_height(GtkWidget *widget, int width, int *least, int *natural)
{
    CwTile *self = CW_TILE(widget);
    *least = SMALL_PICTURE + 2 * INSET;
    if (self->style == CW_TILE_NAMED) {
        pango_layout_get_pixel_size(lay_out_name(self, width), NULL, least);
        *least += NAME_TOP + INSET;
    }
    *natural = *least;
}

static gboolean cw_tile_draw(GtkWidget *widget, cairo_t *cr)
{
    CwTile *self = CW_TILE(widget);
    GTK_WIDGET_CLASS(cw_tile_parent_class)->draw(widget, cr);
    int size = self->style == CW_TILE_NAMED ? NAMED_PICTURE : SMALL_PICTURE;
    int width = gtk_widget_get_allocated_width(widget);
    int left = (width - size) / 2;
    cairo_set_source_surface(cr, cw_item_picture_get(self->context, widget, self->item, size), left,
                             INSET);
    cairo_paint(cr);
    if (self->style == CW_TILE_NAMED)
        gtk_render_layout(gtk_widget_get_style_context(widget), cr, 0, NAME_TOP,
                          lay_out_name(self, width));
    return GDK_EVENT_PROPAGATE;
}

static gboolean cw_tile_query_tooltip(GtkWidget *widget, [[maybe_unused]] int x,
                                      [[maybe_unused]] int y, [[maybe_unused]] gboolean keyboard,
                                      GtkTooltip *tooltip)
{
    CwItem item = CW_TILE(widget)->item;
    g_autofree char *text = g_strjoin(
        "\n", cw_item_get_label(item),
        cw_item_is_prop(item) ? _(cw_prop_kinds[cw_item_get_prop(item)].help) : NULL, NULL);
    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
}

static void cw_tile_finalize(GObject *object)
{
    g_clear_object(&CW_TILE(object)->name);
    G_OBJECT_CLASS(cw_tile_parent_class)->finalize(object);
}

static void cw_tile_class_init(CwTileClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cw_tile_finalize;
    GTK_WIDGET_CLASS(class)->get_request_mode = cw_tile_get_request_mode;
    GTK_WIDGET_CLASS(class)->get_preferred_height_for_width = cw_tile_get_height;
    GTK_WIDGET_CLASS(class)->draw = cw_tile_draw;
    GTK_WIDGET_CLASS(class)->query_tooltip = cw_tile_query_tooltip;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "tile");
}

static void cw_tile_init(CwTile *self)
{
    gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
}

GtkWidget *cw_tile_new(CwContext *context, CwItem item, CwTileStyle style)
{
    CwTile *self = g_object_new(CW_TYPE_TILE, NULL);
    self->context = context;
    self->style = style;
    cw_tile_set_item(self, item);
    cw_widget_set_class(GTK_WIDGET(self), "named", style == CW_TILE_NAMED);
    return GTK_WIDGET(self);
}

CwItem cw_tile_get_item(CwTile *tile)
{
    return tile->item;
}

void cw_tile_set_item(CwTile *tile, CwItem item)
{
    tile->item = item;
    g_clear_object(&tile->name);
    cw_widget_set_accessible_name(GTK_WIDGET(tile), cw_item_get_label(item));
    gtk_widget_queue_draw(GTK_WIDGET(tile));
}

gboolean cw_tile_matches(CwTile *tile, const char *query)
{
    return cw_text_matches(cw_item_get_label(tile->item), query) ||
           cw_text_matches(cw_item_get_name(tile->item), query);
}

typedef struct {
    CwTileFunc choose;
    gpointer data;
} Listener;

static void on_activated(GtkFlowBox *, CwTile *tile, Listener *listener)
{
    listener->choose(listener->data, tile->item, CW_HAND_DRAWING);
}

/* The press is handled here, so that the focus stays with the canvas. */
static gboolean on_pressed(GtkFlowBox *box, const GdkEventButton *event, Listener *listener)
{
    GtkFlowBoxChild *child = gtk_flow_box_get_child_at_pos(box, (int)event->x, (int)event->y);
    if (child && event->type == GDK_BUTTON_PRESS)
        listener->choose(listener->data, CW_TILE(child)->item,
                         event->button == GDK_BUTTON_SECONDARY ? CW_HAND_FILL : CW_HAND_DRAWING);
    return GDK_EVENT_STOP;
}

static gboolean on_key(GtkContainer *box, const GdkEventKey *event, Listener *listener)
{
    GtkWidget *tile = gtk_container_get_focus_child(box);
    if (!tile || event->keyval != GDK_KEY_Return || !(event->state & GDK_SHIFT_MASK))
        return GDK_EVENT_PROPAGATE;
    listener->choose(listener->data, CW_TILE(tile)->item, CW_HAND_FILL);
    return GDK_EVENT_STOP;
}

GtkWidget *cw_tile_box_new(CwTileFunc choose, gpointer data)
{
    GtkWidget *box = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                  "min-children-per-line", 3, "max-children-per-line", 3, NULL);
    Listener *listener = g_new(Listener, 1);
    *listener = (Listener){choose, data};
    g_object_set_data_full(G_OBJECT(box), "listener", listener, g_free);
    g_signal_connect(box, "child-activated", G_CALLBACK(on_activated), listener);
    g_signal_connect(box, "button-press-event", G_CALLBACK(on_pressed), listener);
    g_signal_connect(box, "key-press-event", G_CALLBACK(on_key), listener);
    return box;
}

void cw_tile_box_mark(GtkWidget *box, const CwItem in_hand[CW_N_HANDS])
{
    g_autoptr(GList) tiles = gtk_container_get_children(GTK_CONTAINER(box));
    for (GList *link = tiles; link; link = link->next) {
        CwItem item = CW_TILE(link->data)->item;
        cw_widget_set_class(link->data, "drawing", item == in_hand[CW_HAND_DRAWING]);
        cw_widget_set_class(link->data, "fill", item == in_hand[CW_HAND_FILL]);
    }
}
