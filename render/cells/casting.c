#include "render/cells/casting.h"

#include "render/art/art.h"

CwScene cw_scene_from_state(const CwState *state, CwGrid *grid, guint tick)
{
    cw_state_read_grid(state, grid);
    return (CwScene){
        .grid = grid,
        .look = CW_LOOK_PLAY,
        .settings = cw_state_get_settings(state),
        .variables = cw_state_get_variables(state),
        .tick = tick,
        .flash = cw_state_get_events(state)->flash,
    };
}

static CwElement disguise(const CwSettings *settings, CwElement element)
{
    switch (element) {
    case CW_ELEMENT_DIRT:
        return settings->dirt_shown_as;
    case CW_ELEMENT_H_EXPANDING_WALL:
    case CW_ELEMENT_V_EXPANDING_WALL:
    case CW_ELEMENT_EXPANDING_WALL:
        return settings->expanding_wall_shown_as;
    case CW_ELEMENT_AMOEBA2:
        return settings->amoeba2_shown_as;
    default:
        return element;
    }
}

int cw_scene_get_subject(const CwScene *scene, int x, int y)
{
    const CwGrid *grid = scene->grid;
    int index = CLAMP(y, 0, grid->height - 1) * grid->width + CLAMP(x, 0, grid->width - 1);
    if (scene->covered && scene->covered[index])
        return CW_SPRITE_COVER;
    CwElement element = cw_element_plain(grid->cells[index]);
    if (scene->look == CW_LOOK_PLAY && scene->settings)
        element = cw_element_plain(disguise(scene->settings, element));
    return element < CW_N_ELEMENTS ? element : CW_ELEMENT_UNKNOWN;
}

/* One of the cave's variables or, before play, the setting that it starts from. */
#define CURRENT(scene, variable, setting, otherwise)    \
    ((scene)->variables  ? (scene)->variables->variable \
     : (scene)->settings ? (scene)->settings->setting   \
                         : (otherwise))

static int door_state(const CwScene *scene, int subject)
{
    if (scene->look != CW_LOOK_PLAY)
        return subject == CW_ELEMENT_OUTBOX || subject == CW_ELEMENT_HIDDEN_OUTBOX ? CW_DOOR_MARKED
                                                                                   : CW_DOOR_OPEN;
    gboolean blink = !scene->variables || scene->variables->frame % 2 == 1;
    gboolean blinks = subject == CW_ELEMENT_INBOX || subject == CW_ELEMENT_OUTBOX_OPEN;
    return blink && blinks ? CW_DOOR_OPEN : CW_DOOR_SHUT;
}

static int shown_state(const CwScene *scene, int subject)
{
    switch (subject) {
    case CW_ELEMENT_MAGIC_WALL:
        return scene->look != CW_LOOK_PLAY ||
               (scene->variables && scene->variables->magic_state == CW_MAGIC_MILLING);
    case CW_ELEMENT_WALL_SWITCH:
        return CURRENT(scene, walls_swapped, walls_start_swapped, FALSE) != 0;
    case CW_ELEMENT_CREATURE_SWITCH:
        return CURRENT(scene, creatures_reversed, creatures_start_reversed, FALSE) != 0;
    case CW_ELEMENT_BITER_SWITCH:
        return CURRENT(scene, biter_delay, biter_pause_frames, 0) & 3;
    case CW_ELEMENT_REPLICATOR:
    case CW_ELEMENT_REPLICATOR_SWITCH:
        return CURRENT(scene, replicators_on, replicator_starts_on, TRUE) != 0;
    case CW_ELEMENT_CONVEYOR_SWITCH:
        return CURRENT(scene, belts_on, belts_start_on, TRUE) != 0;
    case CW_ELEMENT_CONVEYOR_LEFT:
    case CW_ELEMENT_CONVEYOR_RIGHT:
        return scene->look == CW_LOOK_PLAY &&
               CURRENT(scene, belts_reversed, belts_start_reversed, FALSE);
    case CW_ELEMENT_CONVEYOR_DIRECTION_SWITCH:
        return CURRENT(scene, belts_reversed, belts_start_reversed, FALSE) != 0;
    case CW_ELEMENT_GRAVITY_SWITCH:
        return CURRENT(scene, gravity_switch_armed, gravity_switch_ready, FALSE) != 0;
    default:
        return door_state(scene, subject);
    }
}

