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
    if (memchr(text.text, '\0', text.length) != NULL)
        return _(
            "This is a binary file, not a BDCFF pack. If it is text in UTF-16, save it as UTF-8.");
    if (has_line_ending_in_cr(text))
        return _("The lines of this file end in CR alone. Save it with LF or CR LF line ends.");
    return _("This is not a BDCFF pack: no line of it says [cave].");
}

static CwPack *read_pack(GBytes *bytes, const char *name, GError **error)
{
    CwSpan text = {"", g_bytes_get_size(bytes)};
    if (!cw_load_check(&(CwLoad){{[CW_LOAD_BYTES] = text.length}}, error))
        return NULL;
    if (text.length > 0)
        text.text = g_bytes_get_data(bytes, NULL);

    if (memchr(text.text, '\0', text.length) == NULL && !has_line_ending_in_cr(text)) {
        GPtrArray *pieces = cw_pieces_split(bytes, error);
        if (pieces == NULL)
            return NULL;
        if (pieces->len > 1)
            return cw_pack_assemble(pieces, NULL, error);
        g_ptr_array_unref(pieces);
    }
    g_set_error_literal(error, CW_BDCFF_ERROR, CW_BDCFF_ERROR_NOT_A_PACK,
                        explain_no_pack(text, name));
    return NULL;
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
