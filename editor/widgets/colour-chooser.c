#include "editor/widgets/colour-chooser.h"

#include "editor/widgets/helpers.h"

#include <glib/gi18n-lib.h>

enum { SIDE = 240, N_CHANNELS = 3 };

/* Each machine's colours are shown as a square. */
typedef struct {
    CwPalette palette;
    const char *name;
    int columns;
} Machine;

static const Machine machines[] = {
    {CW_PALETTE_C64, "C64", 4},
    {CW_PALETTE_C64DTV, "DTV", 16},
    {CW_PALETTE_ATARI, "Atari", 16},
};

struct _CwColourChooser {
    GtkBox parent;
    CwColour colour;
    gboolean updating;
    GtkAdjustment *channels[N_CHANNELS];
    GtkWidget *entry;
};

G_DEFINE_FINAL_TYPE(CwColourChooser, cw_colour_chooser, GTK_TYPE_BOX)

static guint chosen_signal;

static int channel_of(CwColour colour, int channel)
{
    return (int)(cw_colour_to_rgb(colour) >> (16 - 8 * channel) & 0xff);
}

void cw_cairo_set_cave_colour(cairo_t *cr, CwColour colour)
{
    cairo_set_source_rgb(cr, channel_of(colour, 0) / 255.0, channel_of(colour, 1) / 255.0,
                         channel_of(colour, 2) / 255.0);
}

static void show_colour(CwColourChooser *self, CwColour colour)
{
    g_autofree char *word = cw_colour_format(colour);
    self->colour = colour;
    self->updating = TRUE;
    for (int i = 0; i < N_CHANNELS; i++)
        gtk_adjustment_set_value(self->channels[i], channel_of(colour, i));
    gtk_entry_set_text(GTK_ENTRY(self->entry), word);
    cw_widget_set_class(self->entry, "error", FALSE);
    self->updating = FALSE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void choose(CwColourChooser *self, CwColour colour)
{
    show_colour(self, colour);
    g_signal_emit(self, chosen_signal, 0, colour);
}

static const Machine *machine_of(GtkWidget *square)
{
    return g_object_get_data(G_OBJECT(square), "machine");
}

/* -1 if the colour is of another palette. */
static int find_index(CwColourChooser *self, const Machine *machine)
{
    int index = self->colour - CW_COLOUR(machine->palette, 0);
    return index >= 0 && index < machine->columns * machine->columns ? index : -1;
}

static void trace_swatch(cairo_t *cr, int columns, int index)
{
    int size = SIDE / columns;
    int row = index / columns;
    cairo_rectangle(cr, index % columns * size, row * size, size, size);
}

static gboolean draw_square(GtkWidget *square, cairo_t *cr, CwColourChooser *self)
{
    const Machine *machine = machine_of(square);
    for (int i = 0; i < machine->columns * machine->columns; i++) {
        cw_cairo_set_cave_colour(cr, CW_COLOUR(machine->palette, i));
        trace_swatch(cr, machine->columns, i);
        cairo_fill(cr);
    }
    if (find_index(self, machine) >= 0) {
        trace_swatch(cr, machine->columns, find_index(self, machine));
        cairo_set_source_rgb(cr, 0, 0, 0);
        cairo_set_line_width(cr, 4);
        cairo_stroke_preserve(cr);
        cairo_set_source_rgb(cr, 1, 1, 1);
        cairo_set_line_width(cr, 2);
        cairo_stroke(cr);
    }
    if (gtk_widget_has_visible_focus(square))
        gtk_render_focus(gtk_widget_get_style_context(square), cr, 0, 0, SIDE, SIDE);
    return GDK_EVENT_STOP;
}

static void choose_swatch(CwColourChooser *self, const Machine *machine, int column, int row)
{
    int last = machine->columns - 1;
    choose(self, CW_COLOUR(machine->palette,
                           CLAMP(row, 0, last) * machine->columns + CLAMP(column, 0, last)));
}

static gboolean on_square_pointer(GtkWidget *square, const GdkEvent *event, CwColourChooser *self)
{
    const Machine *machine = machine_of(square);
    double x = 0;
    double y = 0;
    gdk_event_get_coords(event, &x, &y);
    gtk_widget_grab_focus(square);
    choose_swatch(self, machine, (int)x * machine->columns / SIDE,
                  (int)y * machine->columns / SIDE);
    return GDK_EVENT_STOP;
}

static gboolean on_square_key(GtkWidget *square, const GdkEventKey *event, CwColourChooser *self)
{
    const Machine *machine = machine_of(square);
    int dx = (event->keyval == GDK_KEY_Right) - (event->keyval == GDK_KEY_Left);
    int dy = (event->keyval == GDK_KEY_Down) - (event->keyval == GDK_KEY_Up);
    if (dx == 0 && dy == 0)
        return GDK_EVENT_PROPAGATE;
    int index = MAX(find_index(self, machine), 0);
    choose_swatch(self, machine, index % machine->columns + dx, index / machine->columns + dy);
    return GDK_EVENT_STOP;
}

static GtkWidget *make_square(CwColourChooser *self, const Machine *machine)
{
    GtkWidget *square =
        g_object_new(GTK_TYPE_DRAWING_AREA, "width-request", SIDE, "height-request", SIDE, "halign",
                     GTK_ALIGN_CENTER, "can-focus", TRUE, "visible", TRUE, "events",
                     GDK_BUTTON_PRESS_MASK | GDK_BUTTON1_MOTION_MASK, NULL);
    g_object_set_data(G_OBJECT(square), "machine", (gpointer)machine);
    cw_widget_set_accessible_name(square, machine->name);
    g_signal_connect(square, "draw", G_CALLBACK(draw_square), self);
    g_signal_connect(square, "button-press-event", G_CALLBACK(on_square_pointer), self);
    g_signal_connect(square, "motion-notify-event", G_CALLBACK(on_square_pointer), self);
    g_signal_connect(square, "key-press-event", G_CALLBACK(on_square_key), self);
    return square;
}

static void on_slider_moved(CwColourChooser *self)
{
    if (self->updating)
        return;
    int rgb = 0;
    for (int i = 0; i < N_CHANNELS; i++)
        rgb = rgb << 8 | (int)gtk_adjustment_get_value(self->channels[i]);
    choose(self, CW_COLOUR(CW_PALETTE_RGB, rgb));
}

static GtkWidget *make_sliders(CwColourChooser *self)
{
    const char *names[N_CHANNELS] = {_("Red"), _("Green"), _("Blue")};
    GtkWidget *box = cw_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    for (int i = 0; i < N_CHANNELS; i++) {
        GtkWidget *scale = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 255, 1);
        gtk_scale_set_value_pos(GTK_SCALE(scale), GTK_POS_RIGHT);
        cw_widget_set_accessible_name(scale, names[i]);
        self->channels[i] = gtk_range_get_adjustment(GTK_RANGE(scale));
        g_signal_connect_swapped(scale, "value-changed", G_CALLBACK(on_slider_moved), self);
        cw_container_add(box, cw_label_new(names[i], "heading"));
        cw_container_add(box, scale);
    }
    return box;
}

