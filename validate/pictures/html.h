/* The report as one web page that needs no other file and runs no script. */
#pragma once

#include "validate/report/report.h"

extern const CwReportForm cw_html_report;

/* Appends markup. The arguments are escaped, so names from a pack stay text. */
G_GNUC_PRINTF(2, 3) void cw_html_add(GString *out, const char *format, ...);

/* A list of findings; nothing if there are none. */
void cw_html_add_findings(GString *out, const GPtrArray *findings);

/* Where a part of the page is, and what it may still spend. */
typedef struct {
    GString *out;
    guint pack_number; /* from 1; with a cave's number it makes the cave's anchor */
    guint pictures_left;
} CwHtmlPage;

/* The share of its time that each level's best win leaves; nothing if there is no win. */
void cw_html_add_chart(const CwHtmlPage *page, const CwPackResult *result);

/* A card with the cave's pictures, levels, wins and findings. */
void cw_html_add_cave(CwHtmlPage *page, const CwPack *pack, const CwCaveResult *result);

/* "good", "warning", "error" or "idle": the class that colours all that stands for the cave. */
const char *cw_html_get_tone(const CwCaveResult *result);
