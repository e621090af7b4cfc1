/* The lines of a [replay]. */
#pragma once

#include "bdcff/attribute.h"
#include "bdcff/read/faults.h"
#include "bdcff/replay.h"

typedef struct {
    const char *name;
    CwAttributeType type; /* a text, a number or a bool */
    gsize offset;         /* in CwReplay */
    gint64 least;
    gint64 greatest;
    guint claim;       /* that giving it makes */
    gboolean optional; /* a number that is written only when it is above `least` */
} CwReplayKey;

#define CW_KEY_MOVEMENTS "Movements"

/* All but Movements, in the order in which they are written. The last has no name. */
extern const CwReplayKey cw_replay_keys[];

const CwReplayKey *cw_replay_key_find(CwSpan name);

/* Reads the value of a key that is not a text. */
gboolean cw_replay_key_parse(const CwReplayKey *key, CwWord word, gint32 *value, GError **error);

static inline gboolean cw_line_holds_moves(const CwLine *line)
{
    return cw_line_is_in(line, CW_SECTION_DEMO) ||
           (cw_line_is_in(line, CW_SECTION_REPLAY) &&
            (cw_word_is(line->key, CW_KEY_MOVEMENTS) || !line->has_value ||
             cw_span_comment(line->key).length > 0));
}

/* The moves of such a line, with any comment after them. */
static inline CwSpan cw_line_get_moves(const CwLine *line)
{
    return line->has_value && cw_word_is(line->key, CW_KEY_MOVEMENTS) ? line->value : line->text;
}

/* Reads an entry of a replay or of a demo. */
void cw_replay_read_line(CwReplay *replay, const CwLine *line, CwFaults *faults);
