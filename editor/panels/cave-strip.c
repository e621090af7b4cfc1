#include "editor/panels/cave-strip.h"

#include "editor/model/cave-list.h"
#include "editor/model/index-list.h"
#include "editor/panels/cave-card.h"
#include "editor/panels/problems.h"
#include "editor/panels/thumbnails.h"
#include "editor/widgets/helpers.h"
#include "editor/widgets/menus.h"
#include "render/shapes.h"

#include <glib/gi18n-lib.h>

enum { GAP = 4, PITCH = CW_CARD_WIDTH + GAP, DRAW_AHEAD = 6, EDGE = 40 };

struct _CwCaveStrip {
    GtkLayout parent;
    CwContext *context;
    CwChecker *checker;
    CwProver *prover;
    CwThumbnails *thumbnails;
    int reach; /* the end of a range that the keyboard extends from the shown cave */

    int pressed; /* the cave that a plain click went down on, or -1 */
    int press_x;
    int pointer_x; /* both in the widget */
    guint dragger; /* a tick callback, while caves are being dragged */
};

G_DEFINE_FINAL_TYPE(CwCaveStrip, cw_cave_strip, GTK_TYPE_LAYOUT)

static GtkAdjustment *get_adjustment(CwCaveStrip *self)
{
    return gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(self));
}

static int get_offset(CwCaveStrip *self)
{
    return (int)gtk_adjustment_get_value(get_adjustment(self));
}

static int count_caves(CwCaveStrip *self)
{
    return (int)cw_pack_count_caves(cw_context_get_pack(self->context));
}

/* It may be past the last cave. */
static int cave_at(CwCaveStrip *self, int x)
{
    return MAX(x + get_offset(self), 0) / PITCH;
}

static int get_drop_position(CwCaveStrip *self)
{
    return MIN(cave_at(self, self->pointer_x + PITCH / 2), count_caves(self));
}

static gboolean is_selected(CwCaveStrip *self, guint cave)
{
    return cw_index_list_contains(cw_context_get_selected_caves(self->context), cave);
}

static CwCard make_card(CwCaveStrip *self, guint cave)
{
    const CwPack *pack = cw_context_get_pack(self->context);
    CwCard card = {
        .cave = cw_pack_get_cave(pack, cave),
        .index = cave,
        .picture = cw_thumbnails_get(self->thumbnails, cave),
        .n_levels = cw_pack_count_levels(pack),
        .has_problems = cw_cave_has_problems(self->context, self->checker, cave),
        .selected = is_selected(self, cave),
        .shown = cave == cw_context_get_cave_index(self->context),
    };
    for (int level = 1; level <= card.n_levels; level++)
        card.badges[level - 1] = cw_prover_get_standing(self->prover, cave, level);
    return card;
}

static gboolean draw(GtkWidget *widget, cairo_t *cr)
{
    CwCaveStrip *self = CW_CAVE_STRIP(widget);
    int width = gtk_widget_get_allocated_width(widget);
    int first = cave_at(self, 0);
    int last = MIN(cave_at(self, width), count_caves(self) - 1);
    int scale = gtk_widget_get_scale_factor(widget);
    cw_thumbnails_request(self->thumbnails, first, last, scale);
    cw_thumbnails_request(self->thumbnails, MAX(first - DRAW_AHEAD, 0),
                          MIN(last + DRAW_AHEAD, count_caves(self) - 1), scale);

    for (int cave = first; cave <= last; cave++) {
        CwCard card = make_card(self, cave);
        cairo_save(cr);
        cairo_translate(cr, GAP + cave * PITCH - get_offset(self), GAP);
        cw_card_draw(&card, widget, cr);
        cairo_restore(cr);
    }
    if (self->dragger) {
        cw_cairo_set_theme_colour(cr, widget, "cw_accent_color", 1);
        cw_rounded(cr, get_drop_position(self) * PITCH - get_offset(self), GAP, GAP, CW_CARD_HEIGHT,
                   GAP / 2.0);
        cairo_fill(cr);
    }
    return GDK_EVENT_STOP;
}

static void scroll_to(CwCaveStrip *self, int cave)
{
    gtk_adjustment_clamp_page(get_adjustment(self), cave * PITCH, (cave + 1) * PITCH + GAP);
}

static void select_range(CwCaveStrip *self, int reach)
{
    int shown = (int)cw_context_get_cave_index(self->context);
    self->reach = CLAMP(reach, 0, count_caves(self) - 1);
    g_autoptr(GArray) range =
        cw_index_list_new_range(MIN(shown, self->reach), ABS(self->reach - shown) + 1);
    cw_context_select_caves(self->context, cw_index_list_data(range), range->len);
    scroll_to(self, self->reach);
}

