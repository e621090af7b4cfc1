#include "bdcff/read/replay-keys.h"

#include "bdcff/read/keys.h"
#include "bdcff/text/value.h"

#include <glib/gi18n-lib.h>

#define FIELD(type, field) CW_TYPE_##type, offsetof(CwReplay, field)

/* Seeds and checksums are 32 bits, which some programs write without a sign. */
const CwReplayKey cw_replay_keys[] = {
    {"Level", FIELD(INT, level), 1, CW_N_LEVELS},
    {"RandomSeed", FIELD(INT, seed), G_MININT32, G_MAXUINT32},
    {"Players", FIELD(INT, players), 1, 2, .optional = TRUE},
    {"Player", FIELD(TEXT, player)},
    {"Date", FIELD(TEXT, date)},
    {"Comment", FIELD(TEXT, comment)},
    {"RecordedWith", FIELD(TEXT, recorded_with)},
    {"Score", FIELD(INT, score), G_MININT32, G_MAXINT32, CW_CLAIM_SCORE},
    {"Duration", FIELD(INT, duration), 0, G_MAXINT32, .optional = TRUE},
    {"Success", FIELD(BOOL, success), FALSE, TRUE, CW_CLAIM_SUCCESS},
    {"CheckSum", FIELD(INT, checksum), G_MININT32, G_MAXUINT32, CW_CLAIM_CHECKSUM},
    {NULL},
};

const CwReplayKey *cw_replay_key_find(CwSpan name)
{
    for (const CwReplayKey *key = cw_replay_keys; key->name != NULL; key++) {
        if (cw_word_is(name, key->name))
            return key;
    }
    return NULL;
}

gboolean cw_replay_key_parse(const CwReplayKey *key, CwWord word, gint32 *value, GError **error)
{
    return key->type == CW_TYPE_BOOL
               ? cw_value_parse(key->type, word, 0, value, error)
               : cw_word_to_int(word, key->least, key->greatest, value, error);
}

static gboolean matters(const CwReplayKey *key)
{
    return key->type != CW_TYPE_TEXT && key->offset != offsetof(CwReplay, duration);
}

static void report_unknown(const CwLine *line, CwFaults *faults)
{
    if (cw_report_swallowed_key(line, faults))
        return;
    CwSpelling spelling = cw_spelling_begin_for_slip(line->key);
    gboolean nearest_matters = TRUE;
    cw_spelling_consider(&spelling, CW_KEY_MOVEMENTS);
    for (const CwReplayKey *key = cw_replay_keys; key->name != NULL; key++) {
        cw_spelling_consider(&spelling, key->name);
        if (spelling.nearest == key->name)
            nearest_matters = matters(key);
    }
    cw_faults_add_unknown_key(faults, line, line->key, &spelling, nearest_matters);
}

/* Where a word such as "rrr" or ".25r4" goes on to what was meant as another move, or NULL. */
static const char *find_run_together(CwSpan moves)
{
    const char *end = cw_span_end(moves);
    for (const char *at = moves.text + 1; at < end && at[-1] != ';'; at++) {
        gboolean is_key = *at == '.' || *at >= 'A';
        gboolean follows_key = at[-1] == *at || at[-1] == '.' || g_ascii_isdigit(at[-1]);
        if (is_key & follows_key)
            return at;
    }
    return NULL;
}

static void read_moves(CwReplay *replay, const CwLine *line, CwFaults *faults)
{
    CwSpan moves = cw_line_get_moves(line);
    gsize column = 0;
    GError *error = NULL;
    if (!cw_replay_parse_moves(replay, moves.text, (gssize)moves.length, replay->is_demo, &column,
                               &error)) {
        cw_faults_add_error(faults, CW_SEVERITY_ERROR, "bad-move", line, moves.text + column,
                            error);
        return;
    }
    const char *joined = replay->is_demo ? NULL : find_run_together(moves);
    if (joined != NULL)
        cw_faults_add(faults, CW_SEVERITY_WARNING, "joined-moves", line, joined,
                      _("This word is read as one move. Write moves apart, with the count last, as "
                        "in “.25 r4”."));
}

static void read_number(CwReplay *replay, const CwReplayKey *key, const CwLine *line,
                        CwFaults *faults)
{
    CwWord word = cw_span_before_comment(line->value);
    gint32 *field = G_STRUCT_MEMBER_P(replay, key->offset);
    GError *error = NULL;
    if (cw_replay_key_parse(key, word, field, &error)) {
        replay->claims |= key->claim;
    } else {
        cw_faults_add_error(faults, matters(key) ? CW_SEVERITY_ERROR : CW_SEVERITY_WARNING,
                            "bad-value", line, word.text, error);
    }
}

void cw_replay_read_line(CwReplay *replay, const CwLine *line, CwFaults *faults)
{
    if (cw_line_holds_moves(line)) {
        read_moves(replay, line, faults);
        return;
    }
    const CwReplayKey *key = cw_replay_key_find(line->key);
    if (key == NULL) {
        report_unknown(line, faults);
    } else if (key->type == CW_TYPE_TEXT) {
        char **field = G_STRUCT_MEMBER_P(replay, key->offset);
        g_free(*field);
        *field = cw_value_parse_text(key->type, line->value);
    } else {
        read_number(replay, key, line, faults);
    }
}
