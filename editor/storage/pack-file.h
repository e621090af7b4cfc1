/* The file that a document comes from and goes to. It remembers what it last read or wrote there,
 * so a change by anyone else is noticed and never overwritten unasked. Whatever fails leaves both
 * the document and the file as they were.
 *
 * Signals:
 *   "moved" ()            the path is another one
 *   "changed-on-disk" ()  someone else has changed or removed the file
 */
#pragma once

#include "editor/model/document.h"

#include <gio/gio.h>

#define CW_TYPE_PACK_FILE (cw_pack_file_get_type())
G_DECLARE_FINAL_TYPE(CwPackFile, cw_pack_file, CW, PACK_FILE, GObject)

/* It starts with no path. */
CwPackFile *cw_pack_file_new(CwDocument *document);

CwDocument *cw_pack_file_get_document(CwPackFile *file);

/* Absolute; NULL for a pack that has never been saved. */
const char *cw_pack_file_get_path(CwPackFile *file);

/* A digest of what the file held when it was last read or written, or NULL. */
const char *cw_pack_file_get_digest(CwPackFile *file);

/* Starts the document afresh on a pack, as just read from `path`, which may be NULL. */
void cw_pack_file_adopt(CwPackFile *file, CwPack *pack, const char *path);

/* The same for unsaved work on a file that held `digest` when the work began. */
void cw_pack_file_adopt_unsaved(CwPackFile *file, CwPack *pack, const char *path,
                                const char *digest);

gboolean cw_pack_file_load(CwPackFile *file, const char *path, GError **error);

/* Fails with G_IO_ERROR_WRONG_ETAG if someone else has changed the file. */
gboolean cw_pack_file_save(CwPackFile *file, GError **error);

/* Replaces whatever is at the path. In edited caves, wins that only drifted are restamped. */
gboolean cw_pack_file_save_as(CwPackFile *file, const char *path, GError **error);
