#include "editor/play/game/title-page.h"

#include "editor/play/game/high-scores.h"
#include "editor/play/game/masthead.h"
#include "editor/play/input/keyboard.h"
#include "editor/play/look/style.h"
#include "editor/play/look/widgets.h"
#include "editor/play/look/words.h"
#include "editor/widgets/helpers.h"
#include "render/snapshot.h"

#include <glib/gi18n-lib.h>

enum { PREVIEW_WIDTH = 320, PREVIEW_HEIGHT = 176, BACKDROP_ZOOM = 4 };

typedef enum { CHOICE_CAVE, CHOICE_LEVEL, CHOICE_PLAYERS, N_CHOICES } ChoiceId;

typedef struct {
    CwTitlePage *page;
    int value; /* from 0 */
    int count;
    GtkWidget *label;
} Choice;

struct _CwTitlePage {
    GtkBox parent;
    CwPack *pack;
    GArray *caves; /* guint: those that a game may start from */
    Choice choices[N_CHOICES];
    ChoiceId current;
    GtkWidget *scores;
    cairo_surface_t *picture; /* of the chosen cave; NULL until it is drawn */
};

G_DEFINE_FINAL_TYPE(CwTitlePage, cw_title_page, GTK_TYPE_BOX)

static GArray *list_first_caves(const CwPack *pack)
{
    GArray *caves = g_array_new(FALSE, TRUE, sizeof(guint));
    for (guint i = 0; i < cw_pack_count_caves(pack); i++) {
        const CwCave *cave = cw_pack_get_cave(pack, i);
        if (cave->readable && cave->settings->selectable)
            g_array_append_val(caves, i);
    }
    return g_array_set_size(caves, MAX(caves->len, 1));
}

CwGameOptions cw_title_page_get_options(CwTitlePage *page)
{
    return (CwGameOptions){g_array_index(page->caves, guint, page->choices[CHOICE_CAVE].value),
                           page->choices[CHOICE_LEVEL].value + 1,
                           page->choices[CHOICE_PLAYERS].value + 1};
}

static void update(CwTitlePage *self)
{
    CwGameOptions options = cw_title_page_get_options(self);
    char *texts[N_CHOICES] = {
        cw_dup_cave_title(cw_pack_get_cave(self->pack, options.cave), options.cave),
        g_strdup_printf(_("Level %d"), options.level),
        g_strdup(options.players == 1 ? _("One player") : _("Two players, in turns")),
    };
    for (ChoiceId id = 0; id < N_CHOICES; id++) {
        GtkWidget *label = self->choices[id].label;
        gtk_label_set_text(GTK_LABEL(label), texts[id]);
        cw_widget_set_class(label, "chosen", id == self->current);
        g_free(texts[id]);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void turn_choice(Choice *choice, int step)
{
    choice->value = (choice->value + step + choice->count) % choice->count;
    choice->page->current = choice - choice->page->choices;
    g_clear_pointer(&choice->page->picture, cairo_surface_destroy);
    update(choice->page);
}

static void choose_previous(Choice *choice)
{
    turn_choice(choice, -1);
}

static void choose_next(Choice *choice)
{
    turn_choice(choice, 1);
}

static void start(CwTitlePage *self)
{
    cw_score_table_settle(CW_SCORE_TABLE(self->scores));
    g_signal_emit_by_name(self, "start");
}

void cw_title_page_obey(CwTitlePage *page, CwCommand command)
{
    if (command == CW_COMMAND_LEFT || command == CW_COMMAND_RIGHT) {
        turn_choice(&page->choices[page->current], command == CW_COMMAND_LEFT ? -1 : 1);
    } else if (command == CW_COMMAND_UP || command == CW_COMMAND_DOWN) {
        page->current =
            (page->current + (command == CW_COMMAND_UP ? N_CHOICES - 1 : 1)) % N_CHOICES;
        update(page);
    } else if (command == CW_COMMAND_FIRE || command == CW_COMMAND_TAKE_OVER ||
               command == CW_COMMAND_PAUSE) {
        if (!cw_score_table_settle(CW_SCORE_TABLE(page->scores)))
            start(page);
    }
}

/* Paints the chosen cave in the middle of the widget, so that it fits in or else fills it. */
static void paint_cave(CwTitlePage *self, GtkWidget *widget, cairo_t *cr, gboolean fills)
{
    if (!self->picture) {
        CwGameOptions options = cw_title_page_get_options(self);
        CwSnapshot snapshot = {cw_pack_get_cave(self->pack, options.cave), options.level};
        self->picture = cw_snapshot_render_to_fit(&snapshot, BACKDROP_ZOOM * PREVIEW_WIDTH,
                                                  BACKDROP_ZOOM * PREVIEW_HEIGHT);
    }
    double width = gtk_widget_get_allocated_width(widget);
    double height = gtk_widget_get_allocated_height(widget);
    double picture_width = cairo_image_surface_get_width(self->picture);
    double picture_height = cairo_image_surface_get_height(self->picture);
    double across = width / picture_width;
    double down = height / picture_height;
    double zoom = fills ? MAX(across, down) * 1.25 : MIN(across, down);

    cairo_save(cr);
    cairo_translate(cr, width / 2, height / 2);
    cairo_scale(cr, zoom, zoom);
    cairo_set_source_surface(cr, self->picture, -picture_width / 2, -picture_height / 2);
    cairo_paint(cr);
    cairo_restore(cr);
}

static gboolean draw_preview(CwTitlePage *self, cairo_t *cr, GtkWidget *preview)
{
    paint_cave(self, preview, cr, FALSE);
    return GDK_EVENT_STOP;
}

static gboolean draw_backdrop(GtkWidget *page, cairo_t *cr)
{
    cairo_pattern_t *shade =
        cairo_pattern_create_linear(0, 0, 0, gtk_widget_get_allocated_height(page));
    cairo_pattern_add_color_stop_rgba(shade, 0.1, 0.03, 0.03, 0.05, 0.93);
    cairo_pattern_add_color_stop_rgba(shade, 0.6, 0.03, 0.03, 0.05, 0.55);
    cairo_pattern_add_color_stop_rgba(shade, 0.9, 0.03, 0.03, 0.05, 0.93);
    paint_cave(CW_TITLE_PAGE(page), page, cr, TRUE);
    cairo_set_source(cr, shade);
    cairo_paint(cr);
    cairo_pattern_destroy(shade);
    return GDK_EVENT_PROPAGATE;
}

static void add_arrow(GtkWidget *row, Choice *choice, const char *icon, const char *name,
                      void (*action)(Choice *choice))
{
    GtkWidget *button = cw_play_icon_button_new(icon, name);
    g_object_set(button, "can-focus", FALSE, "sensitive", choice->count > 1, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(action), choice);
    gtk_container_add(GTK_CONTAINER(row), button);
}

static GtkWidget *new_choice(CwTitlePage *self, ChoiceId id, int count)
{
    Choice *choice = &self->choices[id];
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 8, "hexpand", FALSE, NULL);
    *choice = (Choice){self, 0, count,
                       g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, "ellipsize",
                                    PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL)};
    add_arrow(row, choice, "go-previous-symbolic", _("Previous"), choose_previous);
    gtk_container_add(GTK_CONTAINER(row), cw_play_style(choice->label, "large"));
    add_arrow(row, choice, "go-next-symbolic", _("Next"), choose_next);
    return row;
}

