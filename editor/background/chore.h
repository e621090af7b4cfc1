/* Work on another thread that must not be lost: its end is heard on the main thread as soon as it
 * comes, and whoever cannot wait for the main loop can wait for the work instead. */
#pragma once

#include <glib.h>

typedef struct CwChore CwChore;
typedef void (*CwChoreFunc)(gpointer data);

/* Calls `work` on a new thread, and then `done` on the main thread, once. The chore is gone by
 * the time that `done` is called. */
CwChore *cw_chore_start(const char *name, CwChoreFunc work, CwChoreFunc done, gpointer data);

/* Blocks until the work is over, and calls `done` before it returns. */
void cw_chore_finish(CwChore *chore);
