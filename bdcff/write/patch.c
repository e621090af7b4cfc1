/* A patch is two recipes, each of which makes one pack's pieces from the other's. Caves and the
 * text between them are matched apart, so that moving a cave is three steps however far it goes. */
#include "bdcff/edit.h"
#include "bdcff/pack/private.h"

/* Differences that are nearer than this are stored as one. */
enum { MIN_GAP = 32 };

typedef struct {
    gsize offset;
    gsize removed;
    gsize added; /* the bytes follow those of the hunks before it */
} Hunk;

/* Takes `count` pieces as they are, or makes one by changing piece `source`. */
typedef struct {
    guint source; /* G_MAXUINT for an empty text */
    guint count;
    GArray *hunks; /* NULL for pieces that are taken as they are */
    GString *added;
} Step;

typedef struct {
    guint n_pieces;
    GArray *steps[2]; /* for the pieces between caves, and for the caves */
} Recipe;

struct CwPatch {
    Recipe forward;
    Recipe backward;
};

static void clear_step(gpointer data)
{
    Step *step = data;
    if (step->hunks == NULL)
        return;
    g_array_unref(step->hunks);
    g_string_free(step->added, TRUE);
}

static CwSpan get_text(const GPtrArray *pieces, guint index)
{
    return index < pieces->len ? ((const CwPiece *)pieces->pdata[index])->text : cw_span_of("");
}

static void add_hunk(Step *step, gsize offset, gsize removed, CwSpan added)
{
    g_array_append_vals(step->hunks, &(Hunk){offset, removed, added.length}, 1);
    cw_span_append_to(added, step->added);
}

/* Painting leaves a map's length alone, and may change a little in each of many rows. */
static void compare_in_place(Step *step, CwSpan from, CwSpan to)
{
    for (gsize i = 0; i < to.length; i++) {
        if (from.text[i] == to.text[i])
            continue;
        gsize start = i;
        gsize end = i + 1;
        for (; i < to.length && i < end + MIN_GAP; i++)
            end = from.text[i] != to.text[i] ? i + 1 : end;
        add_hunk(step, start, end - start, (CwSpan){to.text + start, end - start});
        i = end;
    }
}

static void compare(Step *step, CwSpan from, CwSpan to)
{
    step->hunks = g_array_new(FALSE, FALSE, sizeof(Hunk));
    step->added = g_string_new(NULL);
    if (from.length == to.length) {
        compare_in_place(step, from, to);
        return;
    }
    gsize shorter = MIN(from.length, to.length);
    gsize head = 0;
    gsize tail = 0;
    while (head < shorter && from.text[head] == to.text[head])
        head++;
    while (head + tail < shorter &&
           from.text[from.length - 1 - tail] == to.text[to.length - 1 - tail])
        tail++;
    add_hunk(step, head, from.length - head - tail,
             (CwSpan){to.text + head, to.length - head - tail});
}

static void take_piece(GArray *steps, guint source)
{
    Step *last = steps->len > 0 ? &g_array_index(steps, Step, steps->len - 1) : NULL;
    if (last != NULL && last->hunks == NULL && last->source + 2 * last->count == source)
        last->count++;
    else
        g_array_append_vals(steps, &(Step){source, 1}, 1);
}

/* Maps the pieces that do not have the same place in both lists to their index plus one. */
static GHashTable *index_moved(const GPtrArray *pieces, const GPtrArray *others, guint first)
{
    GHashTable *index = g_hash_table_new(NULL, NULL);
    for (guint i = first; i < pieces->len; i += 2) {
        if (i >= others->len || pieces->pdata[i] != others->pdata[i])
            g_hash_table_insert(index, pieces->pdata[i], GUINT_TO_POINTER(i + 1));
    }
    return index;
}

