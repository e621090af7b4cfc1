#include "editor/widgets/item-image.h"

#include "editor/widgets/helpers.h"
#include "render/props.h"
#include "render/shapes.h"
#include "render/vector.h"

/* The colours follow a moment late, so that paging through caves draws only the caves. */
enum { RECOLOUR_MS = 120 };

#define CW_TYPE_PICTURES (cw_pictures_get_type())
G_DECLARE_FINAL_TYPE(CwPictures, cw_pictures, CW, PICTURES, GObject)

/* Each context has one of these, which says "recoloured" when it has dropped its surfaces. */
struct _CwPictures {
    GObject parent;
    CwContext *context;
    CwScheme scheme;
    GHashTable *surfaces;
    guint timer;
};

G_DEFINE_FINAL_TYPE(CwPictures, cw_pictures, G_TYPE_OBJECT)

static guint recoloured_signal;

static void cw_pictures_finalize(GObject *object)
{
    CwPictures *self = CW_PICTURES(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_hash_table_unref(self->surfaces);
    G_OBJECT_CLASS(cw_pictures_parent_class)->finalize(object);
}

static void cw_pictures_class_init(CwPicturesClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cw_pictures_finalize;
    recoloured_signal = g_signal_new("recoloured", CW_TYPE_PICTURES, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);
}

static void cw_pictures_init(CwPictures *self)
{
    self->surfaces = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)cairo_surface_destroy);
}

static void recolour(gpointer data)
{
    CwPictures *self = data;
    self->timer = 0;
    CwScheme scheme = cw_scheme_from_settings(cw_context_get_cave(self->context)->settings);
    if (cw_scheme_equal(&scheme, &self->scheme))
        return;
    self->scheme = scheme;
    g_hash_table_remove_all(self->surfaces);
    g_signal_emit(self, recoloured_signal, 0);
}

static void on_context_changed(CwPictures *self, guint changes)
{
    if (!(changes & CW_CHANGED_CONTENT))
        return;
    g_clear_handle_id(&self->timer, g_source_remove);
    if (g_hash_table_size(self->surfaces) == 0)
        recolour(self);
    else
        self->timer = g_timeout_add_once(RECOLOUR_MS, recolour, self);
}

static CwPictures *get_pictures(CwContext *context)
{
    CwPictures *self = g_object_get_data(G_OBJECT(context), "cw-pictures");
    if (!self) {
        self = g_object_new(CW_TYPE_PICTURES, NULL);
        self->context = context;
        recolour(self);
        g_object_set_data_full(G_OBJECT(context), "cw-pictures", self, g_object_unref);
        g_signal_connect_object(context, "changed", G_CALLBACK(on_context_changed), self,
                                G_CONNECT_SWAPPED);
    }
    return self;
}

static cairo_surface_t *render(const CwScheme *scheme, CwItem item, int size, int scale)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size * scale, size * scale);
    cairo_surface_set_device_scale(surface, scale, scale);
    cairo_t *cr = cairo_create(surface);
    cw_draw_element(cr, scheme, cw_item_is_prop(item) ? CW_ELEMENT_SPACE : item, CW_LOOK_SYMBOLIC,
                    0, size);
    if (cw_item_is_prop(item)) {
        CwProp prop = cw_prop_make(cw_item_get_prop(item), (CwPoint){0, 0});
        cw_draw_prop(cr, &prop, size);
    }
    cairo_set_operator(cr, CAIRO_OPERATOR_DEST_IN);
    cw_rounded(cr, 0, 0, size, size, size / 8.0);
    cairo_fill(cr);
    cairo_destroy(cr);
    return surface;
}

cairo_surface_t *cw_item_picture_get(CwContext *context, GtkWidget *widget, CwItem item, int size)
{
    CwPictures *self = get_pictures(context);
    int scale = gtk_widget_get_scale_factor(widget);
    gpointer key = GUINT_TO_POINTER((guint)item << 16 | size << 4 | scale);
    cairo_surface_t *surface = g_hash_table_lookup(self->surfaces, key);
    if (!surface) {
        surface = render(&self->scheme, item, size, scale);
        g_hash_table_insert(self->surfaces, key, surface);
    }
    return surface;
}

void cw_item_picture_watch(CwContext *context, GtkWidget *widget)
{
    g_signal_connect_object(get_pictures(context), "recoloured", G_CALLBACK(gtk_widget_queue_draw),
                            widget, G_CONNECT_SWAPPED);
}

static gboolean draw_image(GtkWidget *image, cairo_t *cr, CwContext *context)
{
    CwItem item = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(image), "item"));
    int size = gtk_widget_get_allocated_width(image);
    cairo_set_source_surface(cr, cw_item_picture_get(context, image, item, size), 0, 0);
    cairo_paint_with_alpha(cr, gtk_widget_is_sensitive(image) ? 1 : 0.4);
    return GDK_EVENT_PROPAGATE;
}

GtkWidget *cw_item_image_new(CwContext *context, CwItem item, int size)
{
    GtkWidget *image = g_object_new(GTK_TYPE_IMAGE, "width-request", size, "height-request", size,
                                    "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect(image, "draw", G_CALLBACK(draw_image), context);
    cw_item_picture_watch(context, image);
    cw_item_image_set(image, item);
    return image;
}

void cw_item_image_set(GtkWidget *image, CwItem item)
{
    g_object_set_data(G_OBJECT(image), "item", GINT_TO_POINTER(item));
    gtk_widget_queue_draw(image);
}
