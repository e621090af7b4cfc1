/* Packs and files for the tests of the editor, with and without a screen. */
#pragma once

#include "editor/model/context.h"

#define WAIT_FOR(condition) \
    while (!(condition))    \
    g_main_context_iteration(NULL, TRUE)

/* Three caves of one corridor each: the entrance at 1,1, a diamond at 3,1 and the exit at 5,1.
 * "Proven" has a winning replay, "Open" has none, and "Shut" has no exit. */
extern const char corridors[];

/* Makes an empty folder the user's home, for the whole process: GTK keeps its folders that long.
 * Leaving removes it, and frees the path. */
char *enter_new_home(void);
void leave_home(char *home);

/* A path in a new folder below the user's cache folder. Free it with g_free(). */
char *make_path(const char *name);

/* The same, with a file of this text there. */
char *make_file(const char *name, const char *text);

/* Free it with g_free(). */
char *read_file(const char *path);

void paint(CwContext *context, int x, int y, CwElement element);
