#include "editor/play/look/widgets.h"
#include "editor/play/screen/panels.h"
#include "editor/widgets/helpers.h"

#include <glib/gi18n-lib.h>

enum { COLUMN_WIDTH = 18, ROW_HEIGHT = 16, LEGEND_WIDTH = 24, NUMBERED_EVERY = 5 };

/* The rows are the four directions and fire, as in CwCommand, under one for the frames' numbers. */
enum { N_ROWS = CW_COMMAND_FIRE + 1 };
static const char *const row_signs[N_ROWS] = {"↑", "→", "↓", "←", "●"};

static gboolean row_is_on(CwInput input, CwCommand row)
{
    if (row == CW_COMMAND_FIRE)
        return (input & CW_INPUT_FIRE) != 0;
    CwPoint held = cw_direction_step(input & CW_INPUT_DIRECTION);
    CwPoint wanted = cw_direction_step(cw_command_get_direction(row));
    return held.x * wanted.x + held.y * wanted.y > 0;
}

static CwInput toggle_row(CwInput input, CwCommand row, gboolean diagonals)
{
    input &= ~CW_INPUT_SUICIDE;
    if (row == CW_COMMAND_FIRE)
        return input ^ CW_INPUT_FIRE;
    CwPoint held = cw_direction_step(diagonals ? input & CW_INPUT_DIRECTION : CW_DIRECTION_NONE);
    CwPoint step = cw_direction_step(cw_command_get_direction(row));
    int on = !row_is_on(input, row);
    return (input & CW_INPUT_FIRE) |
           cw_direction_towards(step.x ? step.x * on : held.x, step.y ? step.y * on : held.y);
}

static const CwPlaytestView *view_of(gpointer roll)
{
    return cw_playtest_get_view(cw_panel_get_playtest(roll));
}

static int count_columns(GtkWidget *roll)
{
    return (gtk_widget_get_allocated_width(roll) - LEGEND_WIDTH) / COLUMN_WIDTH;
}

static int find_first_column(GtkWidget *roll)
{
    return MAX(cw_timeline_get_frame(view_of(roll)->timeline) - count_columns(roll) / 2, 0);
}

static void set_ink(GtkWidget *roll, cairo_t *cr, double alpha)
{
    GtkStyleContext *style = gtk_widget_get_style_context(roll);
    GdkRGBA ink;
    gtk_style_context_get_color(style, gtk_style_context_get_state(style), &ink);
    cairo_set_source_rgba(cr, ink.red, ink.green, ink.blue, alpha);
}

static void draw_text(GtkWidget *roll, cairo_t *cr, const char *text, int x, int y)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(roll, text);
    g_autoptr(PangoAttrList) small = pango_attr_list_new();
    pango_attr_list_insert(small, pango_attr_scale_new(PANGO_SCALE_SMALL));
    pango_layout_set_attributes(layout, small);
    set_ink(roll, cr, 0.8);
    cairo_move_to(cr, x, y);
    pango_cairo_show_layout(cr, layout);
}

static void draw_column(GtkWidget *roll, cairo_t *cr, int frame, int x)
{
    CwTimeline *timeline = view_of(roll)->timeline;
    CwInput input = cw_timeline_get_inputs(timeline)->data[frame];
    gboolean reached = frame < cw_timeline_get_length(timeline);
    for (int row = 0; row < N_ROWS; row++) {
        if (input & CW_INPUT_SUICIDE)
            cairo_set_source_rgba(cr, 0.90, 0.22, 0.24, 0.8);
        else if (row_is_on(input, row))
            cairo_set_source_rgba(cr, 0.21, 0.52, 0.89, reached ? 1 : 0.35);
        else
            set_ink(roll, cr, reached ? 0.1 : 0.04);
        cairo_rectangle(cr, x + 1, (row + 1) * ROW_HEIGHT + 1, COLUMN_WIDTH - 2, ROW_HEIGHT - 2);
        cairo_fill(cr);
    }
    if (frame % NUMBERED_EVERY == 0) {
        g_autofree char *number = g_strdup_printf("%d", frame);
        draw_text(roll, cr, number, x, 0);
    }
}

