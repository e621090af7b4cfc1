/* Which picture each element has. */
#pragma once

#include "render/art/badges.h"
#include "render/scene.h"

typedef enum {
    CW_PICTURE_EARTH = 1 << 0, /* the ground under it is not dug out */
    CW_PICTURE_BLOCK = 1 << 1, /* hides the whole cell */
    CW_PICTURE_ANIMATED = 1 << 2,
    CW_PICTURE_VARIED = 1 << 3, /* has CW_N_VARIANTS */
    CW_PICTURE_JOINS = 1 << 4,  /* a liquid */
    CW_PICTURE_GLINTS = 1 << 5,
    CW_PICTURE_POSES = 1 << 6,    /* the player */
    CW_PICTURE_RISES = 1 << 7,    /* falls upwards */
    CW_PICTURE_STATEFUL = 1 << 8, /* shows one of the cave's variables */
} CwPictureFlags;

enum { CW_N_VARIANTS = 4 };

typedef struct {
    CwArt *draw; /* NULL for plain dirt, which is just ground */
    guint32 style;
    guint16 flags;
    guint16 badge; /* CwBadge */
    guint16 first; /* the elements that share the row */
    guint16 last;
} CwPicture;

/* What is drawn besides elements. */
enum { CW_SPRITE_EARTH = CW_N_ELEMENTS, CW_SPRITE_HOLLOW, CW_SPRITE_COVER, CW_N_SPRITES };

extern const CwPicture cw_picture_table[CW_N_SPRITES];

/* One exact picture, small enough to be a key. The fields are those of CwBrush. */
typedef union {
    struct {
        guint32 subject : 9; /* a plain element, or one of the above */
        guint32 look : 2;
        guint32 frame : 3;
        guint32 variant : 5;
        guint32 state : 7;
        guint32 grounded : 1; /* on a square of its own ground, with no neighbours */
        guint32 flashing : 5; /* space is white; so wide that the key has no spare bits */
    };
    guint32 key;
} CwSprite;

static_assert(CW_N_SPRITES <= 1 << 9);

/* Draws in the square from 0,0 to size,size, and perhaps a little beyond. */
void cw_sprite_draw(CwSprite sprite, cairo_t *cr, const CwScheme *scheme, double size);
