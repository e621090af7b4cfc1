/* A pack's title picture or its backdrop, which the file holds as an image file in base64. */
#include "editor/inspector/row.h"
#include "editor/widgets/file-dialog.h"
#include "editor/widgets/helpers.h"

#include <glib/gi18n-lib.h>

enum { PREVIEW_WIDTH = 240, PREVIEW_HEIGHT = 120, MAX_SIDE = 2048 };

struct _CwPictureRow {
    CwRow parent;
    GtkWidget *preview;
    char *shown;
};

G_DEFINE_FINAL_TYPE(CwPictureRow, cw_picture_row, CW_TYPE_ROW)

static void refresh(CwRow *row)
{
    CwPictureRow *self = CW_PICTURE_ROW(row);
    const char *text = cw_subject_read_text(cw_row_get_subject(row), cw_row_get_attribute(row));
    if (g_strcmp0(text, self->shown) == 0)
        return;
    g_free(self->shown);
    self->shown = g_strdup(text);

    gsize length = 0;
    guchar *data = g_base64_decode(text, &length);
    g_autoptr(GInputStream) stream =
        g_memory_input_stream_new_from_data(data, (gssize)length, g_free);
    g_autoptr(GdkPixbuf) picture =
        length ? gdk_pixbuf_new_from_stream_at_scale(stream, PREVIEW_WIDTH, PREVIEW_HEIGHT, TRUE,
                                                     NULL, NULL)
               : NULL;
    if (picture)
        gtk_image_set_from_pixbuf(GTK_IMAGE(self->preview), picture);
    else
        gtk_image_set_from_icon_name(GTK_IMAGE(self->preview), "image-missing",
                                     GTK_ICON_SIZE_DIALOG);
    gtk_widget_set_visible(self->preview, *text != '\0');
}

/* Always as a PNG, which every program that shows title pictures reads. */
static char *encode_picture(const char *path, GError **error)
{
    int width = 0;
    int height = 0;
    gdk_pixbuf_get_file_info(path, &width, &height);
    int limit = MAX(width, height) > MAX_SIDE ? MAX_SIDE : -1;
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new_from_file_at_size(path, limit, limit, error);
    g_autofree char *png = NULL;
    gsize length = 0;
    if (!picture || !gdk_pixbuf_save_to_buffer(picture, &png, &length, "png", error, NULL))
        return NULL;
    return g_base64_encode((const guchar *)png, length);
}

static void on_file_chosen(gpointer row, const char *path)
{
    CwSubject subject = cw_row_get_subject(row);
    g_autoptr(GError) error = NULL;
    g_autofree char *text = encode_picture(path, &error);
    if (text)
        cw_subject_write_text(subject, cw_row_get_attribute(row), text);
    else
        cw_context_refuse(subject.context, error->message);
    cw_document_end_merging(cw_context_get_document(subject.context));
}

static void choose_file(CwRow *row)
{
    GtkFileChooser *dialog = cw_file_dialog_new(
        GTK_WIDGET(row), _(cw_row_get_attribute(row)->label), GTK_FILE_CHOOSER_ACTION_OPEN);
    GtkFileFilter *filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _("Pictures"));
    gtk_file_filter_add_pixbuf_formats(filter);
    gtk_file_chooser_add_filter(dialog, filter);
    cw_file_dialog_show(dialog, on_file_chosen, row);
}

static void build(CwRow *row, GtkWidget *line)
{
    GtkWidget *button = cw_container_add(line, gtk_button_new_with_label(_("Choose…")));
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(choose_file), row);
    CW_PICTURE_ROW(row)->preview = cw_container_add(row, gtk_image_new());
}

static void cw_picture_row_finalize(GObject *object)
{
    g_free(CW_PICTURE_ROW(object)->shown);
    G_OBJECT_CLASS(cw_picture_row_parent_class)->finalize(object);
}

static void cw_picture_row_class_init(CwPictureRowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cw_picture_row_finalize;
    CW_ROW_CLASS(class)->build = build;
    CW_ROW_CLASS(class)->refresh = refresh;
}

static void cw_picture_row_init(CwPictureRow *)
{
}
