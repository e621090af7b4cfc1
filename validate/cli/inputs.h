/* From the paths on the command line to packs. */
#pragma once

#include "validate/cli/command.h"

/* The packs that the paths name, with folders searched in the order of their names. The caller owns
 * the array of paths. A folder that cannot be read or has no pack raises `*status`. */
GPtrArray *cw_find_packs(char **paths, CwExit *status);

/* Whether the file is there, and is named like a pack or begins like one. */
gboolean cw_path_holds_pack(const char *path);

static inline gboolean cw_path_is_stdin(const char *path)
{
    return g_str_equal(path, "-");
}

/* Whether the paths are just one, and that is no folder. */
gboolean cw_paths_name_one_pack(char **paths);

/* Reads a file, or standard input for "-". */
CwPack *cw_load_input(const char *path, GError **error);

/* The same, but it prints what goes wrong. With the pack, the caller gets and owns the indices of
 * its selected caves, as guint. */
CwPack *cw_open_input(CwArguments *arguments, const char *path, GArray **caves);

/* Prints the reader's diagnostics that are at least as grave as `least` and bear on these caves,
 * given as rising guint indices. Returns CW_EXIT_TROUBLE if one of the caves is unreadable. */
CwExit cw_print_diagnostics(const char *path, const CwPack *pack, const GArray *caves,
                            CwSeverity least);

/* `caves` holds the indices of the selected caves as guint; some may be unreadable. */
typedef CwExit (*CwPackFunc)(const char *path, CwPack *pack, const GArray *caves, gpointer data);

/* Finds and loads the packs one at a time, and calls `func` for each. It prints what goes wrong on
 * the way, the reader's errors too, and returns the worst status. */
CwExit cw_for_each_pack(CwArguments *arguments, CwPackFunc func, gpointer data);
