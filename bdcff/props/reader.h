/* What the parts of the props' reader share. */
#pragma once

#include "bdcff/props.h"

typedef struct {
    CwProps *props;
    CwBox grid;
    GHashTable *rooms_by_name; /* from a name in lower case to an index */
    GHashTable *props_by_name;
    const CwPropLine *line; /* the one being read */
    CwWords words;          /* what is left of it */
    CwPropFaultFunc on_fault;
    gpointer data;
} CwPropReader;

/* Each of these reports its own fault and then returns FALSE. */

/* `message` is consumed. */
gboolean cw_prop_reader_fail(CwPropReader *reader, CwWord at, const char *code, char *message);

/* The same for a word that was looked up in vain: the sentence is followed by the nearest spelling.
 */
gboolean cw_prop_reader_refuse(CwPropReader *reader, const CwSpelling *spelling, const char *code,
                               const char *sentence);
gboolean cw_prop_reader_number(CwPropReader *reader, CwWord word, int least, int greatest,
                               gint32 *value);
gboolean cw_prop_reader_colour(CwPropReader *reader, CwWord word, CwColour *colour);
gboolean cw_prop_reader_choice(CwPropReader *reader, CwWord word, CwPropOptionType type,
                               gint32 *value);
gboolean cw_prop_reader_room(CwPropReader *reader, CwWord word, gint32 *index);
gboolean cw_prop_reader_prop(CwPropReader *reader, CwWord word, const char *code, gint32 *index);

/* Reads the rest of the line as the prop's options. */
void cw_prop_reader_options(CwPropReader *reader, CwProp *prop);

/* Our own spelling of a line's value. Free it with g_free(). */
char *cw_props_format_item(const CwProps *props, CwPropList list, int index);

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