static void on_word_entered(CwColourChooser *self)
{
    g_autofree char *word = g_strstrip(g_strdup(gtk_entry_get_text(GTK_ENTRY(self->entry))));
    CwColour colour = 0;
    if (cw_colour_parse(word, -1, &colour))
        choose(self, colour);
    else
        cw_widget_set_class(self->entry, "error", TRUE);
}

static void cw_colour_chooser_class_init(CwColourChooserClass *class)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "colourchooser");
    chosen_signal = g_signal_new("chosen", CW_TYPE_COLOUR_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void cw_colour_chooser_init(CwColourChooser *)
{
}

GtkWidget *cw_colour_chooser_new(CwColour colour)
{
    CwColourChooser *self = g_object_new(CW_TYPE_COLOUR_CHOOSER, "orientation",
                                         GTK_ORIENTATION_VERTICAL, "spacing", 6, "margin", 6, NULL);
    GtkStack *stack = GTK_STACK(gtk_stack_new());
    cw_container_add(
        self, g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", stack, "homogeneous", TRUE, NULL));
    cw_container_add(self, GTK_WIDGET(stack));
    self->entry = cw_container_add(self, gtk_entry_new());
    cw_widget_describe(self->entry, _("The colour as a file names it, such as Orange or #ff8800"));
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(on_word_entered), self);

    const char *page = "RGB";
    self->colour = colour;
    for (const Machine *machine = machines; machine < machines + G_N_ELEMENTS(machines);
         machine++) {
        gtk_stack_add_titled(stack, make_square(self, machine), machine->name, machine->name);
        if (find_index(self, machine) >= 0)
            page = machine->name;
    }
    gtk_stack_add_titled(stack, make_sliders(self), "RGB", "RGB");
    gtk_stack_set_visible_child_name(stack, page);
    show_colour(self, colour);
    return GTK_WIDGET(self);
}
