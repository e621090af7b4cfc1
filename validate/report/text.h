/* Text for a terminal or a log. What comes from a pack or a file name is written so that it cannot
 * move the cursor, change colours or begin a line. */
#pragma once

#include "validate/finding.h"

typedef struct {
    GString *out;
    gboolean colour;
} CwText;

typedef enum {
    CW_STYLE_PLAIN,
    CW_STYLE_BOLD,
    CW_STYLE_FAINT,
    CW_STYLE_GOOD,
    CW_STYLE_NOTE,
    CW_STYLE_WARNING,
    CW_STYLE_ERROR
} CwStyle;

/* Appends the words as valid UTF-8 with no control characters. */
void cw_append_printable(GString *out, const char *words);

/* The same in a style. */
void cw_text_add(const CwText *text, CwStyle style, const char *words);
G_GNUC_PRINTF(3, 4) void cw_text_printf(const CwText *text, CwStyle style, const char *format, ...);
void cw_text_end_line(const CwText *text);

/* The words, cut or padded to this many columns. */
void cw_text_add_column(const CwText *text, CwStyle style, const char *words, int columns);
int cw_text_count_columns(const char *words);

/* A finding as a compiler prints it, with the faulty line and a caret but without its advice.
 * `cave_name` may be NULL. */
void cw_text_add_finding(const CwText *text, const char *path, const CwFinding *finding,
                         const char *cave_name);
void cw_text_add_advice(const CwText *text, const char *advice);

/* Such as: cave 3 “Gates”. `name` may be NULL or empty. Free it with g_free(). */
char *cw_cave_title(guint index, const char *name);

/* Such as "levels 1,3-5", or NULL if it is about all or none. Free it with g_free(). */
char *cw_finding_describe_levels(const CwFinding *finding);

/* The message, led by the cave and the levels that it is about. Free it with g_free(). */
char *cw_finding_describe(const CwFinding *finding, const char *cave_name);
