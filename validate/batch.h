/* Verifies many packs on several threads, cave by cave. Results come out in the order of the paths
 * whatever the number of threads, and only a few packs are in memory at a time. */
#pragma once

#include "validate/pack-result.h"
#include "validate/selection.h"

typedef struct {
    const GPtrArray *paths;
    CwSelection *selection;
    const CwVerifyOptions *options;
    int threads; /* the calling one included */

    CwPack *(*load)(const char *path, GError **error);

    /* These two are called on any of the threads, but never at the same time. `on_pack` borrows the
     * result; `on_progress` follows a cave of the pack that is next to come out. */
    void (*on_pack)(CwPackResult *result, gpointer data);
    void (*on_progress)(const char *path, guint caves_done, guint caves, gpointer data);
    gpointer data;
} CwBatch;

void cw_batch_run(const CwBatch *batch);
