/* Keeps a copy of unsaved work in the user's data folder, so that it outlives a crash.
 *
 * A copy is a key file, an empty line and the pack's own bytes. Its owner holds a lock on the file
 * beside it; the system drops that lock with the process, which is how orphans are told apart.
 *
 * Signals:
 *   "failed" (const char *message)   a copy could not be written, though the last one could
 */
#pragma once

#include "editor/storage/pack-file.h"

#define CW_TYPE_RECOVERY (cw_recovery_get_type())
G_DECLARE_FINAL_TYPE(CwRecovery, cw_recovery, CW, RECOVERY, GObject)

/* Copies the file's document about a second after each change. The copy goes when the work is
 * saved, and when the last reference to this object does. */
CwRecovery *cw_recovery_new(CwPackFile *file);

/* Writes the copy now, for a process that is about to be ended. Returns whether all is safe. */
gboolean cw_recovery_flush(CwRecovery *recovery);

/* Work that a process left behind. Nobody else is offered it until it is freed. */
typedef struct {
    char *copy;   /* the path of the copy */
    int lock;     /* a file descriptor */
    char *path;   /* of the pack's own file, or NULL */
    char *digest; /* as cw_pack_file_get_digest() gave it */
    int *edited;  /* the indices of the caves whose wins a save restamps; may be NULL */
    gsize n_edited;
    GDateTime *time;
    CwPack *pack;
} CwOrphan;

/* CwOrphan, newest first. Copies that cannot be read are left alone. The caller owns the array. */
GPtrArray *cw_recovery_find_orphans(void);

void cw_orphan_free(CwOrphan *orphan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwOrphan, cw_orphan_free)

void cw_orphan_discard(CwOrphan *orphan);

/* Makes the orphan's work that of the recovery's document. */
void cw_recovery_restore(CwRecovery *recovery, CwOrphan *orphan);
