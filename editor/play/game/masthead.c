#include "editor/play/game/masthead.h"

#include "editor/play/look/style.h"
#include "editor/play/look/widgets.h"

#include <glib/gi18n-lib.h>

enum {
    LARGEST_PICTURE = 4096,
    PICTURE_WIDTH = 720,
    PICTURE_HEIGHT = 144,
    STORY_HEIGHT = 56,
};

static void refuse_huge_picture(GdkPixbufLoader *loader, int width, int height)
{
    if (MAX(width, height) > LARGEST_PICTURE)
        gdk_pixbuf_loader_set_size(loader, 0, 0);
}

/* NULL if the text is no picture. */
static GtkWidget *new_picture(const char *base64)
{
    gsize size;
    g_autofree guchar *bytes = g_base64_decode(base64, &size);
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
    g_signal_connect(loader, "size-prepared", G_CALLBACK(refuse_huge_picture), NULL);
    gboolean written = size > 0 && gdk_pixbuf_loader_write(loader, bytes, size, NULL);
    GdkPixbuf *picture = gdk_pixbuf_loader_close(loader, NULL) && written
                             ? gdk_pixbuf_loader_get_pixbuf(loader)
                             : NULL;
    if (!picture)
        return NULL;

    double width = gdk_pixbuf_get_width(picture);
    double height = gdk_pixbuf_get_height(picture);
    double zoom = MIN(PICTURE_WIDTH / width, PICTURE_HEIGHT / height);
    zoom = zoom > 1 ? (int)zoom : zoom;
    g_autoptr(GdkPixbuf) scaled =
        gdk_pixbuf_scale_simple(picture, MAX((int)(width * zoom), 1), MAX((int)(height * zoom), 1),
                                zoom >= 1 ? GDK_INTERP_NEAREST : GDK_INTERP_BILINEAR);
    return gtk_image_new_from_pixbuf(scaled);
}

static void add_line(GtkWidget *box, const char *text, const char *classes)
{
    if (!*text)
        return;
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END,
                                    "single-line-mode", TRUE, NULL);
    gtk_container_add(GTK_CONTAINER(box), cw_play_style(label, classes));
}

char *cw_pack_dup_title(const CwPack *pack, const char *path)
{
    const char *name = cw_pack_get_texts(pack)->name;
    if (*name)
        return g_strdup(name);
    return path ? g_filename_display_basename(path) : g_strdup(_("Untitled"));
}

GtkWidget *cw_masthead_new(const CwPack *pack, const char *path)
{
    g_autofree char *title = cw_pack_dup_title(pack, path);
    const CwPackTexts *texts = cw_pack_get_texts(pack);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    GtkWidget *picture = *texts->title_picture ? new_picture(texts->title_picture) : NULL;
    if (picture)
        gtk_container_add(GTK_CONTAINER(box), picture);
    else
        add_line(box, title, "name");

    g_autofree char *author = *texts->author ? g_strdup_printf(_("by %s"), texts->author) : NULL;
    add_line(box, author ? author : "", "large");
    add_line(box, texts->description, "faint");
    if (*texts->story) {
        GtkLabel *story;
        gtk_container_add(GTK_CONTAINER(box), cw_story_view_new(STORY_HEIGHT, &story));
        gtk_label_set_text(story, texts->story);
    }
    return box;
}
