/* The words on the lines of rooms, links, props and wires. */
#pragma once

#include "bdcff/props.h"
#include "bdcff/read/faults.h"

typedef struct {
    CwProps *props;
    CwBox grid;
    GHashTable *rooms_by_name; /* from a name in lower case to an index */
    GHashTable *props_by_name;
    const CwLine *line; /* the one being read */
    CwWords words;      /* what is left of it */
    CwFaults *faults;
} CwPropReader;

/* Reports an error at a word of the line, and returns FALSE. */
gboolean cw_prop_reader_fail(CwPropReader *reader, CwWord at, const char *code, const char *format,
                             ...) G_GNUC_PRINTF(4, 5);

/* The same for a word that was looked up in vain: the nearest spelling follows the sentence. */
gboolean cw_prop_reader_refuse(CwPropReader *reader, const CwSpelling *spelling, const char *code,
                               const char *format, ...) G_GNUC_PRINTF(4, 5);

/* Each of these reports its own fault and then returns FALSE. */
gboolean cw_prop_reader_number(CwPropReader *reader, CwWord word, int least, int greatest,
                               gint32 *value);
gboolean cw_prop_reader_colour(CwPropReader *reader, CwWord word, CwColour *colour);
gboolean cw_prop_reader_choice(CwPropReader *reader, CwWord word, CwPropOptionType type,
                               gint32 *value);
gboolean cw_prop_reader_room(CwPropReader *reader, CwWord word, gint32 *index);
gboolean cw_prop_reader_prop(CwPropReader *reader, CwWord word, const char *code, gint32 *index);

/* Reads the rest of the line as the prop's options. */
void cw_prop_reader_options(CwPropReader *reader, CwProp *prop);

/* Cuts the word at the separator, and returns what follows it: nothing if there is none. */
static inline CwWord cw_word_split(CwWord *word, char separator)
{
    const char *end = word->text + word->length;
    const char *at = memchr(word->text, separator, word->length);
    if (at == NULL)
        return (CwWord){end, 0};
    word->length = at - word->text;
    return (CwWord){at + 1, end - at - 1};
}