static GtkWidget *new_menu(CwTitlePage *self)
{
    GtkContainer *menu = GTK_CONTAINER(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
    GtkWidget *preview = g_object_new(GTK_TYPE_DRAWING_AREA, "width-request", PREVIEW_WIDTH,
                                      "height-request", PREVIEW_HEIGHT, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("Play"), "can-focus", FALSE, NULL);
    int levels = cw_pack_count_levels(self->pack);
    g_signal_connect_swapped(preview, "draw", G_CALLBACK(draw_preview), self);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(start), self);

    gtk_container_add(menu, preview);
    gtk_container_add(menu, new_choice(self, CHOICE_CAVE, (int)self->caves->len));
    gtk_container_add(menu, new_choice(self, CHOICE_LEVEL, levels));
    gtk_container_add(menu, new_choice(self, CHOICE_PLAYERS, CW_MAX_PLAYERS));
    gtk_container_add(menu, cw_play_style(button, "start"));
    return cw_play_style(menu, "card");
}

static GtkWidget *new_key_legend(GSettings *settings)
{
    static const CwCommand shown[] = {CW_COMMAND_FIRE, CW_COMMAND_PAUSE, CW_COMMAND_RESTART,
                                      CW_COMMAND_FOLLOW, CW_COMMAND_MUTE};
    g_autoptr(GString) legend = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(shown); i++) {
        g_autofree char *key = cw_keyboard_dup_label(shown[i], settings);
        g_string_append_printf(legend, "%s: %s  ·  ", key, _(cw_commands[shown[i]].label));
    }
    g_string_append_printf(legend, "F11: %s", _("Full screen"));
    return cw_play_style(g_object_new(GTK_TYPE_LABEL, "label", legend->str, "wrap", TRUE, "justify",
                                      GTK_JUSTIFY_CENTER, NULL),
                         "faint");
}

GtkWidget *cw_title_page_new(CwPack *pack, const char *pack_path, GSettings *settings)
{
    CwTitlePage *self = g_object_new(CW_TYPE_TITLE_PAGE, NULL);
    g_autofree char *scores_path = cw_high_scores_dup_path(pack, pack_path);
    self->pack = cw_pack_ref(pack);
    self->caves = list_first_caves(pack);
    self->scores = cw_score_table_new(scores_path);

    GtkWidget *cards = g_object_new(GTK_TYPE_BOX, "spacing", 20, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_container_add(GTK_CONTAINER(cards), new_menu(self));
    gtk_container_add(GTK_CONTAINER(cards), self->scores);

    GtkWidget *column =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 14, "valign",
                     GTK_ALIGN_CENTER, "hexpand", TRUE, "margin", 16, NULL);
    gtk_container_add(GTK_CONTAINER(column), cw_masthead_new(pack, pack_path));
    gtk_container_add(GTK_CONTAINER(column), cards);
    gtk_container_add(GTK_CONTAINER(column), new_key_legend(settings));
    gtk_container_add(GTK_CONTAINER(self), column);

    g_signal_connect(self, "draw", G_CALLBACK(draw_backdrop), NULL);
    update(self);
    return GTK_WIDGET(self);
}

CwScoreTable *cw_title_page_get_scores(CwTitlePage *page)
{
    return CW_SCORE_TABLE(page->scores);
}

static void cw_title_page_finalize(GObject *object)
{
    CwTitlePage *self = CW_TITLE_PAGE(object);
    cw_pack_unref(self->pack);
    g_array_unref(self->caves);
    g_clear_pointer(&self->picture, cairo_surface_destroy);
    G_OBJECT_CLASS(cw_title_page_parent_class)->finalize(object);
}

static void cw_title_page_class_init(CwTitlePageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cw_title_page_finalize;
    g_signal_new("start", CW_TYPE_TITLE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void cw_title_page_init(CwTitlePage *)
{
}
