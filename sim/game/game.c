#include "sim/game/game.h"

#include "sim/game/pacer.h"
#include "sim/game/standing.h"

#include <string.h>

enum {
    N_SEEDS = 65535,
    UNCOVER_TICKS = 70,
    PAUSE_TICKS = 98,
    COVER_TICKS = 9,
    CELLS_PER_UNCOVERED = 40,
    COVER_HASTE = 8,
    SPARKLE_MS = 4000,
    LONG_BONUS_SECONDS = 60, /* above this, a tick takes several seconds off */
    LONG_BONUS_STRIDE = 9,
    N_TICK_SOUNDS = 9,
};

struct CwGame {
    CwGameView view;
    CwPack *pack;
    const CwGameHost *host;
    gpointer data;
    GRand *chance; /* apart from the cave's own generators */
    CwPacer pacer;
    CwPacer sparkle_pacer;

    CwState *state;
    CwReplay *recording;
    guint8 *covered;
    gboolean announced; /* the host has heard of this cave */
    gboolean lost_life;
    gboolean fire_down;
    int ticks; /* spent in this stage */
    gint64 bonus_left;
    gint64 flash_left_us;
};

static CwStanding *player(CwGame *game)
{
    return &game->view.standings[game->view.turn];
}

static int count_cells(const CwGame *game)
{
    return game->view.cave->settings->width * game->view.cave->settings->height;
}

static void enter(CwGame *game, CwStage stage)
{
    game->view.stage = stage;
    game->view.covered = stage >= CW_STAGE_RUN && stage <= CW_STAGE_PAUSE ? NULL : game->covered;
    game->ticks = 0;
}

/* Plays `sound` with those that are raised already; the two never share a slot. */
static void play_sounds(CwGame *game, guint8 sounds[CW_N_SOUND_SLOTS], CwSound sound)
{
    if (sound != CW_SOUND_NONE)
        sounds[cw_sound_get_slot(sound)] = sound;
    if (game->host->play_sounds)
        game->host->play_sounds(sounds, game->data);
}

static void play_sound(CwGame *game, CwSound sound)
{
    play_sounds(game, (guint8[CW_N_SOUND_SLOTS]){}, sound);
}

/* Returns the sound of a bonus life, if there is one. */
static CwSound add_points(CwGame *game, gint64 points)
{
    if (!cw_standing_add_points(player(game), game->pack, points))
        return CW_SOUND_NONE;
    game->view.sparkle_ms = SPARKLE_MS;
    return cw_state_get_settings(game->state)->rules == CW_RULES_BROADRIBB ? CW_SOUND_NONE
                                                                           : CW_SOUND_BONUS_LIFE;
}

static void load_cave(CwGame *game)
{
    CwStanding *standing = player(game);
    const CwCave *cave = cw_pack_get_cave(game->pack, standing->cave);

    g_clear_pointer(&game->recording, cw_replay_free);
    g_clear_pointer(&game->state, cw_state_free);
    game->recording = cw_replay_new(standing->level, g_rand_int_range(game->chance, 0, N_SEEDS));
    if (cave->settings->rules == CW_RULES_BROADRIBB)
        game->recording->players = game->view.players;
    game->state = cw_state_new_for_replay(cave, game->recording);
    game->announced = FALSE;

    game->view.cave = cave;
    game->view.state = game->state;
    game->view.clock = cw_attempt_read_clock(game->state);
    game->view.sparkle_ms = cw_standing_enter_cave(standing, game->pack) ? SPARKLE_MS : 0;
    game->covered = memset(g_realloc(game->covered, count_cells(game)), 1, count_cells(game));

    enter(game, *cave->texts.story && !standing->knows_story ? CW_STAGE_STORY : CW_STAGE_UNCOVER);
    standing->knows_story = TRUE;
}

static void begin_covering(CwGame *game)
{
    memset(game->covered, 0, count_cells(game));
    enter(game, CW_STAGE_COVER);
}

