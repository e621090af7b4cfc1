#include "editor/storage/recovery.h"

#include "editor/background/chore.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define GROUP "Cavewright recovery"
#define SUFFIX ".recovery"

enum { FORMAT_VERSION = 1, DELAY_MS = 1000 };

struct _CwRecovery {
    GObject parent;
    CwPackFile *file;
    char *copy;
    int lock; /* -1 while there is no copy */
    guint timer;
    CwChore *writer; /* NULL unless a copy is being written */
    gboolean failing;
};

typedef struct {
    CwRecovery *owner; /* which waits for the writing before it goes */
    GString *contents;
    CwPack *pack;
    GError *error;
} Writing;

G_DEFINE_FINAL_TYPE(CwRecovery, cw_recovery, G_TYPE_OBJECT)

static guint failed_signal;

static char *dup_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "cavewright", "recovery", NULL);
}

/* -1 if someone else has the lock. */
static int take_lock(const char *copy)
{
    g_autofree char *path = g_strconcat(copy, ".lock", NULL);
    int lock = g_open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        g_close(lock, NULL);
        return -1;
    }
    return lock;
}

static void release_lock(int *lock)
{
    if (*lock >= 0)
        g_close(*lock, NULL);
    *lock = -1;
}

static void remove_copy(const char *copy)
{
    g_autofree char *lock = g_strconcat(copy, ".lock", NULL);
    g_unlink(copy);
    g_unlink(lock);
}

static void write_copy(gpointer data)
{
    Writing *writing = data;
    g_autoptr(GString) contents = writing->contents;
    g_autoptr(CwPack) pack = writing->pack;
    g_autoptr(GBytes) bytes = cw_pack_dup_bytes(pack);
    g_string_append_len(contents, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    g_file_set_contents_full(writing->owner->copy, contents->str, (gssize)contents->len,
                             G_FILE_SET_CONTENTS_CONSISTENT, 0600, &writing->error);
}

static void on_written(gpointer data)
{
    g_autofree Writing *writing = data;
    g_autoptr(GError) error = writing->error;
    CwRecovery *self = writing->owner;
    self->writer = NULL;
    if (error && !self->failing)
        g_signal_emit(self, failed_signal, 0, error->message);
    self->failing = error != NULL;
}

static void finish_writing(CwRecovery *self)
{
    if (self->writer)
        cw_chore_finish(self->writer);
}

static void note_edited_caves(GKeyFile *keys, CwDocument *document)
{
    g_autoptr(GArray) edited = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint cave = 0; cave < cw_pack_count_caves(cw_document_get_pack(document)); cave++)
        if (cw_document_cave_is_edited(document, cave))
            g_array_append_val(edited, cave);
    if (edited->len > 0)
        g_key_file_set_integer_list(keys, GROUP, "Edited", (gpointer)edited->data, edited->len);
}

static GString *make_heading(CwPackFile *file)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_key_file_set_integer(keys, GROUP, "Version", FORMAT_VERSION);
    g_key_file_set_int64(keys, GROUP, "Time", g_get_real_time() / G_USEC_PER_SEC);
    if (cw_pack_file_get_path(file)) {
        g_autofree char *uri = g_filename_to_uri(cw_pack_file_get_path(file), NULL, NULL);
        g_key_file_set_value(keys, GROUP, "File", uri);
    }
    if (cw_pack_file_get_digest(file))
        g_key_file_set_value(keys, GROUP, "Digest", cw_pack_file_get_digest(file));
    note_edited_caves(keys, cw_pack_file_get_document(file));
    g_autofree char *text = g_key_file_to_data(keys, NULL, NULL);
    return g_string_append_c(g_string_new(text), '\n');
}

static void discard(CwRecovery *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    finish_writing(self);
    if (self->lock >= 0)
        remove_copy(self->copy);
    release_lock(&self->lock);
}

static void start_writing(CwRecovery *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    finish_writing(self);
    if (self->lock < 0) {
        g_autofree char *folder = dup_folder();
        g_mkdir_with_parents(folder, 0700);
        self->lock = take_lock(self->copy);
    }
    Writing *writing = g_new(Writing, 1);
    *writing = (Writing){self, make_heading(self->file),
                         cw_pack_ref(cw_document_get_pack(cw_pack_file_get_document(self->file)))};
    self->writer = cw_chore_start("recovery", write_copy, on_written, writing);
}

static void on_timer(gpointer data)
{
    CwRecovery *self = data;
    self->timer = 0;
    start_writing(self);
}

static void on_work_changed(CwRecovery *self)
{
    if (!cw_document_is_modified(cw_pack_file_get_document(self->file)))
        discard(self);
    else if (!self->timer)
        self->timer = g_timeout_add_once(DELAY_MS, on_timer, self);
}

