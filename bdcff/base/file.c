#include "bdcff/file.h"

#include "bdcff/base/load.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum { FIRST_READ = 64 * 1024, MAX_LINKS = 40 };

static gboolean fail(const char *name, int number, GError **error)
{
    g_autofree char *shown = g_filename_display_name(name);
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(number), "%s: %s", shown,
                g_strerror(number));
    return FALSE;
}

static gboolean check_size(guint64 size, const char *name, GError **error)
{
    if (cw_load_check(&(CwLoad){{[CW_LOAD_BYTES] = size}}, error))
        return TRUE;
    g_autofree char *shown = g_filename_display_name(name);
    g_prefix_error(error, "%s: ", shown);
    return FALSE;
}

GBytes *cw_file_read_descriptor(int descriptor, const char *name, GError **error)
{
    struct stat status;
    gsize expected =
        fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
    if (!check_size(expected, name, error))
        return NULL;

    gsize room = expected > 0 ? expected + 1 : FIRST_READ;
    gsize size = 0;
    g_autofree char *data = g_malloc(room);
    for (gssize count = -1; count != 0;) {
        count = read(descriptor, data + size, room - size);
        if (count < 0 && errno != EINTR) {
            fail(name, errno, error);
            return NULL;
        }
        size += MAX(count, 0);
        if (!check_size(size, name, error))
            return NULL;
        if (size == room) {
            room = MIN(2 * room, CW_MAX_FILE_BYTES + 1U);
            data = g_realloc(data, room);
        }
    }
    return g_bytes_new_take(g_steal_pointer(&data), size);
}

GBytes *cw_file_read(const char *path, GError **error)
{
    int descriptor = g_open(path, O_RDONLY | O_CLOEXEC, 0);
    if (descriptor < 0) {
        fail(path, errno, error);
        return NULL;
    }
    GBytes *bytes = cw_file_read_descriptor(descriptor, path, error);
    close(descriptor);
    return bytes;
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *follow_links(const char *path)
{
    char *current = g_strdup(path);
    for (int i = 0; i < MAX_LINKS; i++) {
        g_autofree char *target = g_file_read_link(current, NULL);
        if (target == NULL)
            break;
        g_autofree char *folder = g_path_get_dirname(current);
        g_free(current);
        current =
            g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
    }
    return current;
}

/* These return 0 or an errno. */

static int write_and_close(int descriptor, GBytes *contents, gboolean durably)
{
    gsize left = 0;
    const char *data = g_bytes_get_data(contents, &left);
    int failure = 0;
    while (left > 0 && failure == 0) {
        gssize count = write(descriptor, data, left);
        failure = count < 0 && errno != EINTR ? errno : 0;
        data += MAX(count, 0);
        left -= MAX(count, 0);
    }
    if (failure == 0 && durably && fsync(descriptor) != 0)
        failure = errno;
    return close(descriptor) != 0 && failure == 0 ? errno : failure;
}

static int write_in_place(const char *path, GBytes *contents)
{
    int descriptor = g_open(path, O_WRONLY | O_CLOEXEC, 0);
    return descriptor < 0 ? errno : write_and_close(descriptor, contents, FALSE);
}

/* Only root can give a file away, and some file systems have no modes: neither stops a save. */
static void inherit(int descriptor, const struct stat *old)
{
    if (fchown(descriptor, old->st_uid, old->st_gid) != 0 &&
        fchown(descriptor, (uid_t)-1, old->st_gid) != 0)
        g_debug("The saved file has another group: %s", g_strerror(errno));
    fchmod(descriptor, old->st_mode & 07777);
}

/* g_file_set_contents_full() would pass the mode through the umask, and lose the group. */
static int write_beside_and_rename(const char *path, GBytes *contents, const struct stat *old)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *temporary = g_build_filename(folder, ".cavewright-XXXXXX", NULL);
    int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, old != NULL ? 0600 : 0666);
    if (descriptor < 0)
        return errno;
    if (old != NULL)
        inherit(descriptor, old);
    int failure = write_and_close(descriptor, contents, TRUE);
    if (failure == 0 && g_rename(temporary, path) != 0)
        failure = errno;
    if (failure != 0)
        g_unlink(temporary);
    return failure;
}

static int foresee_failure(const char *path)
{
    struct stat old;
    if (stat(path, &old) == 0) {
        if (!S_ISREG(old.st_mode))
            return S_ISDIR(old.st_mode) ? EISDIR : 0;
        /* Renaming would get round the protection, and so would being root. */
        if ((old.st_mode & 0222) == 0)
            return EACCES;
        if (g_access(path, W_OK) != 0)
            return errno;
    } else if (errno != ENOENT) {
        return errno;
    }
    g_autofree char *target = follow_links(path);
    g_autofree char *folder = g_path_get_dirname(target);
    return g_access(folder, W_OK | X_OK) != 0 ? errno : 0;
}

static int replace(const char *path, GBytes *contents)
{
    struct stat old;
    gboolean exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return write_in_place(path, contents);
    g_autofree char *target = follow_links(path);
    return write_beside_and_rename(target, contents, exists ? &old : NULL);
}

gboolean cw_file_check_replaceable(const char *path, GError **error)
{
    int failure = foresee_failure(path);
    return failure == 0 || fail(path, failure, error);
}

gboolean cw_file_replace(const char *path, GBytes *contents, GError **error)
{
    if (!cw_file_check_replaceable(path, error))
        return FALSE;
    int failure = replace(path, contents);
    return failure == 0 || fail(path, failure, error);
}