static void end_attempt(CwGame *game, gboolean won)
{
    if (game->host->attempt_ended) {
        g_autoptr(CwReplay) nothing = cw_replay_new(game->recording->level, game->recording->seed);
        CwRun run = cw_state_play(game->state, nothing, NULL, NULL);
        cw_replay_stamp(game->recording, &run);
        game->host->attempt_ended(player(game)->cave, game->recording, game->data);
    }
    game->lost_life = cw_standing_settle(player(game), game->pack, won);
    game->bonus_left = won ? cw_state_get_time_bonus(game->state) : 0;
    if (won)
        enter(game, CW_STAGE_BONUS);
    else if (player(game)->lives == 0)
        enter(game, CW_STAGE_PAUSE);
    else
        begin_covering(game);
}

/* The other player takes over whenever a life is lost. */
static void begin_next_attempt(CwGame *game)
{
    CwGameView *view = &game->view;
    int other = (view->turn + 1) % view->players;
    if (!game->lost_life)
        cw_standing_move_on(player(game), game->pack);
    else if (view->standings[other].lives > 0)
        view->turn = other;

    if (player(game)->lives > 0)
        load_cave(game);
    else
        enter(game, CW_STAGE_OVER);
}

static void run_frame(CwGame *game, CwInput input)
{
    const CwVariables *variables = cw_state_get_variables(game->state);
    if (variables->status != CW_STATUS_TIMEOUT) {
        gint32 points = cw_state_step(game->state, input)->points;
        cw_replay_append(game->recording, input, 1);
        game->view.clock = cw_attempt_read_clock(game->state);

        game->view.flash = cw_attempt_follow_flash(game->state, TRUE, 0, &game->flash_left_us);

        guint8 sounds[CW_N_SOUND_SLOTS];
        cw_attempt_get_sounds(game->state, sounds);
        play_sounds(game, sounds, add_points(game, points));
        if (game->host->frame_run)
            game->host->frame_run(game->data);
    }
    gboolean won = variables->status == CW_STATUS_EXITED;
    if (won || ((input & CW_INPUT_FIRE) && cw_attempt_is_over(game->state, input)))
        end_attempt(game, won);
}

static void count_bonus(CwGame *game)
{
    int *clock = &game->view.clock;
    if (*clock <= 0 || cw_state_get_settings(game->state)->no_time_limit) {
        enter(game, CW_STAGE_PAUSE);
        return;
    }
    int seconds = *clock > LONG_BONUS_SECONDS ? LONG_BONUS_STRIDE : 1;
    gint64 points = game->bonus_left * seconds / *clock;
    game->bonus_left -= points;
    *clock -= seconds;

    guint8 sounds[CW_N_SOUND_SLOTS] = {};
    if (*clock < N_TICK_SOUNDS)
        sounds[cw_sound_get_slot(CW_SOUND_TICK_9)] = CW_SOUND_TICK_9 - *clock;
    play_sounds(game, sounds, add_points(game, points));
    if (*clock == 0)
        enter(game, CW_STAGE_PAUSE);
}

/* One tick of uncovering or covering. Returns whether it was the last of `ticks`. */
static gboolean scatter_cover(CwGame *game, guint8 covered, int haste, int ticks)
{
    int cells = count_cells(game);
    gboolean last = game->ticks >= ticks;
    for (int i = 0; i < cells * haste / CELLS_PER_UNCOVERED; i++)
        game->covered[g_rand_int_range(game->chance, 0, cells)] = covered;
    if (last)
        memset(game->covered, covered, cells);
    play_sound(game, last ? CW_SOUND_NONE : CW_SOUND_COVER);
    return last;
}

static void tick(CwGame *game)
{
    game->ticks++;
    switch (game->view.stage) {
    case CW_STAGE_UNCOVER:
        if (scatter_cover(game, 0, 1, UNCOVER_TICKS))
            enter(game, CW_STAGE_RUN);
        break;
    case CW_STAGE_BONUS:
        count_bonus(game);
        break;
    case CW_STAGE_PAUSE:
        play_sound(game, CW_SOUND_NONE);
        if (game->ticks >= PAUSE_TICKS)
            begin_covering(game);
        break;
    case CW_STAGE_COVER:
        if (scatter_cover(game, 1, COVER_HASTE, COVER_TICKS))
            begin_next_attempt(game);
        break;
    default:
        break;
    }
}

