#include "bdcff/replay.h"

#include "bdcff/bounds.h"
#include "bdcff/error.h"
#include "bdcff/words.h"

#include <glib/gi18n-lib.h>

CwReplay *cw_replay_new(int level, gint32 seed)
{
    CwReplay *replay = g_new0(CwReplay, 1);
    replay->level = level;
    replay->seed = seed;
    replay->players = 1;
    replay->moves = g_array_new(FALSE, FALSE, sizeof(CwMove));
    return replay;
}

CwReplay *cw_replay_copy(const CwReplay *replay)
{
    CwReplay *copy = g_memdup2(replay, sizeof *replay);
    copy->player = g_strdup(replay->player);
    copy->date = g_strdup(replay->date);
    copy->comment = g_strdup(replay->comment);
    copy->recorded_with = g_strdup(replay->recorded_with);
    copy->moves = g_array_new(FALSE, FALSE, sizeof(CwMove));
    g_array_append_vals(copy->moves, replay->moves->data, replay->moves->len);
    return copy;
}

void cw_replay_free(CwReplay *replay)
{
    if (replay == NULL)
        return;
    g_free(replay->player);
    g_free(replay->date);
    g_free(replay->comment);
    g_free(replay->recorded_with);
    g_array_unref(replay->moves);
    g_free(replay);
}

void cw_replay_append(CwReplay *replay, CwInput input, guint32 frames)
{
    GArray *moves = replay->moves;
    if (moves->len > 0 && g_array_index(moves, CwMove, moves->len - 1).input == input)
        g_array_index(moves, CwMove, moves->len - 1).frames += frames;
    else if (frames > 0)
        g_array_append_vals(moves, &(CwMove){input, frames}, 1);
}

void cw_replay_append_inputs(CwReplay *replay, const CwInput *inputs, gsize count)
{
    for (gsize i = 0; i < count; i++)
        cw_replay_append(replay, inputs[i], 1);
}

guint cw_replay_count_frames(const CwReplay *replay)
{
    guint frames = 0;
    for (guint i = 0; i < replay->moves->len; i++)
        frames += g_array_index(replay->moves, CwMove, i).frames;
    return frames;
}

GByteArray *cw_replay_dup_inputs(const CwReplay *replay)
{
    GByteArray *inputs = g_byte_array_set_size(g_byte_array_new(), cw_replay_count_frames(replay));
    guint filled = 0;
    for (guint i = 0; i < replay->moves->len; i++) {
        CwMove move = g_array_index(replay->moves, CwMove, i);
        memset(inputs->data + filled, move.input, move.frames);
        filled += move.frames;
    }
    return inputs;
}

/* The keys that a letter holds down. Fire and suicide have their bits of CwInput. */
enum { UP = 1, DOWN = 2, LEFT = 4, RIGHT = 8, ARROWS = 15, FIRE = CW_INPUT_FIRE, VALID = 0x80 };

static const guint8 keys_of_letter[256] = {
    ['u'] = VALID | UP,    ['U'] = VALID | FIRE | UP,
    ['d'] = VALID | DOWN,  ['D'] = VALID | FIRE | DOWN,
    ['l'] = VALID | LEFT,  ['L'] = VALID | FIRE | LEFT,
    ['r'] = VALID | RIGHT, ['R'] = VALID | FIRE | RIGHT,
    ['F'] = VALID | FIRE,  ['k'] = VALID | CW_INPUT_SUICIDE,
    ['.'] = VALID,         ['c'] = VALID,
    ['C'] = VALID,
};

/* Where opposite keys are held, GDash takes the first that fits of up-right, down-right, down-left,
 * up-left, up, down, left and right. */
static const guint8 direction_of_arrows[ARROWS + 1] = {
    [UP] = CW_DIRECTION_UP,
    [DOWN] = CW_DIRECTION_DOWN,
    [LEFT] = CW_DIRECTION_LEFT,
    [RIGHT] = CW_DIRECTION_RIGHT,
    [UP | RIGHT] = CW_DIRECTION_UP_RIGHT,
    [DOWN | RIGHT] = CW_DIRECTION_DOWN_RIGHT,
    [DOWN | LEFT] = CW_DIRECTION_DOWN_LEFT,
    [UP | LEFT] = CW_DIRECTION_UP_LEFT,
    [UP | DOWN] = CW_DIRECTION_UP,
    [LEFT | RIGHT] = CW_DIRECTION_LEFT,
    [UP | DOWN | LEFT] = CW_DIRECTION_DOWN_LEFT,
    [UP | DOWN | RIGHT] = CW_DIRECTION_UP_RIGHT,
    [UP | LEFT | RIGHT] = CW_DIRECTION_UP_RIGHT,
    [DOWN | LEFT | RIGHT] = CW_DIRECTION_DOWN_RIGHT,
    [ARROWS] = CW_DIRECTION_UP_RIGHT,
};

