/* The marks that tell look-alikes apart while editing. */
#pragma once

#include "render/art/brush.h"

/* What play keeps secret about an element. */
typedef enum {
    CW_BADGE_NONE,
    CW_BADGE_GLUED,
    CW_BADGE_EATABLE,
    CW_BADGE_FRAGILE,
    CW_BADGE_HIDDEN,
    CW_BADGE_SQUARE,
    CW_BADGE_HEAVY,
    CW_BADGE_ASLEEP,
    CW_BADGE_TRIGGERED,
    CW_BADGE_PENALTY,
    CW_BADGE_UNKNOWN,
    CW_BADGE_NOTHING,
    CW_BADGE_GROWS_ACROSS,
    CW_BADGE_GROWS_UPRIGHT,
    CW_BADGE_GROWS,
    CW_BADGE_HOLDS_DIAMOND,
    CW_BADGE_HOLDS_KEY, /* of the brush's style */
} CwBadge;

void cw_badge_draw(const CwBrush *brush, CwBadge badge);

/* An arrowhead at the side of the cell. */
void cw_badge_draw_pointer(cairo_t *cr, CwDirection direction, double scale);

void cw_badge_draw_falling(cairo_t *cr, CwDirection direction);

/* From 0 to 99. */
void cw_badge_draw_number(cairo_t *cr, int number);
