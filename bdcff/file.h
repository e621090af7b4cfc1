/* Whole files, read within the size limit and replaced without risk. Errors name the file. */
#pragma once

#include <glib.h>

/* Reads to the end of a file, a pipe or a device, but stops just past CW_MAX_FILE_BYTES. */
GBytes *cw_file_read(const char *path, GError **error);
GBytes *cw_file_read_descriptor(int descriptor, const char *name, GError **error);

/* Whatever happens, the file holds either its old contents or the new ones. A symbolic link is
 * followed, the mode is kept, and a file that may not be written is left alone. */
gboolean cw_file_replace(const char *path, GBytes *contents, GError **error);

/* Fails as cw_file_replace() would, as far as that can be told without writing. */
gboolean cw_file_check_replaceable(const char *path, GError **error);
