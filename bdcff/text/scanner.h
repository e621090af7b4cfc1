/* Walks through a pack's lines without copying them, and knows in which section each stands.
 * Reader, editor and tidy form all see a file through this, so they cannot disagree on its shape.
 */
#pragma once

#include "bdcff/text/span.h"

typedef enum {
    CW_SECTION_BDCFF, /* also whatever stands outside all sections */
    CW_SECTION_GAME,
    CW_SECTION_CAVE,
    CW_SECTION_MAP_CODES,
    CW_SECTION_MAP,
    CW_SECTION_OBJECTS,
    CW_SECTION_REPLAY,
    CW_SECTION_DEMO,
    CW_SECTION_HIGH_SCORES,
    CW_SECTION_LEVEL, /* a tag among the objects, not a section that lines stand in */
    CW_SECTION_UNKNOWN,
} CwSection;

typedef enum {
    CW_LINE_BLANK,
    CW_LINE_COMMENT,
    CW_LINE_OPEN,
    CW_LINE_CLOSE,
    CW_LINE_ENTRY
} CwLineKind;

typedef struct {
    CwLineKind kind;
    CwSection section; /* that it opens, closes or stands in */
    int number;        /* from 0 */
    CwSpan whole;      /* with the line end */
    CwSpan raw;        /* without it, and without a byte order mark */
    CwSpan text;       /* without spaces round it, unless it is a row of a map */
    CwSpan key;        /* what stands before `=`, or all the text; a tag's name */
    CwSpan value;      /* what stands after it */
    gboolean has_value;
} CwLine;

typedef struct {
    CwSpan rest;
    int count;
    CwSection section;
    CwSection parent; /* where the end of a section leads */
} CwScanner;

CwScanner cw_scanner_begin(CwSpan text);
gboolean cw_scanner_next(CwScanner *scanner, CwLine *line);

/* Passes over lines that cannot change the section, and returns them. */
CwSpan cw_scanner_skip_to_tag(CwScanner *scanner);

/* The line with this number, which the text must have. */
CwLine cw_scan_to_line(CwSpan text, int number);

/* The spelling that we write; NULL for an unknown section. */
const char *cw_section_get_name(CwSection section);

static inline gboolean cw_line_is_tag(const CwLine *line)
{
    return line->kind == CW_LINE_OPEN || line->kind == CW_LINE_CLOSE;
}

static inline gboolean cw_line_opens(const CwLine *line, CwSection section)
{
    return line->kind == CW_LINE_OPEN && line->section == section;
}

static inline gboolean cw_line_closes(const CwLine *line, CwSection section)
{
    return line->kind == CW_LINE_CLOSE && line->section == section;
}

static inline gboolean cw_line_is_in(const CwLine *line, CwSection section)
{
    return line->kind == CW_LINE_ENTRY && line->section == section;
}

/* Whether it is an attribute of the pack, or a default for its caves. */
static inline gboolean cw_line_is_in_header(const CwLine *line)
{
    return line->kind == CW_LINE_ENTRY && line->section <= CW_SECTION_GAME;
}

/* The length of the byte order mark that the text starts with, or 0. */
static inline gsize cw_measure_byte_order_mark(CwSpan text)
{
    return text.length >= 3 && memcmp(text.text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}
