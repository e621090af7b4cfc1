#include "editor/play/game/cave-page.h"

#include "editor/play/input/keyboard.h"
#include "editor/play/look/style.h"
#include "editor/play/look/widgets.h"
#include "editor/play/look/words.h"
#include "editor/play/picture/stage.h"
#include "editor/play/picture/status-bar.h"
#include "sim/goal.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum { BARS_PER_HEIGHT = 14, LOWEST_BAR = 36, STORY_HEIGHT = 360 };

typedef enum {
    BANNER_NONE,
    BANNER_STORY,
    BANNER_TURN,
    BANNER_PAUSED,
    BANNER_FAILED,
    BANNER_GAME_OVER
} Banner;

struct _CwCavePage {
    GtkOverlay parent;
    GSettings *settings;
    const CwGameView *view;
    CwStagePicture *picture;
    CwInstant instant;
    gboolean shows_quota;

    Banner shown;
    GtkWidget *banner;
    GtkLabel *headline;
    GtkWidget *story_view;
    GtkLabel *story;
    GtkLabel *advice;
};

G_DEFINE_FINAL_TYPE(CwCavePage, cw_cave_page, GTK_TYPE_OVERLAY)

static void draw_status_bar(CwCavePage *self, cairo_t *cr, int width, int height)
{
    const CwGameView *view = self->view;
    const CwStanding *standing = &view->standings[view->turn];
    g_autofree char *title = cw_dup_cave_title(view->cave, standing->cave);
    g_autofree char *caption = view->players > 1 ? g_strdup_printf(_("Level %d, player %d"),
                                                                   standing->level, view->turn + 1)
                                                 : g_strdup_printf(_("Level %d"), standing->level);
    CwStatusBar bar = {.state = view->state,
                       .title = title,
                       .caption = caption,
                       .clock = view->clock,
                       .score = standing->score,
                       .lives = standing->lives,
                       .introduces = !cw_state_get_variables(view->state)->hatched,
                       .shows_quota = self->shows_quota};
    cw_status_bar_draw(&bar, cr, width, height);
}

static gboolean on_draw(CwCavePage *self, cairo_t *cr, GtkWidget *area)
{
    if (!self->view)
        return GDK_EVENT_STOP;
    int width = gtk_widget_get_allocated_width(area);
    int bar_height = MAX(gtk_widget_get_allocated_height(area) / BARS_PER_HEIGHT, LOWEST_BAR);
    int height = gtk_widget_get_allocated_height(area) - bar_height;
    int size = cw_stage_picture_choose_cell_size(
        self->picture, width, height, g_settings_get_boolean(self->settings, "game-follow"));
    draw_status_bar(self, cr, width, bar_height);

    double x, y;
    cw_stage_picture_aim(self->picture, &self->instant, (double)width / size, (double)height / size,
                         &x, &y);
    cairo_rectangle(cr, 0, bar_height, width, height);
    cairo_clip(cr);
    cairo_translate(cr, round(width / 2.0 - x * size), round(bar_height + height / 2.0 - y * size));
    cw_stage_picture_draw(self->picture, cr, &self->instant, size,
                          gtk_widget_get_scale_factor(area));
    return GDK_EVENT_STOP;
}

static Banner choose_banner(const CwGameView *view, gboolean paused)
{
    if (paused)
        return BANNER_PAUSED;
    if (view->stage == CW_STAGE_STORY)
        return BANNER_STORY;
    if (view->standings[view->turn].lives == 0)
        return BANNER_GAME_OVER;
    if (view->stage == CW_STAGE_UNCOVER && view->players > 1)
        return BANNER_TURN;
    if (view->stage == CW_STAGE_RUN && cw_attempt_is_over(view->state, CW_INPUT_FIRE))
        return BANNER_FAILED;
    return BANNER_NONE;
}

static char *dup_headline(const CwGameView *view, Banner banner)
{
    gboolean timeout = cw_state_get_variables(view->state)->status == CW_STATUS_TIMEOUT;
    switch (banner) {
    case BANNER_STORY:
        return cw_dup_cave_title(view->cave, view->standings[view->turn].cave);
    case BANNER_TURN:
        return g_strdup_printf(_("Player %d"), view->turn + 1);
    case BANNER_PAUSED:
        return g_strdup(_("Paused"));
    case BANNER_FAILED:
        return g_strdup(timeout ? _("Out of time") : _("Ouch!"));
    default:
        return view->players > 1 ? g_strdup_printf(_("Game over for player %d"), view->turn + 1)
                                 : g_strdup(_("Game over"));
    }
}