static gboolean refuse_letter(const char *letter, const char *end, GError **error)
{
    gsize length = MIN(g_utf8_skip[(guchar)*letter], end - letter);
    g_autofree char *quoted = cw_word_dup_for_message((CwWord){letter, length});
    g_set_error(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_VALUE,
                _("“%s” is not a move. Moves are u, d, l and r, their capitals with fire, F, k and "
                  "a full stop."),
                quoted);
    return FALSE;
}

/* Appends the one move that a word spells. On failure `*fault` points into the word. */
static gboolean parse_move(CwReplay *replay, CwWord word, const char **fault, GError **error)
{
    const char *end = word.text + word.length;
    guint keys = 0;
    gint64 frames = -1;
    for (const char *at = word.text; at < end;) {
        if (g_ascii_isdigit(*at)) {
            gint64 number = 0;
            for (; at < end && g_ascii_isdigit(*at); at++)
                number = MIN(number, CW_MAX_REPLAY_FRAMES) * 10 + (*at - '0');
            frames = frames < 0 ? number : frames;
        } else if (keys_of_letter[(guchar)*at] != 0) {
            keys |= keys_of_letter[(guchar)*at++];
        } else {
            *fault = at;
            return refuse_letter(at, end, error);
        }
    }

    frames = frames < 0 ? 1 : frames;
    if (replay->frames_parsed + frames > CW_MAX_REPLAY_FRAMES) {
        *fault = word.text;
        g_set_error(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_LIMIT,
                    _("This replay is past the limit of %d frames."), CW_MAX_REPLAY_FRAMES);
        return FALSE;
    }
    replay->frames_parsed += frames;
    cw_replay_append(replay, direction_of_arrows[keys & ARROWS] | (keys & ~(ARROWS | VALID)),
                     frames);
    return TRUE;
}

/* In a demo each letter with its count is a move, unless a c joins the next two. */
static gboolean parse_run_of_moves(CwReplay *replay, CwWord word, const char **fault,
                                   GError **error)
{
    const char *end = word.text + word.length;
    for (const char *at = word.text; at < end;) {
        const char *start = at;
        at += MIN(*at == 'c' || *at == 'C' ? 3 : g_utf8_skip[(guchar)*at], end - at);
        while (at < end && g_ascii_isdigit(*at))
            at++;
        gboolean is_move = *start != 't' && *start != 'f';
        if (is_move && !parse_move(replay, (CwWord){start, at - start}, fault, error))
            return FALSE;
    }
    return TRUE;
}

gboolean cw_replay_parse_moves(CwReplay *replay, const char *text, gssize length,
                               gboolean run_together, gsize *column, GError **error)
{
    CwWords words = cw_words_begin(text, length);
    const char *fault = text;
    for (CwWord word; cw_words_next(&words, &word);) {
        if (run_together ? !parse_run_of_moves(replay, word, &fault, error)
                         : !parse_move(replay, word, &fault, error)) {
            *column = fault - text;
            return FALSE;
        }
    }
    return TRUE;
}

static void append_input(GString *text, CwInput input)
{
    static const char *const letters[][CW_N_DIRECTIONS] = {
        {"", "u", "ur", "r", "dr", "d", "dl", "l", "ul"},
        {"F", "U", "UR", "R", "DR", "D", "DL", "L", "UL"},
    };
    if (input == CW_INPUT_NONE)
        g_string_append_c(text, '.');
    if (input & CW_INPUT_SUICIDE)
        g_string_append_c(text, 'k');
    g_string_append(text, letters[(input & CW_INPUT_FIRE) != 0][input & CW_INPUT_DIRECTION]);
}

char *cw_replay_format_moves(const CwReplay *replay)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < replay->moves->len; i++) {
        CwMove move = g_array_index(replay->moves, CwMove, i);
        if (i > 0)
            g_string_append_c(text, ' ');
        append_input(text, move.input);
        if (move.frames != 1)
            g_string_append_printf(text, "%u", move.frames);
    }
    return g_string_free(text, FALSE);
}
