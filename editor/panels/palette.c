#include "editor/panels/palette.h"

#include "editor/model/props.h"
#include "editor/model/tool.h"
#include "editor/widgets/chooser.h"
#include "editor/widgets/helpers.h"
#include "editor/widgets/item-image.h"

#include <glib/gi18n-lib.h>

struct _CwPalettePanel {
    GtkBox parent;
    CwContext *context;
    GtkWidget *canvas;
    GtkWidget *pictures[CW_N_HANDS];
    GtkWidget *names[CW_N_HANDS];
    GtkWidget *recent;
    guint last_used[CW_N_RECENT_ELEMENTS];
    guint clock;
    GtkWidget *chooser;
};

G_DEFINE_FINAL_TYPE(CwPalettePanel, cw_palette_panel, GTK_TYPE_BOX)

static CwTile *get_recent(CwPalettePanel *self, int place)
{
    return CW_TILE(gtk_flow_box_get_child_at_index(GTK_FLOW_BOX(self->recent), place));
}

/* A newcomer takes the place of the stalest, so that the others keep their places and keys. */
static void note_use(CwPalettePanel *self, CwItem item)
{
    int chosen = 0;
    for (int place = 0; place < CW_N_RECENT_ELEMENTS; place++) {
        if (cw_tile_get_item(get_recent(self, place)) == item) {
            chosen = place;
            break;
        }
        if (self->last_used[place] <= self->last_used[chosen])
            chosen = place;
    }
    cw_tile_set_item(get_recent(self, chosen), item);
    self->last_used[chosen] = ++self->clock;
}

static void on_context_changed(CwPalettePanel *self, guint changes)
{
    if (!(changes & (CW_CHANGED_ELEMENTS | CW_CHANGED_TOOL)))
        return;
    CwItem in_hand[CW_N_HANDS];
    for (CwHand hand = 0; hand < CW_N_HANDS; hand++) {
        in_hand[hand] =
            hand == CW_HAND_DRAWING && cw_context_get_tool(self->context) == cw_tool_find("prop")
                ? cw_item_from_prop(cw_context_get_prop_kind(self->context))
                : cw_context_get_element(self->context, hand);
        cw_item_image_set(self->pictures[hand], in_hand[hand]);
        cw_label_update(self->names[hand], cw_item_get_label(in_hand[hand]));
        note_use(self, in_hand[hand]);
    }
    cw_tile_box_mark(self->recent, in_hand);
    cw_chooser_mark(CW_CHOOSER(self->chooser), in_hand);
}

static void on_chosen(gpointer data, CwItem item, CwHand hand)
{
    CwPalettePanel *self = data;
    if (cw_item_is_prop(item))
        cw_context_set_prop_kind(self->context, cw_item_get_prop(item));
    else
        cw_context_set_element(self->context, hand, item);
    gtk_widget_grab_focus(self->canvas);
}

void cw_palette_panel_take_recent(CwPalettePanel *palette, int place)
{
    g_return_if_fail(place >= 0 && place < CW_N_RECENT_ELEMENTS);
    on_chosen(palette, cw_tile_get_item(get_recent(palette, place)), CW_HAND_DRAWING);
}

void cw_palette_panel_start_search(CwPalettePanel *palette)
{
    cw_chooser_start_search(CW_CHOOSER(palette->chooser));
}

static void add_hands(CwPalettePanel *self)
{
    static const struct {
        const char *tooltip;
        const char *style_class;
        int size;
    } hands[CW_N_HANDS] = {
        {N_("The drawing element, which the left button paints"), "title", 32},
        {N_("The fill element, which the right button paints"), "dim-label", 20},
    };
    GtkWidget *grid = cw_container_add(
        self, g_object_new(GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 3, NULL));
    cw_widget_set_class(grid, "hands", TRUE);
    for (CwHand hand = 0; hand < CW_N_HANDS; hand++) {
        self->pictures[hand] = cw_item_image_new(self->context, 0, hands[hand].size);
        self->names[hand] = cw_label_new("", hands[hand].style_class);
        cw_widget_describe(self->pictures[hand], _(hands[hand].tooltip));
        gtk_widget_set_tooltip_text(self->names[hand], _(hands[hand].tooltip));
        gtk_grid_attach(GTK_GRID(grid), self->pictures[hand], 0, (int)hand, 1, 1);
        gtk_grid_attach(GTK_GRID(grid), self->names[hand], 1, (int)hand, 2 - (int)hand, 1);
    }
    gtk_grid_attach(GTK_GRID(grid),
                    cw_button_dress(gtk_button_new(), "cw-swap-symbolic",
                                    _("Swap the two elements (X)"), "win.swap-elements"),
                    2, CW_HAND_FILL, 1, 1);
    gtk_widget_show_all(grid);
}

static void add_recent(CwPalettePanel *self)
{
    static const CwItem at_first[CW_N_RECENT_ELEMENTS] = {CW_ELEMENT_SPACE,   CW_ELEMENT_DIRT,
                                                          CW_ELEMENT_BOULDER, CW_ELEMENT_DIAMOND,
                                                          CW_ELEMENT_WALL,    CW_ELEMENT_STEEL};
    self->recent = cw_container_add(self, cw_tile_box_new(on_chosen, self));
    g_object_set(self->recent, "min-children-per-line", CW_N_RECENT_ELEMENTS,
                 "max-children-per-line", CW_N_RECENT_ELEMENTS, NULL);
    cw_widget_set_class(self->recent, "recent", TRUE);
    cw_widget_describe(self->recent, _("Recent elements, on the keys 1 to 6"));
    cw_item_picture_watch(self->context, self->recent);
    for (int place = 0; place < CW_N_RECENT_ELEMENTS; place++)
        cw_container_add(self->recent, cw_tile_new(self->context, at_first[place], CW_TILE_SMALL));
}

static void cw_palette_panel_class_init(CwPalettePanelClass *class)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "palette");
}

static void cw_palette_panel_init(CwPalettePanel *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", FALSE, NULL);
    cw_widget_set_accessible_name(GTK_WIDGET(self), _("Palette"));
}

GtkWidget *cw_palette_panel_new(CwContext *context, GtkWidget *canvas)
{
    CwPalettePanel *self = g_object_new(CW_TYPE_PALETTE_PANEL, NULL);
    self->context = context;
    self->canvas = canvas;
    add_hands(self);
    add_recent(self);
    self->chooser =
        cw_container_add(self, cw_chooser_new(context, CW_CHOOSE_TO_PAINT, on_chosen, self));
    g_signal_connect_object(context, "changed", G_CALLBACK(on_context_changed), self,
                            G_CONNECT_SWAPPED);
    on_context_changed(self, CW_CHANGED_ELEMENTS);
    return GTK_WIDGET(self);
}
