#include "editor/storage/pack-file.h"

#include "validate/verify.h"

#include <glib/gi18n-lib.h>

/* Other programs write in several steps; the file is looked at when they have stopped. */
enum { SETTLE_MS = 200 };

struct _CwPackFile {
    GObject parent;
    CwDocument *document;
    char *path;
    char *digest;
    char *noticed; /* the digest of the foreign version that was last announced */
    GFileMonitor *monitor;
    guint settle_timer;
};

G_DEFINE_FINAL_TYPE(CwPackFile, cw_pack_file, G_TYPE_OBJECT)

static guint moved_signal;
static guint changed_on_disk_signal;

static char *digest_pack(const CwPack *pack)
{
    g_autoptr(GBytes) bytes = cw_pack_dup_bytes(pack);
    return g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes);
}

/* NULL if the file cannot be read. */
static char *digest_file(const char *path)
{
    g_autofree char *contents = NULL;
    gsize length = 0;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
        !g_file_get_contents(path, &contents, &length, NULL))
        return NULL;
    return g_compute_checksum_for_data(G_CHECKSUM_MD5, (const guchar *)contents, length);
}

static void on_settled(gpointer data)
{
    CwPackFile *self = data;
    self->settle_timer = 0;
    g_autofree char *digest = digest_file(self->path);
    if (g_strcmp0(digest, self->noticed) == 0)
        return;
    g_free(self->noticed);
    self->noticed = g_steal_pointer(&digest);
    if (g_strcmp0(self->noticed, self->digest) == 0)
        return;
    /* With the file gone, the document is the only copy. */
    if (!self->noticed)
        cw_document_mark_unsaved(self->document);
    g_signal_emit(self, changed_on_disk_signal, 0);
}

static void look_soon(CwPackFile *self)
{
    g_clear_handle_id(&self->settle_timer, g_source_remove);
    self->settle_timer = g_timeout_add_once(SETTLE_MS, on_settled, self);
}

static void forget(CwPackFile *self)
{
    g_clear_handle_id(&self->settle_timer, g_source_remove);
    if (self->monitor)
        g_file_monitor_cancel(self->monitor);
    g_clear_object(&self->monitor);
    g_clear_pointer(&self->path, g_free);
    g_clear_pointer(&self->digest, g_free);
    g_clear_pointer(&self->noticed, g_free);
}

static void remember(CwPackFile *self, const char *path, const char *digest)
{
    char *absolute = path ? g_canonicalize_filename(path, NULL) : NULL;
    forget(self);
    self->path = absolute;
    self->digest = g_strdup(digest);
    self->noticed = g_strdup(digest);
    if (absolute) {
        g_autoptr(GFile) file = g_file_new_for_path(absolute);
        self->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
    }
    if (self->monitor)
        g_signal_connect_object(self->monitor, "changed", G_CALLBACK(look_soon), self,
                                G_CONNECT_SWAPPED);
    g_signal_emit(self, moved_signal, 0);
}

void cw_pack_file_adopt(CwPackFile *file, CwPack *pack, const char *path)
{
    g_autofree char *digest = path ? digest_pack(pack) : NULL;
    cw_document_reset(file->document, pack);
    remember(file, path, digest);
}

void cw_pack_file_adopt_unsaved(CwPackFile *file, CwPack *pack, const char *path,
                                const char *digest)
{
    cw_document_reset(file->document, pack);
    remember(file, path, digest);
    cw_document_mark_unsaved(file->document);
    if (path)
        look_soon(file);
}

gboolean cw_pack_file_load(CwPackFile *file, const char *path, GError **error)
{
    g_autoptr(CwPack) pack = cw_pack_load(path, error);
    if (pack)
        cw_pack_file_adopt(file, pack, path);
    return pack != NULL;
}

static void restamp_cave(CwPack **pack, guint index)
{
    for (guint i = 0; i < cw_pack_get_cave(*pack, index)->replays->len; i++) {
        const CwCave *cave = cw_pack_get_cave(*pack, index);
        const CwReplay *replay = cave->replays->pdata[i];
        if (!cave->readable || replay->is_demo)
            continue;
        CwRun run = cw_replay_play(replay, cave, NULL, NULL);
        if (run.outcome != CW_OUTCOME_EXITED || cw_replay_judge(replay, &run) != CW_VERDICT_DRIFTED)
            continue;
        g_autoptr(CwReplay) stamped = cw_replay_copy(replay);
        cw_replay_stamp(stamped, &run);
        CwPack *next = cw_pack_set_replay(*pack, index, i, stamped, NULL);
        if (next) {
            cw_pack_unref(*pack);
            *pack = next;
        }
    }
}

gboolean cw_pack_file_save_as(CwPackFile *file, const char *path, GError **error)
{
    g_autoptr(CwPack) pack = cw_pack_ref(cw_document_get_pack(file->document));
    for (guint cave = 0; cave < cw_pack_count_caves(pack); cave++)
        if (cw_document_cave_is_edited(file->document, cave))
            restamp_cave(&pack, cave);
    if (!cw_pack_save(pack, path, error))
        return FALSE;

    g_autofree char *digest = digest_pack(pack);
    CwEdit edit = {_("Restamp Replays"), CW_NO_CAVE, .replays_only = TRUE, .unasked = TRUE};
    cw_document_commit(file->document, g_steal_pointer(&pack), &edit);
    cw_document_mark_saved(file->document);
    remember(file, path, digest);
    return TRUE;
}

gboolean cw_pack_file_save(CwPackFile *file, GError **error)
{
    g_return_val_if_fail(file->path, FALSE);
    g_autofree char *digest = digest_file(file->path);
    if (g_file_test(file->path, G_FILE_TEST_EXISTS) && g_strcmp0(digest, file->digest) != 0) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                            _("Another program has changed the file."));
        return FALSE;
    }
    return cw_pack_file_save_as(file, file->path, error);
}

CwDocument *cw_pack_file_get_document(CwPackFile *file)
{
    return file->document;
}

const char *cw_pack_file_get_path(CwPackFile *file)
{
    return file->path;
}

const char *cw_pack_file_get_digest(CwPackFile *file)
{
    return file->digest;
}

static void cw_pack_file_finalize(GObject *object)
{
    CwPackFile *self = CW_PACK_FILE(object);
    forget(self);
    g_object_unref(self->document);
    G_OBJECT_CLASS(cw_pack_file_parent_class)->finalize(object);
}

static void cw_pack_file_class_init(CwPackFileClass *class)
{
    G_OBJECT_CLASS(class)->finalize = cw_pack_file_finalize;
    moved_signal = g_signal_new("moved", CW_TYPE_PACK_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
    changed_on_disk_signal = g_signal_new("changed-on-disk", CW_TYPE_PACK_FILE, G_SIGNAL_RUN_LAST,
                                          0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void cw_pack_file_init(CwPackFile *)
{
}

CwPackFile *cw_pack_file_new(CwDocument *document)
{
    CwPackFile *self = g_object_new(CW_TYPE_PACK_FILE, NULL);
    self->document = g_object_ref(document);
    return self;
}