static void announce_cave(CwGame *game)
{
    if (!game->announced && game->host->cave_loaded)
        game->host->cave_loaded(game->data);
    game->announced = TRUE;
}

static int next_wait_ms(const CwGame *game)
{
    return game->view.stage == CW_STAGE_RUN ? cw_state_get_variables(game->state)->duration_ms
                                            : CW_GAME_TICK_MS;
}

void cw_game_advance(CwGame *game, gint64 elapsed_us, double speed)
{
    CwGameView *view = &game->view;
    announce_cave(game);

    view->flash = cw_attempt_follow_flash(game->state, FALSE, elapsed_us, &game->flash_left_us);
    cw_pacer_add(&game->sparkle_pacer, elapsed_us, speed);
    while (cw_pacer_take(&game->sparkle_pacer, CW_GAME_TICK_MS))
        view->sparkle_ms = MAX(view->sparkle_ms - CW_GAME_TICK_MS, 0);

    cw_pacer_add(&game->pacer, elapsed_us, speed);
    while (cw_pacer_take(&game->pacer, next_wait_ms(game))) {
        CwInput input = cw_input_as_saved(game->host->read_input(game->data));
        /* The fire that ended an attempt must not also skip what comes next. */
        gboolean fresh_fire = (input & CW_INPUT_FIRE) && !game->fire_down;
        game->fire_down = (input & CW_INPUT_FIRE) != 0;
        if (view->stage == CW_STAGE_RUN)
            run_frame(game, input);
        else if (fresh_fire)
            cw_game_skip(game);
        else
            tick(game);
        announce_cave(game);
    }
    gboolean frames_run = view->stage == CW_STAGE_RUN &&
                          cw_state_get_variables(game->state)->status != CW_STATUS_TIMEOUT;
    view->progress = frames_run ? cw_pacer_get_progress(&game->pacer, next_wait_ms(game)) : 1;
}

void cw_game_give_up(CwGame *game)
{
    if (game->view.stage == CW_STAGE_RUN)
        end_attempt(game, FALSE);
}

void cw_game_skip(CwGame *game)
{
    CwStage stage = game->view.stage;
    if (stage == CW_STAGE_STORY)
        enter(game, CW_STAGE_UNCOVER);
    while (game->view.stage == stage &&
           (stage == CW_STAGE_UNCOVER || stage == CW_STAGE_BONUS || stage == CW_STAGE_PAUSE))
        tick(game);
}

static gboolean has_readable_cave(const CwPack *pack)
{
    for (guint i = 0; i < cw_pack_count_caves(pack); i++) {
        if (cw_pack_get_cave(pack, i)->readable)
            return TRUE;
    }
    return FALSE;
}

CwGame *cw_game_new(CwPack *pack, const CwGameOptions *options, const CwGameHost *host,
                    gpointer data)
{
    if (!has_readable_cave(pack))
        return NULL;

    CwGame *game = g_new0(CwGame, 1);
    game->pack = cw_pack_ref(pack);
    game->host = host;
    game->data = data;
    game->chance = g_rand_new_with_seed(options->seed);
    game->view.players = CLAMP(options->players, 1, CW_MAX_PLAYERS);
    for (int i = 0; i < game->view.players; i++)
        game->view.standings[i] = cw_standing_new(pack, options->cave, options->level);
    load_cave(game);
    return game;
}

void cw_game_free(CwGame *game)
{
    cw_pack_unref(game->pack);
    g_rand_free(game->chance);
    cw_state_free(game->state);
    cw_replay_free(game->recording);
    g_free(game->covered);
    g_free(game);
}

const CwGameView *cw_game_get_view(const CwGame *game)
{
    return &game->view;
}
