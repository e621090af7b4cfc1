#include "render/cells/pictures.h"

#include "render/art/art.h"

enum {
    EARTH = CW_PICTURE_EARTH,
    BLOCK = CW_PICTURE_BLOCK,
    ANIMATED = CW_PICTURE_ANIMATED,
    VARIED = CW_PICTURE_VARIED,
    POSES = CW_PICTURE_POSES,
    RISES = CW_PICTURE_RISES,
    STATEFUL = CW_PICTURE_STATEFUL,
    BRICK = BLOCK | VARIED,
    GEM = ANIMATED | CW_PICTURE_GLINTS,
    LIQUID = ANIMATED | CW_PICTURE_JOINS,
};

enum { KEY_INK_1 = CW_INK_GOLD, KEY_INK_2 = CW_INK_RED, KEY_INK_3 = CW_INK_BLUE };

#define PICTURES(first, last, draw, style, flags, badge) \
    [CW_ELEMENT_##first... CW_ELEMENT_##                 \
        last] = {draw, style, flags, CW_BADGE_##badge, CW_ELEMENT_##first, CW_ELEMENT_##last},
#define PICTURE(id, draw, style, flags, badge) \
    [CW_ELEMENT_##id] = {draw, style, flags, CW_BADGE_##badge, CW_ELEMENT_##id, CW_ELEMENT_##id},

const CwPicture cw_picture_table[CW_N_SPRITES] = {
    [CW_SPRITE_EARTH] = {cw_art_earth, 0, BLOCK},
    [CW_SPRITE_HOLLOW] = {cw_art_hollow},
    [CW_SPRITE_COVER] = {cw_art_cover, 0, BLOCK | ANIMATED},
#include "render/pictures.def"
};

static void draw_badges(CwSprite sprite, const CwBrush *brush)
{
    const CwPicture *picture = &cw_picture_table[sprite.subject];
    const CwElementInfo *info = cw_element_info(sprite.subject);
    gboolean symbolic = sprite.look == CW_LOOK_SYMBOLIC;
    cw_badge_draw(brush, picture->badge);
    if (info->traits & CW_TRAIT_CREATURE && info->facing != CW_DIRECTION_NONE)
        cw_badge_draw_pointer(brush->cr, info->facing, symbolic ? 1 : 0.55);
    if (info->traits & CW_TRAIT_FALLING)
        cw_badge_draw_falling(brush->cr,
                              picture->flags & RISES ? CW_DIRECTION_UP : CW_DIRECTION_DOWN);
    if (symbolic && info->group == CW_GROUP_STAGES && picture->first != picture->last)
        cw_badge_draw_number(brush->cr, sprite.subject - picture->first + 1);
}

static void draw_own_ground(const CwPicture *picture, const CwBrush *brush)
{
    if (picture->flags & EARTH)
        cw_art_earth(brush);
    else
        cw_fill(brush->cr, CW_WHOLE_CELL, brush->scheme->space);
}

void cw_sprite_draw(CwSprite sprite, cairo_t *cr, const CwScheme *scheme, double size)
{
    const CwPicture *picture = &cw_picture_table[sprite.subject];
    gboolean is_element = sprite.subject < CW_N_ELEMENTS;
    CwScheme colours = *scheme;
    if (sprite.flashing)
        colours.space = CW_INK_WHITE;
    CwBrush brush = {cr,
                     &colours,
                     picture->style,
                     .frame = sprite.frame,
                     .variant = sprite.variant,
                     .state = sprite.state};
    if (is_element) {
        brush.facing = cw_element_info(sprite.subject)->facing;
        brush.progress =
            (sprite.subject - picture->first + 1.0) / (picture->last - picture->first + 1);
    }
    cw_enter(cr, size / 2, size / 2, 0, size / CW_CELL_UNITS);
    cairo_new_path(cr);
    if (sprite.grounded)
        draw_own_ground(picture, &brush);
    if (picture->draw)
        picture->draw(&brush);
    if (is_element && sprite.look != CW_LOOK_PLAY)
        draw_badges(sprite, &brush);
    cairo_restore(cr);
}
