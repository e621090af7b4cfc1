#include "bdcff/pack/private.h"

/* Finds the caves of an earlier pack that a new one can share. */
typedef struct {
    const CwPack *pack; /* NULL if none can be shared */
    CwCodeSet changed_codes;
    gboolean codes_changed;
    GHashTable *by_piece; /* made when caves turn out to have moved */
} Donor;

static gboolean has_same_header(const GPtrArray *pieces, const GPtrArray *others)
{
    if (pieces->len != others->len)
        return FALSE;
    for (guint i = 0; i < pieces->len; i++) {
        if (pieces->pdata[i] != others->pdata[i] &&
            (cw_header_reads(pieces, i) || cw_header_reads(others, i)))
            return FALSE;
    }
    return TRUE;
}

static Donor find_donor(const CwPack *previous, const CwHeader *header)
{
    const CwHeader *old = previous != NULL ? previous->header : NULL;
    if (old == NULL || old->codes.length != header->codes.length ||
        old->codes.faulty != header->codes.faulty ||
        memcmp(&old->defaults, &header->defaults, sizeof old->defaults) != 0)
        return (Donor){NULL};

    Donor donor = {previous};
    cw_map_codes_compare(&old->codes, &header->codes, &donor.changed_codes);
    donor.codes_changed = memchr(donor.changed_codes.has, TRUE, sizeof(CwCodeSet)) != NULL;
    return donor;
}

static const CwCave *find_by_piece(Donor *donor, const CwPiece *piece, guint index)
{
    const GPtrArray *caves = donor->pack->caves;
    if (index < caves->len && ((const CwCave *)caves->pdata[index])->source->piece == piece)
        return caves->pdata[index];
    if (donor->by_piece == NULL) {
        donor->by_piece = g_hash_table_new(NULL, NULL);
        for (guint i = 0; i < caves->len; i++) {
            CwCave *cave = caves->pdata[i];
            g_hash_table_insert(donor->by_piece, cave->source->piece, cave);
        }
    }
    return g_hash_table_lookup(donor->by_piece, piece);
}

static const CwCave *borrow_cave(Donor *donor, const CwPiece *piece, guint index)
{
    const CwCave *cave = donor->pack != NULL ? find_by_piece(donor, piece, index) : NULL;
    if (cave == NULL)
        return NULL;
    for (gsize code = 0; code < sizeof(CwCodeSet) && donor->codes_changed; code++) {
        if (donor->changed_codes.has[code] && cave->source->used_codes.has[code])
            return NULL;
    }
    return cw_cave_ref(cave);
}

static gboolean read_caves(CwPack *pack, const CwPack *previous, GError **error)
{
    Donor donor = find_donor(previous, pack->header);
    CwLoad load = pack->header->load;
    gboolean within_limits = TRUE;
    for (guint i = 0; i < pack->pieces->len && within_limits; i++) {
        const CwPiece *piece = pack->pieces->pdata[i];
        pack->first_lines[i] = 1 + (int)load.of[CW_LOAD_LINES];
        load.of[CW_LOAD_LINES] += piece->n_lines;
        load.of[CW_LOAD_BYTES] += piece->text.length;
        if (cw_piece_index_is_cave(i)) {
            const CwCave *cave = borrow_cave(&donor, piece, pack->caves->len);
            if (cave == NULL)
                cave = cw_cave_read(piece, pack->header);
            g_ptr_array_add(pack->caves, (gpointer)cave);
            cw_load_add(&load, &cave->source->load);
        }
        within_limits = cw_load_check(&load, error);
    }
    pack->playing_work = load.of[CW_LOAD_PLAYING];
    g_clear_pointer(&donor.by_piece, g_hash_table_unref);
    return within_limits;
}

