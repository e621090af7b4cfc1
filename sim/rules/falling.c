/* The loose things: what falls, rolls, crushes and passes magic walls. */
#include "sim/rules/rules.h"

typedef enum { NOT_LOOSE, STONE, GEM, NUT, NITRO, SOIL } Impact;
typedef enum { SINKS, FLIES } Buoyancy;

typedef struct {
    guint8 impact;
    guint8 buoyancy;
    guint8 sound;
    CwYield starts_as;
    CwYield lands_as;
    CwYield milled_to;
} LooseThing;

/* One row serves the resting and the falling form. */
#define LOOSE_WITH_EFFECTS(id, ...) \
    [CW_ELEMENT_##id] = {__VA_ARGS__}, [CW_ELEMENT_##id##_FALLING] = {__VA_ARGS__}
#define LOOSE(id, impact, buoyancy, sound, milled_to)                                           \
    LOOSE_WITH_EFFECTS(id, impact, buoyancy, sound, CW_ELEMENT_##id##_FALLING, CW_ELEMENT_##id, \
                       milled_to)

static const LooseThing loose_things[CW_N_ELEMENTS] = {
    LOOSE_WITH_EFFECTS(BOULDER, STONE, SINKS, CW_SOUND_BOULDER, SETTING(boulder_starts_as),
                       SETTING(boulder_lands_as), SETTING(magic_boulder_yields)),
    LOOSE_WITH_EFFECTS(DIAMOND, GEM, SINKS, CW_SOUND_DIAMOND, SETTING(diamond_starts_as),
                       SETTING(diamond_lands_as), SETTING(magic_diamond_yields)),
    LOOSE(MEGA_BOULDER, STONE, SINKS, CW_SOUND_BOULDER, SETTING(magic_mega_yields)),
    LOOSE(LIGHT_BOULDER, STONE, SINKS, CW_SOUND_BOULDER, SETTING(magic_boulder_yields)),
    LOOSE(FLYING_BOULDER, STONE, FLIES, CW_SOUND_BOULDER, SETTING(magic_flying_boulder_yields)),
    LOOSE(FLYING_DIAMOND, GEM, FLIES, CW_SOUND_DIAMOND, SETTING(magic_flying_diamond_yields)),
    LOOSE(NUT, NUT, SINKS, CW_SOUND_NUT, SETTING(magic_nut_yields)),
    LOOSE(NITRO, NITRO, SINKS, CW_SOUND_NITRO, SETTING(magic_nitro_yields)),
    LOOSE(DIRT_BALL, SOIL, SINKS, CW_SOUND_SOIL, CW_ELEMENT_NONE),
    LOOSE(LOOSE_DIRT, SOIL, SINKS, CW_SOUND_SOIL, CW_ELEMENT_NONE),
};

gboolean cw_is_loose(CwElement element)
{
    return !cw_element_is_marked(element) && loose_things[element].impact != NOT_LOOSE;
}

static inline CwDirection fall_direction(const CwState *state, const LooseThing *thing)
{
    return thing->buoyancy == FLIES ? cw_direction_opposite(state->vars.gravity)
                                    : state->vars.gravity;
}

/* Whether a thing can roll to one side; if not for a full cell, that cell joins the blockers. */
ALWAYS_INLINE gboolean has_room_to_roll(const CwState *state, CwIndex cell, CwDirection side,
                                        CwDirection diagonal, guint *blockers)
{
    if (!is_open_at(state, cell, side))
        *blockers |= TOWARDS(side);
    else if (!is_open_at(state, cell, diagonal))
        *blockers |= TOWARDS(diagonal);
    else
        return TRUE;
    return FALSE;
}

/* The side to which a thing rolls off what it lies on, or none. Falling down, left comes first. */
ALWAYS_INLINE CwDirection rolling_side(const CwState *state, CwIndex cell, CwDirection fall,
                                       guint *blockers)
{
    guint32 support = traits_at(state, neighbour(state, cell, fall));
    if (!(support & slope_towards(cw_direction_opposite(fall))))
        return CW_DIRECTION_NONE;
    CwDirection first = cw_direction_clockwise(fall);
    if ((support & slope_towards(first)) &&
        has_room_to_roll(state, cell, first, cw_direction_turn(fall, 1), blockers))
        return first;
    CwDirection second = cw_direction_anticlockwise(fall);
    if ((support & slope_towards(second)) &&
        has_room_to_roll(state, cell, second, cw_direction_turn(fall, 7), blockers))
        return second;
    return CW_DIRECTION_NONE;
}

/* Where a resting thing starts to move. One that cannot is put to sleep. */
ALWAYS_INLINE CwDirection find_way_down(CwState *state, CwIndex cell, CwDirection fall)
{
    if (is_open_at(state, cell, fall))
        return fall;
    guint blockers = TOWARDS(fall);
    CwDirection side = rolling_side(state, cell, fall, &blockers);
    if (side == CW_DIRECTION_NONE)
        cw_sleep(state, cell, blockers);
    return side;
}

CW_RULE(cw_visit_resting)
{
    const LooseThing *thing = &loose_things[element];
    if (G_UNLIKELY(state->vars.stirring))
        return;
    /* Named as a constant, the usual direction lets the compiler work all the turns out. */
    CwDirection fall = fall_direction(state, thing);
    CwDirection way = G_LIKELY(fall == CW_DIRECTION_DOWN)
                          ? find_way_down(state, cell, CW_DIRECTION_DOWN)
                          : find_way_down(state, cell, fall);
    if (way == CW_DIRECTION_NONE)
        return;
    raise_sound(state, thing->sound);
    move_to(state, cell, neighbour(state, cell, way), resolve_yield(state, thing->starts_as));
}

CW_RULE(cw_visit_waiting_boulder)
{
    CwDirection fall = lesser_gravity(state);
    CwDirection way = find_way_down(state, cell, fall);
    if (way != CW_DIRECTION_NONE)
        move_to(state, cell, neighbour(state, cell, way),
                way == fall ? CW_ELEMENT_CHASING_BOULDER : element);
}

/* The thing is lost even if the wall is spent or its far side is blocked. */
static void be_milled(CwState *state, CwIndex cell, CwIndex wall, const LooseThing *thing)
{
    CwVariables *vars = &state->vars;
    raise_sound(state, CW_SOUND_DIAMOND);
    if (vars->magic_state == CW_MAGIC_DORMANT) {
        vars->magic_state = CW_MAGIC_MILLING;
        cw_wake_followers(state, cw_visit_magic_wall);
    }
    CwIndex outlet = neighbour(state, wall, fall_direction(state, thing));
    if (vars->magic_state == CW_MAGIC_MILLING && is_open(state, outlet))
        put(state, outlet, resolve_yield(state, thing->milled_to));
    put_space(state, cell);
    if (settings_of(state)->magic_breaks_scan && vars->amoebas[0].phase == CW_AMOEBA_AWAKE)
        state->scan_broken = TRUE;
}

static void crack_nut(CwState *state, CwIndex cell, CwIndex nut, const LooseThing *thing)
{
    put(state, cell, resolve_yield(state, thing->lands_as));
    put(state, nut, settings_of(state)->cracked_nut_becomes);
    raise_sound(state, CW_SOUND_NUT_CRACK);
}

static void crush(CwState *state, CwIndex cell, CwElement victim, CwElement falling)
{
    if (cw_element_has(victim, CW_TRAIT_PLAYER))
        cw_explode_with_cause(state, cell, CW_DEATH_CRUSHED, falling);
    else
        cw_explode(state, cell, victim);
}

/* Returns FALSE if the thing just comes down on what is below. */
static inline gboolean strike(CwState *state, CwIndex cell, CwIndex below, CwElement falling)
{
    const LooseThing *thing = &loose_things[falling];
    const CwSettings *settings = settings_of(state);
    Impact impact = thing->impact;
    CwElement struck = element_at(state, below);
    if (impact == SOIL)
        return FALSE;

    if (struck == CW_ELEMENT_VOODOO && impact == STONE && settings->voodoo_crushable) {
        cw_explode(state, below, struck);
    } else if (struck == CW_ELEMENT_VOODOO && impact == GEM && settings->voodoo_takes_diamonds) {
        cw_credit_diamonds(state, 1);
        put_space(state, cell);
    } else if (is_form_of(struck, CW_ELEMENT_NUT) && impact == STONE) {
        crack_nut(state, cell, below, thing);
    } else if (struck == CW_ELEMENT_MAGIC_WALL) {
        be_milled(state, cell, below, thing);
    } else if (impact == NITRO && cw_element_has(struck, CW_TRAIT_DIRT)) {
        put(state, cell, CW_ELEMENT_NITRO);
        raise_sound(state, thing->sound);
    } else if (impact == NITRO) {
        cw_explode(state, cell, falling);
    } else if (cw_element_has(struck, CW_TRAIT_CRUSHABLE)) {
        crush(state, below, struck, falling);
    } else {
        return FALSE;
    }
    return TRUE;
}

[[gnu::noinline]] static void land(CwState *state, CwIndex cell, CwElement falling,
                                   CwDirection fall)
{
    const LooseThing *thing = &loose_things[falling];
    if (strike(state, cell, neighbour(state, cell, fall), falling))
        return;
    raise_sound(state, thing->sound);
    guint blockers = 0;
    CwDirection side = rolling_side(state, cell, fall, &blockers);
    if (side != CW_DIRECTION_NONE)
        move_to(state, cell, neighbour(state, cell, side), falling);
    else
        put(state, cell, resolve_yield(state, thing->lands_as));
}

CW_RULE(cw_visit_falling)
{
    if (G_UNLIKELY(state->vars.stirring))
        return;
    CwDirection fall = fall_direction(state, &loose_things[element]);
    CwIndex below = neighbour(state, cell, fall);
    if (is_open(state, below))
        move_to(state, cell, below, element);
    else
        land(state, cell, element, fall);
}