static GArray *plan_steps(const GPtrArray *from, const GPtrArray *to, guint first)
{
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(Step));
    g_array_set_clear_func(steps, clear_step);
    g_autoptr(GHashTable) sources = index_moved(from, to, first);
    g_autoptr(GHashTable) targets = index_moved(to, from, first);
    guint spare = first; /* new pieces are compared, in turn, with those that have gone */
    for (guint i = first; i < to->len; i += 2) {
        guint found = i < from->len && from->pdata[i] == to->pdata[i]
                          ? i + 1
                          : GPOINTER_TO_UINT(g_hash_table_lookup(sources, to->pdata[i]));
        if (found > 0) {
            take_piece(steps, found - 1);
            continue;
        }
        while (spare < from->len && (!g_hash_table_contains(sources, from->pdata[spare]) ||
                                     g_hash_table_contains(targets, from->pdata[spare])))
            spare += 2;
        Step step = {spare < from->len ? spare : G_MAXUINT, 1};
        compare(&step, get_text(from, step.source), get_text(to, i));
        if (step.hunks->len == 0 && spare < from->len) {
            clear_step(&step);
            take_piece(steps, spare);
        } else {
            g_array_append_val(steps, step);
        }
        spare += 2;
    }
    return steps;
}

static Recipe plan(const GPtrArray *from, const GPtrArray *to)
{
    return (Recipe){to->len, {plan_steps(from, to, 0), plan_steps(from, to, 1)}};
}

static gboolean have_same_text(const GPtrArray *a, const GPtrArray *b)
{
    for (guint i = 0; i < a->len && a->len == b->len; i++) {
        CwSpan first = get_text(a, i);
        CwSpan second = get_text(b, i);
        if (first.length != second.length ||
            (first.text != second.text && memcmp(first.text, second.text, first.length) != 0))
            return FALSE;
    }
    return a->len == b->len;
}

CwPatch *cw_patch_new(const CwPack *before, const CwPack *after)
{
    if (have_same_text(before->pieces, after->pieces))
        return NULL;
    CwPatch *patch = g_new(CwPatch, 1);
    *patch = (CwPatch){plan(before->pieces, after->pieces), plan(after->pieces, before->pieces)};
    return patch;
}

void cw_patch_free(CwPatch *patch)
{
    if (patch == NULL)
        return;
    for (int i = 0; i < 2; i++) {
        g_array_unref(patch->forward.steps[i]);
        g_array_unref(patch->backward.steps[i]);
    }
    g_free(patch);
}

static CwPiece *change_piece(const Step *step, CwSpan old)
{
    GString *text = g_string_sized_new(old.length + step->added->len);
    const char *added = step->added->str;
    gsize done = 0;
    for (guint i = 0; i < step->hunks->len; i++) {
        const Hunk *hunk = &g_array_index(step->hunks, Hunk, i);
        cw_span_append_to((CwSpan){old.text + done, hunk->offset - done}, text);
        cw_span_append_to((CwSpan){added, hunk->added}, text);
        added += hunk->added;
        done = hunk->offset + hunk->removed;
    }
    cw_span_append_to((CwSpan){old.text + done, old.length - done}, text);
    return cw_piece_new(text);
}

static CwPack *follow(const Recipe *recipe, const CwPack *pack)
{
    GPtrArray *pieces = cw_pieces_new();
    g_ptr_array_set_size(pieces, (int)recipe->n_pieces);
    for (guint first = 0; first < 2; first++) {
        guint index = first;
        for (guint i = 0; i < recipe->steps[first]->len; i++) {
            const Step *step = &g_array_index(recipe->steps[first], Step, i);
            for (guint n = 0; n < step->count; n++, index += 2)
                pieces->pdata[index] =
                    step->hunks != NULL ? change_piece(step, get_text(pack->pieces, step->source))
                                        : cw_piece_ref(pack->pieces->pdata[step->source + 2 * n]);
        }
    }
    return cw_pack_assemble(pieces, pack, NULL);
}

CwPack *cw_patch_apply(const CwPatch *patch, const CwPack *before)
{
    return follow(&patch->forward, before);
}

CwPack *cw_patch_revert(const CwPatch *patch, const CwPack *after)
{
    return follow(&patch->backward, after);
}