static void toggle(CwCaveStrip *self, guint cave)
{
    g_autoptr(GArray) caves = g_array_copy((GArray *)cw_context_get_selected_caves(self->context));
    if (is_selected(self, cave))
        g_array_remove_index(caves, cw_index_list_count_below(caves, cave));
    else
        g_array_append_val(caves, cave);
    cw_context_select_caves(self->context, cw_index_list_data(caves), caves->len);
}

static gboolean button_press(GtkWidget *widget, GdkEventButton *event)
{
    CwCaveStrip *self = CW_CAVE_STRIP(widget);
    int cave = (int)event->x / PITCH;
    gboolean on_card = cave < count_caves(self);
    gtk_widget_grab_focus(widget);
    if (on_card && event->type == GDK_2BUTTON_PRESS && event->button == GDK_BUTTON_PRIMARY &&
        !(event->state & gtk_accelerator_get_default_mod_mask())) {
        g_action_group_activate_action(gtk_widget_get_action_group(widget, "win"), "rename", NULL);
    } else if (event->type != GDK_BUTTON_PRESS) {
        return GDK_EVENT_STOP;
    } else if (on_card && event->state & GDK_SHIFT_MASK) {
        select_range(self, cave);
    } else if (on_card && event->state & GDK_CONTROL_MASK) {
        toggle(self, cave);
    } else if (on_card) {
        self->pressed = event->button == GDK_BUTTON_PRIMARY ? cave : -1;
        if (!is_selected(self, cave))
            cw_context_show_cave(self->context, cave);
        self->press_x = (int)event->x - get_offset(self);
    }
    if (gdk_event_triggers_context_menu((GdkEvent *)event))
        cw_widget_pop_up_menu(widget, "cave-popup", (GdkEvent *)event);
    return GDK_EVENT_STOP;
}

/* Near either end the strip scrolls, the faster the further out the pointer is. */
static gboolean on_drag_tick(GtkWidget *widget, GdkFrameClock *, gpointer)
{
    CwCaveStrip *self = CW_CAVE_STRIP(widget);
    int inner = CLAMP(self->pointer_x, EDGE, gtk_widget_get_allocated_width(widget) - EDGE);
    gtk_adjustment_set_value(get_adjustment(self),
                             get_offset(self) + (self->pointer_x - inner) / 2.0);
    gtk_widget_queue_draw(widget);
    return G_SOURCE_CONTINUE;
}

static gboolean motion_notify(GtkWidget *widget, GdkEventMotion *event)
{
    CwCaveStrip *self = CW_CAVE_STRIP(widget);
    self->pointer_x = (int)event->x - get_offset(self);
    if (self->pressed >= 0 && !self->dragger &&
        gtk_drag_check_threshold(widget, self->press_x, 0, self->pointer_x, 0))
        self->dragger = gtk_widget_add_tick_callback(widget, on_drag_tick, NULL, NULL);
    return GDK_EVENT_PROPAGATE;
}

static void end_press(CwCaveStrip *self)
{
    if (self->dragger)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->dragger);
    self->dragger = 0;
    self->pressed = -1;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean button_release(GtkWidget *widget, GdkEventButton *)
{
    CwCaveStrip *self = CW_CAVE_STRIP(widget);
    if (self->dragger)
        cw_context_move_caves(self->context, get_drop_position(self));
    else if (self->pressed >= 0)
        cw_context_show_cave(self->context, self->pressed);
    end_press(self);
    return GDK_EVENT_STOP;
}

static gboolean key_press(GtkWidget *widget, GdkEventKey *event)
{
    CwCaveStrip *self = CW_CAVE_STRIP(widget);
    gboolean extend = (event->state & GDK_SHIFT_MASK) != 0;
    int cave = extend ? self->reach : (int)cw_context_get_cave_index(self->context);
    switch (event->keyval) {
    case GDK_KEY_Left:
    case GDK_KEY_Right:
        cave += event->keyval == GDK_KEY_Left ? -1 : 1;
        break;
    case GDK_KEY_Home:
    case GDK_KEY_End:
        cave = event->keyval == GDK_KEY_Home ? 0 : count_caves(self) - 1;
        break;
    case GDK_KEY_Escape:
        end_press(self);
        return GDK_EVENT_PROPAGATE;
    default:
        return GTK_WIDGET_CLASS(cw_cave_strip_parent_class)->key_press_event(widget, event);
    }
    if (extend)
        select_range(self, cave);
    else
        cw_context_show_cave(self->context, cave);
    return GDK_EVENT_STOP;
}

