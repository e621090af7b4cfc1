/* Where cavecheck's words go: results to standard output or a file, and all else to standard error.
 * Colour and the progress line are for terminals only. One thread at a time may call these. */
#pragma once

#include <stdio.h>

#include "validate/report/text.h"

/* Prints "cavecheck: error: " and the message on standard error. */
G_GNUC_PRINTF(1, 2) void cw_complain(const char *format, ...);

/* Prints a finding and its advice on standard error. */
void cw_print_finding(const char *path, const CwFinding *finding, const char *cave_name);

/* Whether standard error is a terminal, and the last update long enough ago. Short runs get none.
 */
gboolean cw_progress_is_due(void);

/* Shows a line that the next one, or any other output, replaces. Call it only when it is due. */
G_GNUC_PRINTF(1, 2) void cw_progress_show(const char *format, ...);

/* A report on its way out: append to `text`, and flush now and then. */
typedef struct {
    CwText text;
    FILE *file;
    const char *path;
    int error_number; /* of the first write that failed */
} CwOutput;

/* Opens standard output if `path` is NULL or "-". It refuses to write over a pack. Both this and
 * closing print the reason when they fail. */
gboolean cw_output_open(CwOutput *output, const char *path);
void cw_output_flush(CwOutput *output);
gboolean cw_output_close(CwOutput *output);