static gboolean on_draw(GtkWidget *roll, cairo_t *cr)
{
    CwTimeline *timeline = view_of(roll)->timeline;
    if (!timeline)
        return GDK_EVENT_STOP;
    int first = find_first_column(roll);
    int last = MIN(first + count_columns(roll), (int)cw_timeline_get_inputs(timeline)->len);

    for (int row = 0; row < N_ROWS; row++)
        draw_text(roll, cr, row_signs[row], LEGEND_WIDTH / 4, (row + 1) * ROW_HEIGHT);
    for (int frame = first; frame < last; frame++)
        draw_column(roll, cr, frame, LEGEND_WIDTH + (frame - first) * COLUMN_WIDTH);

    cairo_set_source_rgb(cr, 0.96, 0.55, 0.10);
    cairo_rectangle(cr, LEGEND_WIDTH + (cw_timeline_get_frame(timeline) - first) * COLUMN_WIDTH,
                    ROW_HEIGHT, COLUMN_WIDTH, N_ROWS * ROW_HEIGHT - 1);
    cairo_stroke(cr);
    return GDK_EVENT_STOP;
}

/* A click on the numbers goes to that frame. */
static gboolean on_button_press(GtkWidget *roll, const GdkEventButton *event)
{
    const CwPlaytestView *view = view_of(roll);
    if (!view->timeline || event->type != GDK_BUTTON_PRESS || event->x < LEGEND_WIDTH)
        return GDK_EVENT_STOP;
    const GByteArray *inputs = cw_timeline_get_inputs(view->timeline);
    int frame = find_first_column(roll) + ((int)event->x - LEGEND_WIDTH) / COLUMN_WIDTH;
    int row = MIN((int)event->y / ROW_HEIGHT, N_ROWS) - 1;

    if (row < 0) {
        cw_playtest_seek(cw_panel_get_playtest(roll), frame);
    } else if (frame < (int)inputs->len) {
        CwInput input =
            toggle_row(inputs->data[frame], row, view->cave->settings->diagonals_allowed);
        cw_playtest_edit_inputs(cw_panel_get_playtest(roll), frame, 1, &input, 1);
    }
    return GDK_EVENT_STOP;
}

static void insert_frame(GtkWidget *roll)
{
    CwInput nothing = CW_INPUT_NONE;
    cw_playtest_edit_inputs(cw_panel_get_playtest(roll),
                            cw_timeline_get_frame(view_of(roll)->timeline), 0, &nothing, 1);
}

static void delete_frame(GtkWidget *roll)
{
    CwTimeline *timeline = view_of(roll)->timeline;
    int frame = cw_timeline_get_frame(timeline);
    if (frame < (int)cw_timeline_get_inputs(timeline)->len)
        cw_playtest_edit_inputs(cw_panel_get_playtest(roll), frame, 1, NULL, 0);
}

static void add_button(GtkWidget *box, const char *icon, const char *tooltip, GCallback action,
                       GtkWidget *roll)
{
    GtkWidget *button = cw_play_icon_button_new(icon, tooltip);
    g_signal_connect_swapped(button, "clicked", action, roll);
    gtk_container_add(GTK_CONTAINER(box), button);
}

GtkWidget *cw_input_roll_new(CwPlaytest *playtest)
{
    GtkWidget *roll = g_object_new(GTK_TYPE_DRAWING_AREA, "height-request",
                                   (N_ROWS + 1) * ROW_HEIGHT, "hexpand", TRUE, NULL);
    cw_widget_set_accessible_name(roll, _("Inputs"));
    gtk_widget_add_events(roll, GDK_BUTTON_PRESS_MASK);
    cw_panel_follow(roll, playtest, gtk_widget_queue_draw);
    g_signal_connect(roll, "draw", G_CALLBACK(on_draw), NULL);
    g_signal_connect(roll, "button-press-event", G_CALLBACK(on_button_press), NULL);

    GtkWidget *buttons = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_set_valign(buttons, GTK_ALIGN_END);
    add_button(buttons, "list-add-symbolic", _("Insert a frame here"), G_CALLBACK(insert_frame),
               roll);
    add_button(buttons, "list-remove-symbolic", _("Delete this frame"), G_CALLBACK(delete_frame),
               roll);

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    gtk_container_add(GTK_CONTAINER(box), roll);
    gtk_container_add(GTK_CONTAINER(box), buttons);
    return box;
}