gboolean cw_recovery_flush(CwRecovery *recovery)
{
    if (!cw_document_is_modified(cw_pack_file_get_document(recovery->file)))
        return TRUE;
    start_writing(recovery);
    finish_writing(recovery);
    return !recovery->failing;
}

void cw_orphan_free(CwOrphan *orphan)
{
    release_lock(&orphan->lock);
    g_free(orphan->copy);
    g_free(orphan->path);
    g_free(orphan->digest);
    g_free(orphan->edited);
    g_clear_pointer(&orphan->time, g_date_time_unref);
    g_clear_pointer(&orphan->pack, cw_pack_unref);
    g_free(orphan);
}

void cw_orphan_discard(CwOrphan *orphan)
{
    remove_copy(orphan->copy);
}

static gboolean read_orphan(CwOrphan *orphan)
{
    g_autofree char *contents = NULL;
    gsize length = 0;
    if (!g_file_get_contents(orphan->copy, &contents, &length, NULL))
        return FALSE;
    const char *gap = strstr(contents, "\n\n");
    g_autoptr(GKeyFile) keys = g_key_file_new();
    if (!gap || !g_key_file_load_from_data(keys, contents, gap - contents, 0, NULL) ||
        g_key_file_get_integer(keys, GROUP, "Version", NULL) != FORMAT_VERSION)
        return FALSE;

    g_autofree char *uri = g_key_file_get_value(keys, GROUP, "File", NULL);
    g_autoptr(GBytes) bytes = g_bytes_new(gap + 2, contents + length - (gap + 2));
    orphan->path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
    orphan->digest = g_key_file_get_value(keys, GROUP, "Digest", NULL);
    orphan->edited = g_key_file_get_integer_list(keys, GROUP, "Edited", &orphan->n_edited, NULL);
    orphan->time = g_date_time_new_from_unix_local(g_key_file_get_int64(keys, GROUP, "Time", NULL));
    orphan->pack = cw_pack_new_from_bytes(bytes, orphan->copy, NULL);
    return orphan->time && orphan->pack;
}

static int newest_first(gconstpointer a, gconstpointer b)
{
    return g_date_time_compare((*(CwOrphan *const *)b)->time, (*(CwOrphan *const *)a)->time);
}

GPtrArray *cw_recovery_find_orphans(void)
{
    GPtrArray *orphans = g_ptr_array_new_with_free_func((GDestroyNotify)cw_orphan_free);
    g_autofree char *folder = dup_folder();
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        if (!g_str_has_suffix(name, SUFFIX))
            continue;
        g_autoptr(CwOrphan) orphan = g_new0(CwOrphan, 1);
        orphan->copy = g_build_filename(folder, name, NULL);
        orphan->lock = take_lock(orphan->copy);
        if (orphan->lock >= 0 && read_orphan(orphan))
            g_ptr_array_add(orphans, g_steal_pointer(&orphan));
    }
    g_ptr_array_sort(orphans, newest_first);
    return orphans;
}

void cw_recovery_restore(CwRecovery *recovery, CwOrphan *orphan)
{
    cw_pack_file_adopt_unsaved(recovery->file, orphan->pack, orphan->path, orphan->digest);
    for (gsize i = 0; i < orphan->n_edited; i++)
        if ((guint)orphan->edited[i] < cw_pack_count_caves(orphan->pack))
            cw_document_mark_edited(cw_pack_file_get_document(recovery->file), orphan->edited[i]);
    if (cw_recovery_flush(recovery))
        cw_orphan_discard(orphan);
}

static void cw_recovery_dispose(GObject *object)
{
    discard(CW_RECOVERY(object));
    G_OBJECT_CLASS(cw_recovery_parent_class)->dispose(object);
}

static void cw_recovery_finalize(GObject *object)
{
    CwRecovery *self = CW_RECOVERY(object);
    g_free(self->copy);
    g_object_unref(self->file);
    G_OBJECT_CLASS(cw_recovery_parent_class)->finalize(object);
}

static void cw_recovery_class_init(CwRecoveryClass *class)
{
    G_OBJECT_CLASS(class)->dispose = cw_recovery_dispose;
    G_OBJECT_CLASS(class)->finalize = cw_recovery_finalize;
    failed_signal = g_signal_new("failed", CW_TYPE_RECOVERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void cw_recovery_init(CwRecovery *self)
{
    g_autofree char *folder = dup_folder();
    g_autofree char *name = g_uuid_string_random();
    self->copy = g_strconcat(folder, G_DIR_SEPARATOR_S, name, SUFFIX, NULL);
    self->lock = -1;
}

CwRecovery *cw_recovery_new(CwPackFile *file)
{
    CwRecovery *self = g_object_new(CW_TYPE_RECOVERY, NULL);
    self->file = g_object_ref(file);
    CwDocument *document = cw_pack_file_get_document(file);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_work_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "notify::modified", G_CALLBACK(on_work_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}