/* Any wheel scrolls sideways. */
static gboolean scroll(GtkWidget *widget, GdkEventScroll *event)
{
    CwCaveStrip *self = CW_CAVE_STRIP(widget);
    gboolean back = event->direction == GDK_SCROLL_UP || event->direction == GDK_SCROLL_LEFT;
    double steps = back ? -1 : 1;
    if (event->direction == GDK_SCROLL_SMOOTH)
        steps = event->delta_x + event->delta_y;
    gtk_adjustment_set_value(get_adjustment(self), get_offset(self) + steps * PITCH);
    return GDK_EVENT_STOP;
}

static gboolean popup_menu(GtkWidget *widget)
{
    cw_widget_pop_up_menu(widget, "cave-popup", NULL);
    return TRUE;
}

static gboolean query_tooltip(GtkWidget *widget, int x, [[maybe_unused]] int y, gboolean keyboard,
                              GtkTooltip *tooltip)
{
    CwCaveStrip *self = CW_CAVE_STRIP(widget);
    int cave = keyboard ? (int)cw_context_get_cave_index(self->context) : cave_at(self, x);
    if (cave >= count_caves(self))
        return FALSE;
    CwCard card = make_card(self, cave);
    g_autofree char *text = cw_card_describe(&card);
    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
}

static void on_badges_changed(CwCaveStrip *self)
{
    CwCard card = make_card(self, cw_context_get_cave_index(self->context));
    g_autofree char *text = cw_card_describe(&card);
    atk_object_set_description(gtk_widget_get_accessible(GTK_WIDGET(self)), text);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_document_changed(CwCaveStrip *self, const CwChange *change)
{
    if (!change || change->list_changed || change->cause == CW_CAUSE_RESET) {
        gtk_layout_set_size(GTK_LAYOUT(self), count_caves(self) * PITCH + GAP, 1);
        scroll_to(self, (int)cw_context_get_cave_index(self->context));
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_context_changed(CwCaveStrip *self, guint changes)
{
    if (changes & CW_CHANGED_CAVE) {
        self->reach = (int)cw_context_get_cave_index(self->context);
        scroll_to(self, self->reach);
    }
    if (changes & (CW_CHANGED_CAVE | CW_CHANGED_LEVEL | CW_CHANGED_SELECTED_CAVES))
        on_badges_changed(self);
}

static void cw_cave_strip_finalize(GObject *object)
{
    g_object_unref(CW_CAVE_STRIP(object)->thumbnails);
    G_OBJECT_CLASS(cw_cave_strip_parent_class)->finalize(object);
}

static void cw_cave_strip_class_init(CwCaveStripClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cw_cave_strip_finalize;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->draw = draw;
    widget_class->button_press_event = button_press;
    widget_class->button_release_event = button_release;
    widget_class->motion_notify_event = motion_notify;
    widget_class->key_press_event = key_press;
    widget_class->scroll_event = scroll;
    widget_class->popup_menu = popup_menu;
    widget_class->query_tooltip = query_tooltip;
    gtk_widget_class_set_css_name(widget_class, "cavestrip");
    gtk_widget_class_set_accessible_role(widget_class, ATK_ROLE_LIST);
}

static void cw_cave_strip_init(CwCaveStrip *self)
{
    self->pressed = -1;
    g_object_set(self, "can-focus", TRUE, "has-tooltip", TRUE, "height-request",
                 CW_CARD_HEIGHT + 2 * GAP, NULL);
    gtk_widget_add_events(GTK_WIDGET(self), GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK |
                                                GDK_BUTTON1_MOTION_MASK);
    cw_widget_set_accessible_name(GTK_WIDGET(self), _("Caves"));
}

GtkWidget *cw_cave_strip_new(CwContext *context, CwChecker *checker, CwProver *prover)
{
    CwCaveStrip *self = g_object_new(CW_TYPE_CAVE_STRIP, NULL);
    self->context = context;
    self->checker = checker;
    self->prover = prover;
    self->thumbnails = cw_thumbnails_new(context, CW_CARD_PICTURE_WIDTH, CW_CARD_PICTURE_HEIGHT);
    g_signal_connect_object(self->thumbnails, "ready", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(prover, "changed", G_CALLBACK(on_badges_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(context, "changed", G_CALLBACK(on_context_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(cw_context_get_document(context), "changed",
                            G_CALLBACK(on_document_changed), self, G_CONNECT_SWAPPED);
    on_document_changed(self, NULL);
    return GTK_WIDGET(self);
}