static char *dup_advice(Banner banner, GSettings *settings)
{
    g_autofree char *fire = cw_keyboard_dup_label(CW_COMMAND_FIRE, settings);
    g_autofree char *pause = cw_keyboard_dup_label(CW_COMMAND_PAUSE, settings);
    g_autofree char *leave = cw_keyboard_dup_label(CW_COMMAND_LEAVE, settings);
    /* Translators: in these two, each %s is the name of a key. */
    if (banner == BANNER_PAUSED)
        return g_strdup_printf(_("%s goes on; %s ends the game."), pause, leave);
    if (banner == BANNER_STORY || banner == BANNER_FAILED)
        return g_strdup_printf(_("Press fire (%s) to go on."), fire);
    return NULL;
}

static void show_banner(CwCavePage *self, Banner banner)
{
    self->shown = banner;
    gtk_widget_set_visible(self->banner, banner != BANNER_NONE);
    if (banner == BANNER_NONE)
        return;
    g_autofree char *headline = dup_headline(self->view, banner);
    g_autofree char *advice = dup_advice(banner, self->settings);
    gtk_label_set_text(self->headline, headline);
    gtk_label_set_text(self->story, self->view->cave->texts.story);
    gtk_label_set_text(self->advice, advice);
    gtk_widget_set_visible(self->story_view, banner == BANNER_STORY);
    gtk_widget_set_visible(GTK_WIDGET(self->advice), advice != NULL);
    /* The world goes on after a death, and is worth seeing. */
    gtk_widget_set_valign(self->banner, banner == BANNER_FAILED ? GTK_ALIGN_END : GTK_ALIGN_CENTER);
}

void cw_cave_page_load(CwCavePage *page, const CwGameView *view)
{
    page->view = view;
    cw_stage_picture_reset(page->picture);
    show_banner(page, BANNER_NONE);
    if (!view)
        return;
    g_autoptr(CwGrid) start = cw_state_dup_grid(view->state);
    page->shows_quota = cw_goal_find(start, view->cave->props) == CW_GOAL_QUOTA;
    cw_cave_page_show_frame(page);
}

void cw_cave_page_show_frame(CwCavePage *page)
{
    cw_stage_picture_show(page->picture, page->view->state);
}

void cw_cave_page_animate(CwCavePage *page, gint64 time_us, gboolean paused)
{
    const CwGameView *view = page->view;
    Banner banner = choose_banner(view, paused);
    gboolean smooth = g_settings_get_boolean(page->settings, "smooth-motion");
    if (banner != page->shown)
        show_banner(page, banner);
    if (paused)
        return;
    page->instant = (CwInstant){time_us, smooth ? view->progress : 1, view->flash,
                                view->sparkle_ms > 0, view->covered};
    gtk_widget_queue_draw(GTK_WIDGET(page));
}

GtkWidget *cw_cave_page_new(GSettings *settings)
{
    CwCavePage *self = g_object_new(CW_TYPE_CAVE_PAGE, NULL);
    self->settings = g_object_ref(settings);
    return GTK_WIDGET(self);
}

static void cw_cave_page_finalize(GObject *object)
{
    CwCavePage *self = CW_CAVE_PAGE(object);
    cw_stage_picture_free(self->picture);
    g_object_unref(self->settings);
    G_OBJECT_CLASS(cw_cave_page_parent_class)->finalize(object);
}

static void cw_cave_page_class_init(CwCavePageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cw_cave_page_finalize;
}

static void cw_cave_page_init(CwCavePage *self)
{
    GtkWidget *area = gtk_drawing_area_new();
    g_signal_connect_swapped(area, "draw", G_CALLBACK(on_draw), self);
    gtk_container_add(GTK_CONTAINER(self), area);
    self->picture = cw_stage_picture_new();

    self->banner = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                                "halign", GTK_ALIGN_CENTER, "margin", 24, NULL);
    self->headline = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    self->story_view = cw_story_view_new(STORY_HEIGHT, &self->story);
    self->advice = GTK_LABEL(gtk_label_new(NULL));
    gtk_container_add(GTK_CONTAINER(self->banner), cw_play_style(self->headline, "headline"));
    gtk_container_add(GTK_CONTAINER(self->banner), cw_play_style(self->story_view, "large"));
    gtk_container_add(GTK_CONTAINER(self->banner), cw_play_style(self->advice, "faint"));
    gtk_overlay_add_overlay(GTK_OVERLAY(self), cw_play_style(self->banner, "card"));
}
