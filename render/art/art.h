/* The drawing functions, by family. pictures.def says which element uses which, and in what style.
 */
#pragma once

#include "render/art/brush.h"

/* What fills a cell reaches past it, so that vector output has no hairlines between cells. */
#define CW_WHOLE_CELL "M-57 -57 57 -57 57 57 -57 57Z"

/* ground.c. The ground is drawn on squares that are centred on the corners of cells: first earth,
 * whose variant is the square's place in a repeating patch, and over it the hollows, whose state
 * has a bit for each open cell, clockwise from the top left, and CW_HOLLOW_WALLED if no earth
 * shows. */
enum { CW_PATCH_WIDTH = 6, CW_PATCH_HEIGHT = 5 };
enum { CW_HOLLOW_VARIANTS = 3, CW_HOLLOW_ALL = 15, CW_HOLLOW_WALLED = 16 };
CwArt cw_art_earth, cw_art_hollow;
CwArt cw_art_space, cw_art_sloped_dirt, cw_art_gravel, cw_art_dirt_ball, cw_art_loose_dirt;

/* Draws what `fill` does, cut to the brush's slope. */
void cw_art_slope(const CwBrush *brush, CwArt *fill, CwInk edge);

/* walls.c. A door's state says whether it is open. */
enum { CW_DOOR_SHUT, CW_DOOR_OPEN, CW_DOOR_MARKED };
CwArt cw_art_brick, cw_art_sloped_brick, cw_art_magic_wall, cw_art_steel, cw_art_sloped_steel;
CwArt cw_art_entrance, cw_art_exit, cw_art_locked_door, cw_art_cover;

/* rocks.c */
CwArt cw_art_boulder, cw_art_flying_boulder, cw_art_mega_boulder, cw_art_light_boulder;
CwArt cw_art_chasing_boulder, cw_art_box, cw_art_nitro;
CwArt cw_art_diamond, cw_art_flying_diamond, cw_art_trapped_diamond, cw_art_nut;

/* player.c. The style is his gear and the state his pose. */
enum { CW_GEAR_NONE, CW_GEAR_BOMB, CW_GEAR_LAUNCHER, CW_GEAR_SPOON };
enum {
    CW_STANCE_STAND = 0,
    CW_STANCE_BLINK = 1 << 0,
    CW_STANCE_TAP = 1 << 1,
    CW_STANCE_RUN = 1 << 2, /* to the right, unless one of the next three is added */
    CW_STANCE_LEFT = 1 << 3,
    CW_STANCE_UP = 1 << 4,
    CW_STANCE_DOWN = 1 << 5,
    CW_STANCE_PUSH = 1 << 6,
};
CwArt cw_art_player, cw_art_hammering_player, cw_art_voodoo, cw_art_gravestone;

/* creatures.c */
CwArt cw_art_firefly, cw_art_butterfly, cw_art_alt_butterfly, cw_art_stonefly, cw_art_dragonfly;
CwArt cw_art_biter, cw_art_ghost, cw_art_cow;

/* liquids.c */
CwArt cw_art_amoeba, cw_art_amoeba2, cw_art_slime, cw_art_acid, cw_art_water, cw_art_lava;

/* items.c */
CwArt cw_art_key, cw_art_release_key, cw_art_clock, cw_art_sweet, cw_art_skeleton, cw_art_bomb;
CwArt cw_art_lit_bomb, cw_art_hammer, cw_art_launcher, cw_art_rocket;

/* machines.c. A switch's style is what it works, and its state its position. */
typedef enum {
    CW_SWITCH_WALLS,
    CW_SWITCH_CREATURES,
    CW_SWITCH_BITERS,
    CW_SWITCH_REPLICATORS,
    CW_SWITCH_BELTS,
    CW_SWITCH_BELT_DIRECTION,
    CW_SWITCH_GRAVITY,
} CwSwitchKind;
CwArt cw_art_switch, cw_art_conveyor, cw_art_replicator, cw_art_teleporter, cw_art_pot;
CwArt cw_art_bladder, cw_art_bladder_spender;

/* blasts.c. A blast's style is its colour. */
CwArt cw_art_blast, cw_art_player_birth, cw_art_diamond_birth, cw_art_boulder_birth;
CwArt cw_art_steel_birth, cw_art_clock_birth, cw_art_nut_crack;
