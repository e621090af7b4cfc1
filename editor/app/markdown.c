#include "editor/app/markdown.h"

#include "editor/widgets/helpers.h"

#include <md4c.h>

enum { MOST_DEPTH = 8, INDENT = 18, PICTURE_WIDTH = 680, WIDEST_CELL = 44 };

typedef struct {
    GtkWidget *box;
    const char *folder;
    GString *markup; /* of the block so far */
    gboolean in_picture;

    int depth;               /* of lists */
    int numbers[MOST_DEPTH]; /* of each list's next item; 0 for bullets */
    char *bullet;            /* of an item that has had no text yet */

    GtkGrid *table;
    int row;
    int column;
} Page;

static GtkWidget *take_label(Page *page, const char *style_class)
{
    GtkWidget *label = cw_paragraph_new(NULL, style_class);
    gtk_label_set_markup(GTK_LABEL(label), g_strchomp(page->markup->str));
    gtk_label_set_yalign(GTK_LABEL(label), 0);
    g_string_truncate(page->markup, 0);
    return label;
}

static void end_paragraph(Page *page)
{
    if (page->markup->len == 0)
        return;
    GtkWidget *line = cw_container_add(page->box, cw_box_new(GTK_ORIENTATION_HORIZONTAL, 0, NULL));
    if (page->depth > 0) {
        g_autofree char *bullet = g_steal_pointer(&page->bullet);
        cw_container_add(line, g_object_new(GTK_TYPE_LABEL, "label", bullet, "xalign", 1.0,
                                            "yalign", 0.0, "width-request", page->depth * INDENT,
                                            "margin-end", 8, NULL));
    }
    cw_container_add(line, take_label(page, NULL));
}

static void end_heading(Page *page, unsigned level)
{
    g_autofree char *style_class = g_strdup_printf("h%u", MIN(level, 3));
    GtkWidget *label = cw_container_add(page->box, take_label(page, style_class));
    g_autoptr(GString) anchor = g_string_new(NULL);
    for (const char *at = gtk_label_get_text(GTK_LABEL(label)); *at; at++)
        if (g_ascii_isalnum(*at) || *at == ' ' || *at == '-')
            g_string_append_c(anchor, *at == ' ' ? '-' : g_ascii_tolower(*at));
    gtk_widget_set_name(label, anchor->str);
}

static void end_cell(Page *page, gboolean header)
{
    GtkWidget *label = take_label(page, header ? "header" : NULL);
    int length = (int)g_utf8_strlen(gtk_label_get_text(GTK_LABEL(label)), -1);
    g_object_set(label, "width-chars", MIN(length, 8), "max-width-chars", WIDEST_CELL, NULL);
    gtk_grid_attach(page->table, label, page->column++, page->row, 1, 1);
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    Page *page = data;
    end_paragraph(page);
    int *number = &page->numbers[page->depth % MOST_DEPTH];
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
        page->numbers[++page->depth % MOST_DEPTH] =
            type == MD_BLOCK_OL ? (int)((MD_BLOCK_OL_DETAIL *)detail)->start : 0;
    } else if (type == MD_BLOCK_LI) {
        g_free(page->bullet);
        page->bullet = *number ? g_strdup_printf("%d.", (*number)++) : g_strdup("•");
    } else if (type == MD_BLOCK_TABLE) {
        page->table = GTK_GRID(cw_container_add(page->box, gtk_grid_new()));
    } else if (type == MD_BLOCK_TR) {
        page->row++;
        page->column = 0;
    }
    return 0;
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    Page *page = data;
    if (type == MD_BLOCK_H) {
        end_heading(page, ((MD_BLOCK_H_DETAIL *)detail)->level);
    } else if (type == MD_BLOCK_CODE) {
        GtkWidget *label = cw_container_add(page->box, take_label(page, "code"));
        gtk_label_set_selectable(GTK_LABEL(label), TRUE);
    } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
        end_cell(page, type == MD_BLOCK_TH);
    } else {
        end_paragraph(page);
    }
    page->depth -= type == MD_BLOCK_UL || type == MD_BLOCK_OL;
    return 0;
}

static void add_picture(Page *page, MD_ATTRIBUTE source)
{
    g_autofree char *path = g_strdup_printf("%s%.*s", page->folder, (int)source.size, source.text);
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new_from_resource(path, NULL);
    if (picture && gdk_pixbuf_get_width(picture) > PICTURE_WIDTH) {
        g_object_unref(picture);
        picture = gdk_pixbuf_new_from_resource_at_scale(path, PICTURE_WIDTH, -1, TRUE, NULL);
    }
    if (picture)
        gtk_widget_set_halign(cw_container_add(page->box, gtk_image_new_from_pixbuf(picture)),
                              GTK_ALIGN_START);
}

static const char *get_tag(MD_SPANTYPE type)
{
    if (type == MD_SPAN_A)
        return "a";
    if (type == MD_SPAN_CODE)
        return "tt";
    return type == MD_SPAN_STRONG ? "b" : "i";
}

static int enter_span(MD_SPANTYPE type, void *detail, void *data)
{
    Page *page = data;
    if (type == MD_SPAN_IMG) {
        page->in_picture = TRUE;
        add_picture(page, ((MD_SPAN_IMG_DETAIL *)detail)->src);
    } else if (type == MD_SPAN_A) {
        MD_ATTRIBUTE target = ((MD_SPAN_A_DETAIL *)detail)->href;
        g_autofree char *escaped =
            g_markup_escape_text(target.text ? target.text : "", target.size);
        g_string_append_printf(page->markup, "<a href=\"%s\">", escaped);
    } else {
        g_string_append_printf(page->markup, "<%s>", get_tag(type));
    }
    return 0;
}

static int leave_span(MD_SPANTYPE type, void *, void *data)
{
    Page *page = data;
    if (type == MD_SPAN_IMG)
        page->in_picture = FALSE;
    else
        g_string_append_printf(page->markup, "</%s>", get_tag(type));
    return 0;
}

static int add_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *data)
{
    Page *page = data;
    g_autofree char *escaped = g_markup_escape_text(text, size);
    if (!page->in_picture && type != MD_TEXT_HTML)
        g_string_append(page->markup, type == MD_TEXT_SOFTBR ? " " : escaped);
    return 0;
}

void cw_markdown_render(GtkWidget *box, const char *text, const char *folder)
{
    const MD_PARSER parser = {0,          MD_FLAG_TABLES, enter_block, leave_block,
                              enter_span, leave_span,     add_text};
    g_autoptr(GString) markup = g_string_new(NULL);
    Page page = {box, folder, markup};
    md_parse(text, strlen(text), &parser, &page);
    g_free(page.bullet);
}