static gboolean moves(const CwScene *scene, int subject)
{
    if (scene->look == CW_LOOK_SYMBOLIC ||
        (scene->calm && cw_picture_table[subject].flags & (CW_PICTURE_GLINTS | CW_PICTURE_JOINS)))
        return FALSE;
    switch (subject) {
    case CW_ELEMENT_SPACE:
        return scene->sparkle;
    case CW_ELEMENT_MAGIC_WALL:
    case CW_ELEMENT_REPLICATOR:
        return shown_state(scene, subject);
    case CW_ELEMENT_CONVEYOR_LEFT:
    case CW_ELEMENT_CONVEYOR_RIGHT:
        return shown_state(scene, CW_ELEMENT_CONVEYOR_SWITCH);
    default:
        return (cw_picture_table[subject].flags & CW_PICTURE_ANIMATED) != 0;
    }
}

gboolean cw_scene_is_animated(const CwScene *scene, CwBox box)
{
    for (int y = MAX(box.top, 0); y <= MIN(box.bottom, scene->grid->height - 1); y++)
        for (int x = MAX(box.left, 0); x <= MIN(box.right, scene->grid->width - 1); x++)
            if (moves(scene, cw_scene_get_subject(scene, x, y)))
                return TRUE;
    return FALSE;
}

/* In each cycle he blinks with chance 1/4, and starts or stops tapping with chance 1/16. The count
 * starts afresh now and then, so that a pose can be worked out from the tick alone. */
static int idle_pose(guint tick)
{
    const guint memory = 128;
    guint cycle = tick / CW_TICKS_PER_CYCLE;
    guint frame = tick % CW_TICKS_PER_CYCLE;
    int pose = frame >= 2 && frame < 6 && cw_noise(cycle, 1) < 0.25 ? CW_STANCE_BLINK : 0;
    for (guint past = cycle - cycle % memory; past < cycle; past++)
        if (cw_noise(past, 2) < 1 / 16.0)
            pose ^= CW_STANCE_TAP;
    return pose;
}

static int player_pose(const CwScene *scene)
{
    const CwVariables *variables = scene->variables;
    if (!variables || variables->last_direction == CW_DIRECTION_NONE)
        return scene->look == CW_LOOK_SYMBOLIC ? CW_STANCE_STAND : idle_pose(scene->tick);
    if (variables->last_direction == CW_DIRECTION_UP)
        return CW_STANCE_RUN | CW_STANCE_UP;
    if (variables->last_direction == CW_DIRECTION_DOWN)
        return CW_STANCE_RUN | CW_STANCE_DOWN;
    return CW_STANCE_RUN | (variables->last_sideways == CW_DIRECTION_LEFT ? CW_STANCE_LEFT : 0);
}

static gboolean is_pushing(const CwScene *scene, int subject, int x, int y)
{
    CwDirection way = scene->variables ? scene->variables->last_direction : CW_DIRECTION_NONE;
    int next = x + cw_direction_step(way).x;
    return (way == CW_DIRECTION_LEFT || way == CW_DIRECTION_RIGHT) &&
           cw_element_has(subject, CW_TRAIT_PLAYER) && cw_grid_contains(scene->grid, next, y) &&
           cw_element_has(cw_grid_get(scene->grid, next, y), CW_TRAIT_PUSHABLE);
}

/* Under Rules=broadribb only the background flashes. */
static gboolean flashes_behind(const CwScene *scene)
{
    return scene->flash && scene->settings && scene->settings->rules == CW_RULES_BROADRIBB;
}

void cw_scene_draw_flash(const CwScene *scene, cairo_t *cr, cairo_rectangle_t area)
{
    if (!scene->flash || flashes_behind(scene))
        return;
    cairo_rectangle(cr, area.x, area.y, area.width, area.height);
    cw_fill(cr, NULL, cw_fade(CW_INK_WHITE, 0.55));
}

