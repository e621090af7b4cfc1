#include "bdcff/props.h"

#include <glib/gi18n-lib.h>

enum { C64_YELLOW = 7, DEFAULT_PACE = 2 };

const char *const cw_prop_list_keys[CW_N_PROP_LISTS] = {"Room", "Link", "Prop", "Wire"};

#define P(trait) CW_PROP_IS_##trait
#define O(option) (1U << CW_OPTION_##option)
#define UNWRAP(...) __VA_ARGS__
#define PROP(id, routine, traits, inputs, options, label, help) \
    {#id, traits, {UNWRAP inputs}, O(COLOUR) | O(ON) | O(TAKABLE) | options, label, help},

const CwPropKindInfo cw_prop_kinds[CW_N_PROP_KINDS] = {
#include "bdcff/props/kinds.def"
};

#define OPTION(id, name, field, type, min, max, label, help) \
    {name, CW_OPTION_TYPE_##type, offsetof(CwProp, field), min, max, label, help},

const CwPropOption cw_prop_options[CW_N_PROP_OPTIONS] = {
#include "bdcff/props/options.def"
};

static const CwPropChoice sides[] = {
    {"up", CW_DIRECTION_UP, N_("Up")},
    {"right", CW_DIRECTION_RIGHT, N_("Right")},
    {"down", CW_DIRECTION_DOWN, N_("Down")},
    {"left", CW_DIRECTION_LEFT, N_("Left")},
    {NULL},
};

static const CwPropChoice switches[] = {
    {"creatures", CW_ELEMENT_CREATURE_SWITCH, N_("Direction of creatures")},
    {"walls", CW_ELEMENT_WALL_SWITCH, N_("Axes of expanding walls")},
    {"biters", CW_ELEMENT_BITER_SWITCH, N_("Speed of biters")},
    {"replicators", CW_ELEMENT_REPLICATOR_SWITCH, N_("Power of replicators")},
    {"belts", CW_ELEMENT_CONVEYOR_SWITCH, N_("Power of belts")},
    {"belt-direction", CW_ELEMENT_CONVEYOR_DIRECTION_SWITCH, N_("Direction of belts")},
    {NULL},
};

static const CwPropChoice families[] = {
    {"player", CW_SEES_PLAYER, N_("The player")},
    {"creature", CW_SEES_CREATURE, N_("Any creature")},
    {"falling", CW_SEES_FALLING, N_("Anything that falls")},
    {NULL},
};

const CwPropChoice *cw_prop_option_get_choices(CwPropOptionType type)
{
    if (type == CW_OPTION_TYPE_SIDE)
        return sides;
    return type == CW_OPTION_TYPE_SWITCH ? switches : families;
}

CwProp cw_prop_make(CwPropKind kind, CwPoint position)
{
    guint traits = cw_prop_kinds[kind].traits;
    return (CwProp){
        .kind = kind,
        .position = position,
        .colour = traits & CW_PROP_IS_COLOURED ? CW_COLOUR_C64(C64_YELLOW) : CW_NO_COLOUR,
        .master = CW_NO_INDEX,
        .takable = (traits & CW_PROP_IS_TAKABLE) != 0,
        .home = CW_NO_INDEX,
        .pace = DEFAULT_PACE,
        .fears = CW_NO_INDEX,
        .guards = CW_NO_INDEX,
        .sees = {CW_SEES_PLAYER, 0},
        .area = {1, 1},
        .frames = 1,
        .facing = CW_DIRECTION_RIGHT,
        .works = CW_ELEMENT_CREATURE_SWITCH,
    };
}
