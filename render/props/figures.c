#include "render/props/figures.h"

static const struct {
    CwArt *draw;
    CwInk ink; /* of a prop that names no colour */
} FIGURES[CW_N_PROP_KINDS] = {
    [CW_PROP_KEY] = {cw_art_gate_key, CW_INK_GOLD},
    [CW_PROP_GATE] = {cw_art_gate, CW_INK_GOLD},
    [CW_PROP_SWORD] = {cw_art_sword, CW_INK_GOLD},
    [CW_PROP_CHALICE] = {cw_art_chalice, CW_INK_GOLD},
    [CW_PROP_MAGNET] = {cw_art_magnet, CW_INK_RED},
    [CW_PROP_DRAGON] = {cw_art_dragon, CW_INK_GREEN},
    [CW_PROP_BAT] = {cw_art_bat, 0x8a6fd0},
    [CW_PROP_SIGN] = {cw_art_sign, CW_INK_WOOD},
    [CW_PROP_SENSOR] = {cw_art_sensor, CW_INK_TEAL},
    [CW_PROP_AND] = {cw_art_and, CW_INK_BLUE},
    [CW_PROP_OR] = {cw_art_or, 0x3fb060},
    [CW_PROP_NOT] = {cw_art_not, 0xe0508a},
    [CW_PROP_RELAY] = {cw_art_relay, 0x7c88a4},
    [CW_PROP_FLIPFLOP] = {cw_art_flipflop, CW_INK_VIOLET},
    [CW_PROP_DELAY] = {cw_art_delay, 0x3aa0c0},
    [CW_PROP_BOOT] = {cw_art_boot, CW_INK_RED},
    [CW_PROP_CLACKER] = {cw_art_clacker, CW_INK_GOLD},
    [CW_PROP_LEVER] = {cw_art_lever, CW_INK_RED},
};

CwInk cw_prop_ink(CwColour colour, CwInk otherwise)
{
    if (colour == CW_NO_COLOUR)
        return otherwise;
    CwLch lch = cw_ink_to_warm_lch(cw_colour_to_rgb(colour));
    lch.lightness = 0.52 + 0.37 * lch.lightness;
    lch.chroma *= 1.35;
    return cw_ink_from_lch(lch);
}

CwFigure cw_figure_of(const CwProp *prop, const CwPropState *state, guint tick)
{
    static const CwPropState AT_REST = {.pose = CW_POSE_PLAIN};
    state = state ? state : &AT_REST;
    gboolean lives = cw_prop_is(prop, CW_PROP_IS_CREATURE);
    gboolean moves = lives ? state->pose != CW_POSE_DEAD : state->pose == CW_POSE_WORKING;
    return (CwFigure){
        .ink = cw_prop_ink(prop->colour, FIGURES[prop->kind].ink),
        .number = prop->kind == CW_PROP_DELAY ? prop->frames : 0,
        .kind = prop->kind,
        .pose = state->pose,
        .facing = lives ? state->heading : prop->facing,
        .frame = moves ? tick % 8 : 0,
        .inputs = {state->inputs[0], state->inputs[1]},
        .output = state->output,
        .takable = prop->takable && !cw_prop_is(prop, CW_PROP_IS_TAKABLE),
    };
}

double cw_figure_get_input_y(CwPropKind kind, int input)
{
    return cw_prop_kinds[kind].inputs[1] ? 40 * input - 20 : 0;
}

static void draw_pin(cairo_t *cr, double x, double y, const char *head, gboolean on)
{
    cw_enter(cr, x, y, 0, 1);
    cw_stroke(cr, head, CW_INK_NIGHT, 6);
    cw_fill(cr, head, cw_signal_ink(on));
    cairo_restore(cr);
}

void cw_figure_draw(cairo_t *cr, const CwFigure *figure)
{
    const CwPropKindInfo *kind = &cw_prop_kinds[figure->kind];
    gboolean has_output = (kind->traits & CW_PROP_IS_OUTPUT) != 0;
    FIGURES[figure->kind].draw(&(CwBrush){cr, .style = figure->ink, .facing = figure->facing,
                                          .frame = figure->frame, .number = figure->number,
                                          .state = has_output ? figure->output : figure->pose});
    /* A dashed frame shows that a thing which is usually fixed can be picked up. */
    if (figure->takable) {
        cairo_save(cr);
        cairo_set_dash(cr, (const double[]){9, 10}, 2, 0);
        cw_stroke(cr, "R-46 -46 92 92 16", CW_INK_GOLD, 4);
        cairo_restore(cr);
    }
    for (int i = 0; i < CW_MAX_PROP_INPUTS && kind->inputs[i]; i++)
        draw_pin(cr, -CW_PIN_X, cw_figure_get_input_y(figure->kind, i), "O2 0 8 8",
                 figure->inputs[i]);
    if (has_output)
        draw_pin(cr, CW_PIN_X, 0, "M-10 -11 7 0 -10 11Z", figure->output);
}
