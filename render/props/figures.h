/* The picture of each kind of prop. */
#pragma once

#include "render/art/brush.h"
#include "sim/props.h"

/* All that a prop's picture depends on. It has no padding, and is compared as bytes. */
typedef struct {
    CwInk ink;
    guint32 number; /* the frames of a delay */
    guint8 kind;
    guint8 pose;   /* CwPose */
    guint8 facing; /* CwDirection */
    guint8 frame;
    guint8 inputs[CW_MAX_PROP_INPUTS];
    guint8 output;
    guint8 takable;
} CwFigure;

/* `state` may be NULL. */
CwFigure cw_figure_of(const CwProp *prop, const CwPropState *state, guint tick);

/* In a cell's units, centred on 0,0. */
void cw_figure_draw(cairo_t *cr, const CwFigure *figure);

/* Where wires end, in the same units. */
enum { CW_PIN_X = 42 };
double cw_figure_get_input_y(CwPropKind kind, int input);

static inline CwInk cw_signal_ink(gboolean on)
{
    return on ? CW_INK_ORANGE : CW_INK_WHITE;
}

/* The colour of a prop or a room, made light enough to show in a dark cave. */
CwInk cw_prop_ink(CwColour colour, CwInk otherwise);

/* For these the style is the colour and the state a CwPose. A circuit part's state is its output.
 */
CwArt cw_art_gate_key, cw_art_gate, cw_art_sword, cw_art_chalice, cw_art_magnet, cw_art_dragon;
CwArt cw_art_bat, cw_art_sign;
CwArt cw_art_sensor, cw_art_and, cw_art_or, cw_art_not, cw_art_relay, cw_art_flipflop;
CwArt cw_art_delay, cw_art_boot, cw_art_clacker, cw_art_lever;