CwPack *cw_pack_assemble(GPtrArray *pieces, const CwPack *previous, GError **error)
{
    g_autoptr(CwPack) pack = g_atomic_rc_box_new0(CwPack);
    pack->pieces = pieces;
    pack->ends_in_cr = previous != NULL && previous->ends_in_cr;
    pack->header = previous != NULL && has_same_header(pieces, previous->pieces)
                       ? cw_header_ref(previous->header)
                       : cw_header_read(pieces);
    pack->caves = g_ptr_array_new_full(pieces->len / 2, (GDestroyNotify)cw_cave_unref);
    pack->first_lines = g_new(int, pieces->len);
    return read_caves(pack, previous, error) ? g_steal_pointer(&pack) : NULL;
}

CwPack *cw_pack_ref(CwPack *pack)
{
    return g_atomic_rc_box_acquire(pack);
}

static void clear_pack(gpointer data)
{
    CwPack *pack = data;
    g_ptr_array_unref(pack->caves);
    cw_header_unref(pack->header);
    g_ptr_array_unref(pack->pieces);
    g_free(pack->first_lines);
}

void cw_pack_unref(CwPack *pack)
{
    g_atomic_rc_box_release_full(pack, clear_pack);
}

const CwPackTexts *cw_pack_get_texts(const CwPack *pack)
{
    return &pack->header->texts;
}

const CwPackSettings *cw_pack_get_settings(const CwPack *pack)
{
    return &pack->header->settings;
}

int cw_pack_count_levels(const CwPack *pack)
{
    return CLAMP(cw_pack_get_settings(pack)->levels, 1, CW_N_LEVELS);
}

guint cw_pack_count_caves(const CwPack *pack)
{
    return pack->caves->len;
}

const CwCave *cw_pack_get_cave(const CwPack *pack, guint index)
{
    g_return_val_if_fail(index < pack->caves->len, NULL);
    return pack->caves->pdata[index];
}

int cw_pack_get_cave_line(const CwPack *pack, guint index)
{
    g_return_val_if_fail(index < pack->caves->len, 0);
    return pack->first_lines[cw_piece_index_of_cave(index)];
}

int cw_pack_find_attribute_line(const CwPack *pack, const CwAttribute *attribute)
{
    int found = 0;
    for (guint i = 0; i < pack->pieces->len; i++) {
        CwScanner scanner = cw_scanner_begin(((const CwPiece *)pack->pieces->pdata[i])->text);
        for (CwLine line; cw_header_reads(pack->pieces, i) && cw_scanner_next(&scanner, &line);) {
            const CwKey *key =
                cw_line_is_in_header(&line) ? cw_entry_read(&line, CW_SCOPE_GAME).key : NULL;
            if (key != NULL && cw_key_sets(key, attribute))
                found = pack->first_lines[i] + line.number;
        }
    }
    return found;
}

guint64 cw_pack_get_playing_work(const CwPack *pack)
{
    return pack->playing_work;
}

static int compare_diagnostics(gconstpointer first, gconstpointer second)
{
    const CwDiagnostic *a = *(const CwDiagnostic *const *)first;
    const CwDiagnostic *b = *(const CwDiagnostic *const *)second;
    return a->line != b->line ? a->line - b->line : a->column - b->column;
}

static void list_faults(const CwPack *pack, const CwFaults *faults, int cave, GPtrArray *list)
{
    for (guint i = 0; i < cw_faults_count(faults); i++) {
        const CwFault *fault = &g_array_index(faults->list, CwFault, i);
        guint piece = cave < 0 ? fault->piece : cw_piece_index_of_cave(cave);
        g_ptr_array_add(list, cw_fault_to_diagnostic(fault, cave, pack->first_lines[piece]));
    }
}

GPtrArray *cw_pack_list_diagnostics(const CwPack *pack)
{
    GPtrArray *list = g_ptr_array_new_with_free_func((GDestroyNotify)cw_diagnostic_free);
    list_faults(pack, &pack->header->faults, -1, list);
    for (guint i = 0; i < pack->caves->len; i++)
        list_faults(pack, &cw_pack_get_cave(pack, i)->source->faults, (int)i, list);
    g_ptr_array_sort(list, compare_diagnostics);
    return list;
}
