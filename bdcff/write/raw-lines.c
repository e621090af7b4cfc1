#include "bdcff/raw-lines.h"

#include "bdcff/pack/private.h"

char *cw_pack_dup_line(const CwPack *pack, int number)
{
    g_autoptr(GBytes) bytes = cw_pieces_join(pack->pieces);
    CwLine line = cw_scan_to_line(cw_span_of_bytes(bytes), number - 1);
    return g_utf8_make_valid(line.raw.text, (gssize)line.raw.length);
}

CwPack *cw_pack_set_line(const CwPack *pack, int number, const char *text, GError **error)
{
    g_autoptr(GBytes) before = cw_pieces_join(pack->pieces);
    CwSpan file = cw_span_of_bytes(before);
    CwLine line = cw_scan_to_line(file, number - 1);
    const char *rest = cw_span_end(*text ? line.raw : line.whole);

    GString *changed = g_string_new_len(file.text, line.raw.text - file.text);
    g_string_append(changed, text);
    cw_span_append_to(cw_span_between(rest, cw_span_end(file)), changed);
    g_autoptr(GBytes) after = g_string_free_to_bytes(changed);
    CwPack *result = cw_pack_new_from_bytes(after, NULL, error);
    if (result != NULL)
        result->ends_in_cr |= pack->ends_in_cr;
    return result;
}
