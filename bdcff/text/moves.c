/* The moves of a replay as files spell them, both ways. */
#include "bdcff/replay.h"

#include "bdcff/bounds.h"
#include "bdcff/error.h"
#include "bdcff/speed.h"
#include "bdcff/words.h"

#include <glib/gi18n-lib.h>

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

/* Moves are gathered here first: to append each to the array would cost more than to read it. */
typedef struct {
    CwReplay *replay;
    const char *fault;
    guint count;
    CwMove moves[256];
} Parser;

static void flush(Parser *parser)
{
    if (parser->count == 0)
        return;
    cw_replay_append(parser->replay, parser->moves->input, parser->moves->frames);
    g_array_append_vals(parser->replay->moves, parser->moves + 1, parser->count - 1);
    parser->count = 0;
}

static void gather(Parser *parser, CwInput input, guint32 frames)
{
    if (parser->count > 0 && parser->moves[parser->count - 1].input == input)
        parser->moves[parser->count - 1].frames += frames;
    else if (frames > 0)
        parser->moves[parser->count++] = (CwMove){input, frames};
    if (parser->count == G_N_ELEMENTS(parser->moves))
        flush(parser);
}

/* Takes the one move that a word spells. */
ALWAYS_INLINE gboolean parse_move(Parser *parser, CwWord word, GError **error)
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
            parser->fault = at;
            return refuse_letter(at, end, error);
        }
    }

    frames = frames < 0 ? 1 : frames;
    if (parser->replay->frames_parsed + frames > CW_MAX_REPLAY_FRAMES) {
        parser->fault = word.text;
        g_set_error(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_LIMIT,
                    _("This replay is past the limit of %d frames."), CW_MAX_REPLAY_FRAMES);
        return FALSE;
    }
    parser->replay->frames_parsed += frames;
    gather(parser, direction_of_arrows[keys & ARROWS] | (keys & ~(ARROWS | VALID)), frames);
    return TRUE;
}

/* In a demo each letter with its count is a move, unless a c joins the next two. */
static gboolean parse_run_of_moves(Parser *parser, CwWord word, GError **error)
{
    const char *end = word.text + word.length;
    for (const char *at = word.text; at < end;) {
        const char *start = at;
        at += MIN(*at == 'c' || *at == 'C' ? 3 : g_utf8_skip[(guchar)*at], end - at);
        while (at < end && g_ascii_isdigit(*at))
            at++;
        gboolean is_move = *start != 't' && *start != 'f';
        if (is_move && !parse_move(parser, (CwWord){start, at - start}, error))
            return FALSE;
    }
    return TRUE;
}

gboolean cw_replay_parse_moves(CwReplay *replay, const char *text, gssize length,
                               gboolean run_together, gsize *column, GError **error)
{
    CwWords words = cw_words_begin(text, length);
    Parser parser = {replay, text};
    gboolean ok = TRUE;
    for (CwWord word; ok && cw_words_next(&words, &word);)
        ok = run_together ? parse_run_of_moves(&parser, word, error)
                          : parse_move(&parser, word, error);
    flush(&parser);
    if (!ok)
        *column = parser.fault - text;
    return ok;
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