CwSprite cw_scene_cast_alone(const CwScene *scene, int subject)
{
    guint flags = cw_picture_table[subject].flags;
    CwSprite sprite = {.key = 0};
    sprite.subject = subject;
    sprite.look = scene->look;
    sprite.flashing = flashes_behind(scene);
    if (moves(scene, subject))
        sprite.frame = scene->tick % CW_TICKS_PER_CYCLE;
    if (flags & CW_PICTURE_STATEFUL)
        sprite.state = shown_state(scene, subject);
    else if (flags & CW_PICTURE_POSES)
        sprite.state = player_pose(scene);
    else if (subject == CW_ELEMENT_SPACE)
        sprite.state = scene->sparkle != FALSE;
    return sprite;
}

static int find_joins(const CwScene *scene, int subject, int x, int y)
{
    int joins = 0;
    for (int side = 0; side < 4; side++) {
        CwPoint step = cw_direction_step(CW_DIRECTION_UP + 2 * side);
        int next = cw_scene_get_subject(scene, x + step.x, y + step.y);
        if (cw_picture_table[next].draw == cw_picture_table[subject].draw)
            joins |= 1 << side;
    }
    return joins;
}

CwSprite cw_scene_cast_cell(const CwScene *scene, int subject, int x, int y)
{
    const double glinting_share = 0.08;
    guint flags = cw_picture_table[subject].flags;
    CwSprite sprite = cw_scene_cast_alone(scene, subject);
    if (flags & CW_PICTURE_VARIED || subject == CW_ELEMENT_SPACE)
        sprite.variant = (guint)(cw_noise(x, y) * CW_N_VARIANTS);
    if (flags & CW_PICTURE_JOINS)
        sprite.state = find_joins(scene, subject, x, y);
    if (flags & CW_PICTURE_GLINTS && moves(scene, subject))
        sprite.state =
            cw_noise(x + CW_MAX_SIDE * y, scene->tick / CW_TICKS_PER_CYCLE) < glinting_share;
    if (flags & CW_PICTURE_POSES && is_pushing(scene, subject, x, y))
        sprite.state |= CW_STANCE_PUSH;
    return sprite;
}

/* The ground round the top left corner of a cell. */
static void cast_corner(const CwScene *scene, int x, int y, CwSpriteFunc place, gpointer data)
{
    static const CwPoint AROUND[] = {{-1, -1}, {0, -1}, {0, 0}, {-1, 0}};
    guint earth = 0;
    guint open = 0;
    for (int i = 0; i < 4; i++) {
        int subject = cw_scene_get_subject(scene, x + AROUND[i].x, y + AROUND[i].y);
        if (cw_picture_table[subject].flags & CW_PICTURE_EARTH)
            earth |= 1 << i;
        else if (!(cw_picture_table[subject].flags & CW_PICTURE_BLOCK))
            open |= 1 << i;
    }
    guint beside_open = (open << 1 | open >> 3 | open >> 1 | open << 3) & CW_HOLLOW_ALL;
    CwSprite sprite = {.key = 0};
    if (earth) {
        sprite.subject = CW_SPRITE_EARTH;
        sprite.variant = y % CW_PATCH_HEIGHT * CW_PATCH_WIDTH + x % CW_PATCH_WIDTH;
        place(sprite, 2 * x - 1, 2 * y - 1, data);
    }
    if (open) {
        gboolean rough = (earth & beside_open) != 0;
        sprite.subject = CW_SPRITE_HOLLOW;
        sprite.flashing = flashes_behind(scene);
        sprite.state = rough ? open : open | CW_HOLLOW_WALLED;
        sprite.variant = rough ? (guint)(cw_noise(y, x) * CW_HOLLOW_VARIANTS) : 0;
        place(sprite, 2 * x - 1, 2 * y - 1, data);
    }
}

void cw_scene_cast(const CwScene *scene, CwBox box, CwSpriteFunc place, gpointer data)
{
    for (int y = box.top; y <= box.bottom + 1; y++)
        for (int x = box.left; x <= box.right + 1; x++)
            cast_corner(scene, x, y, place, data);
    for (int y = box.top; y <= box.bottom; y++) {
        for (int x = box.left; x <= box.right; x++) {
            int subject = cw_scene_get_subject(scene, x, y);
            if (subject != CW_ELEMENT_DIRT && (subject != CW_ELEMENT_SPACE || scene->sparkle))
                place(cw_scene_cast_cell(scene, subject, x, y), 2 * x, 2 * y, data);
        }
    }
}
