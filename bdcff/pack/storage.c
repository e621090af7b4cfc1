/* Packs from and to files. */
#include "bdcff/file.h"
#include "bdcff/pack/private.h"

#include <glib/gi18n-lib.h>

static gboolean has_extension(const char *name, const char *extension)
{
    gsize length = strlen(name);
    return length >= strlen(extension) &&
           g_ascii_strcasecmp(name + length - strlen(extension), extension) == 0;
}

static gboolean holds(CwSpan text, char byte)
{
    return memchr(text.text, byte, text.length) != NULL;
}

/* Whether a CR stands before a key or a tag, which would be taken for the rest of its line. */
static gboolean has_line_ending_in_cr(CwSpan text)
{
    const char *end = cw_span_end(text);
    for (const char *at = text.text; (at = memchr(at, '\r', end - at)) != NULL;) {
        while (at < end && *at != '\n' && *at != '=' && *at != '[')
            at++;
        if (at < end && *at != '\n')
            return TRUE;
    }
    return FALSE;
}

/* Says what the bytes are instead, when they are known not to be a pack. */
static const char *explain_no_pack(CwSpan text, const char *name)
{
    if (cw_span_trim(text).length == 0)
        return _("The file is empty.");
    if (has_extension(name, ".gds") || has_extension(name, ".brc") ||
        (text.length > 8 && memcmp(text.text, "GDash", 5) == 0 && text.text[5] != ' '))
        return _(
            "This is one of GDash's binary packs. Open it in GDash and save it as BDCFF (.bd).");
    if (holds(text, '\0'))
        return _(
            "This is a binary file, not a BDCFF pack. If it is text in UTF-16, save it as UTF-8.");
    if (has_line_ending_in_cr(text))
        return _("Some lines of this file end in CR alone and others in LF. Save it with one kind "
                 "of line end.");
    return _("This is not a BDCFF pack: no line of it says [cave].");
}

/* A copy with a NUL after it, as cw_pieces_join() gives. The text has none within it. */
static GBytes *replace_line_ends(CwSpan text, const char *old, char line_end)
{
    return g_bytes_new_take(g_strdelimit(g_strndup(text.text, text.length), old, line_end),
                            text.length);
}

static CwPack *refuse(CwSpan text, const char *name, GError **error)
{
    g_set_error_literal(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_NOT_A_PACK,
                        explain_no_pack(text, name));
    return NULL;
}

static CwPack *read_lines(GBytes *bytes, const char *name, GError **error)
{
    CwSpan text = cw_span_of_bytes(bytes);
    if (has_line_ending_in_cr(text))
        return refuse(text, name, error);
    g_autoptr(GPtrArray) pieces = cw_pieces_split(bytes, error);
    if (pieces == NULL)
        return NULL;
    return pieces->len > 1 ? cw_pack_assemble(g_steal_pointer(&pieces), NULL, error)
                           : refuse(text, name, error);
}

/* A file from a classic Mac is read as if it had LF for CR, so the rest of bdcff need not know. */
static CwPack *read_pack(GBytes *bytes, const char *name, GError **error)
{
    CwSpan text = cw_span_of_bytes(bytes);
    if (!cw_load_check(&(CwLoad){{[CW_LOAD_BYTES] = text.length}}, error))
        return NULL;
    if (holds(text, '\0'))
        return refuse(text, name, error);
    if (holds(text, '\n') || !holds(text, '\r'))
        return read_lines(bytes, name, error);

    g_autoptr(GBytes) with_feeds = replace_line_ends(text, "\r", '\n');
    CwPack *pack = read_lines(with_feeds, name, error);
    if (pack != NULL)
        pack->ends_in_cr = TRUE;
    return pack;
}

CwPack *cw_pack_new_from_bytes(GBytes *bytes, const char *name, GError **error)
{
    CwPack *pack = read_pack(bytes, name != NULL ? name : "", error);
    if (pack == NULL && name != NULL) {
        g_autofree char *shown = g_filename_display_name(name);
        g_prefix_error(error, "%s: ", shown);
    }
    return pack;
}

CwPack *cw_pack_new_from_text(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return cw_pack_new_from_bytes(bytes, NULL, error);
}

CwPack *cw_pack_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = cw_file_read(path, error);
    return bytes != NULL ? cw_pack_new_from_bytes(bytes, path, error) : NULL;
}

GBytes *cw_pack_dup_bytes(const CwPack *pack)
{
    g_autoptr(GBytes) bytes = cw_pieces_join(pack->pieces);
    return pack->ends_in_cr ? replace_line_ends(cw_span_of_bytes(bytes), "\n", '\r')
                            : g_steal_pointer(&bytes);
}

gboolean cw_pack_save(const CwPack *pack, const char *path, GError **error)
{
    if (cw_pack_count_caves(pack) == 0) {
        g_set_error_literal(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_NOT_A_PACK,
                            _("A pack needs at least one cave."));
        return FALSE;
    }
    g_autoptr(GBytes) bytes = cw_pack_dup_bytes(pack);
    return cw_file_replace(path, bytes, error);
}
