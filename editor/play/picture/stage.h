/* Draws a running cave, with whatever has moved on its way from one cell to the next. */
#pragma once

#include "sim/game/attempt.h"

#include <cairo.h>

typedef struct CwStagePicture CwStagePicture;

/* How far things have got between two frames. */
typedef struct {
    gint64 time_us;  /* any clock that goes on running; it drives the animations */
    double progress; /* from 0 to 1, where things stand in their cells */
    gboolean flash;
    gboolean sparkle;
    const guint8 *covered;
} CwInstant;

CwStagePicture *cw_stage_picture_new(void);
void cw_stage_picture_free(CwStagePicture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwStagePicture, cw_stage_picture_free)

/* Call whenever the state has changed. It is borrowed until the next call. Things slide if it is
 * one frame after, or before, the last one. */
void cw_stage_picture_show(CwStagePicture *picture, const CwState *state);

/* The next state has nothing to do with the last. */
void cw_stage_picture_reset(CwStagePicture *picture);

/* The part of the cave that a player may see. */
CwBox cw_stage_picture_get_box(const CwStagePicture *picture);

/* Lets the camera glide after the player, and gives the position, in cells, for the middle of a
 * view of that many columns and rows. The view keeps to the box. */
void cw_stage_picture_aim(CwStagePicture *picture, const CwInstant *instant, double columns,
                          double rows, double *x, double *y);

/* The cell size at which a view of that many pixels shows the whole box or, following the player,
 * about as much as the classic games did. A box too large to make out is always followed. */
int cw_stage_picture_choose_cell_size(const CwStagePicture *picture, int width, int height,
                                      gboolean follow);

/* Cell x,y goes to x * cell_size, y * cell_size; `scale` is the device pixels to one of those. */
void cw_stage_picture_draw(CwStagePicture *picture, cairo_t *cr, const CwInstant *instant,
                           int cell_size, int scale);
