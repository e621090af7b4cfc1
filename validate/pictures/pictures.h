/* The part of cavecheck that draws. Cairo and Pango take longer to load than a pack takes to
 * verify, so this is a module that is opened only when pictures are asked for. */
#pragma once

#include "validate/report/report.h"

typedef enum { CW_PICTURE_PNG, CW_PICTURE_SVG, CW_PICTURE_GIF, CW_PICTURE_SHEET } CwPictureKind;

typedef struct {
    CwPictureKind kind;
    const CwPack *pack;
    const CwCave *cave;     /* NULL for a sheet */
    const CwReplay *replay; /* the trail, or what a GIF shows; may be NULL but for a GIF */
    int level;              /* this and the seed count only without a replay */
    gint32 seed;
    int cell_size; /* in pixels; 0 for one that suits */
} CwPictureRequest;

typedef struct {
    const char *version; /* it must be the program's, because they share structs */
    gboolean (*write_picture)(const CwPictureRequest *request, const char *path, GError **error);
    const CwReportForm *html_report;
} CwPictures;

/* The module's one export. */
extern const CwPictures cw_pictures;
