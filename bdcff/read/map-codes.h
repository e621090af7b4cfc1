/* What the characters of a map stand for: the built-in codes, a dialect's letters, and above both
 * the file's own [mapcodes]. */
#pragma once

#include "bdcff/cave.h"
#include "bdcff/read/faults.h"

/* Besides an element or CW_MAP_RANDOM, a code can mean these. */
enum { CW_CODE_UNDEFINED = 0xfffe, CW_CODE_FAULTY = 0xfffd };

typedef struct {
    int length;          /* 1 or 2 characters */
    gboolean faulty;     /* the length cannot be read, and so no map can */
    gboolean has_errors; /* some line of [mapcodes] is an error */
    guint16 *defined;    /* by [mapcodes], for each code */
} CwMapCodes;

/* A set of the characters with which codes start. */
typedef struct {
    guint8 has[256];
} CwCodeSet;

void cw_map_codes_clear(CwMapCodes *codes);

/* Reads the lines of all [mapcodes] sections, as CwEntry. */
void cw_map_codes_read(CwMapCodes *codes, const GArray *entries, CwFaults *faults);

/* Splits a line that defines a code of this length. FALSE if it is no such line. */
gboolean cw_map_codes_split_line(const CwLine *line, int length, guint *code, CwSpan *value);

guint16 cw_map_codes_look_up(const CwMapCodes *codes, guint code, gboolean dialect);

/* The same for all codes of one character. */
void cw_map_codes_list(const CwMapCodes *codes, gboolean dialect, guint16 meanings[256]);

/* Adds the codes that differ between two tables of the same length. */
void cw_map_codes_compare(const CwMapCodes *a, const CwMapCodes *b, CwCodeSet *changed);

static inline guint cw_map_codes_count(const CwMapCodes *codes)
{
    return codes->length == 1 ? 1U << 8 : 1U << 16;
}

/* The code that starts at `text`, as a number with its first character in the low byte. */
static inline guint cw_map_code_at(const char *text, int length)
{
    return (guchar)text[0] | (length == 2 ? (guint)(guchar)text[1] << 8 : 0);
}

static inline gboolean cw_code_is_known(guint16 meaning)
{
    return meaning != CW_CODE_UNDEFINED && meaning != CW_CODE_FAULTY;
}
