#include "bdcff/grid.h"

enum { N_CELL_VALUES = 2 * CW_ELEMENT_MARK };

static gsize size_of(int width, int height)
{
    return sizeof(CwGrid) + sizeof(guint16) * width * height;
}

CwGrid *cw_grid_new(int width, int height, CwElement fill)
{
    CwGrid *grid = g_malloc(size_of(width, height));
    grid->width = width;
    grid->height = height;
    for (int i = 0; i < width * height; i++)
        grid->cells[i] = (guint16)fill;
    return grid;
}

CwGrid *cw_grid_copy(const CwGrid *grid)
{
    return g_memdup2(grid, size_of(grid->width, grid->height));
}

void cw_grid_free(CwGrid *grid)
{
    g_free(grid);
}

gboolean cw_grid_equal(const CwGrid *a, const CwGrid *b)
{
    return a->width == b->width && a->height == b->height &&
           memcmp(a, b, size_of(a->width, a->height)) == 0;
}

static gpointer hash_names(gpointer)
{
    static guint32 hashes[N_CELL_VALUES];
    for (guint element = 0; element < CW_N_ELEMENTS; element++) {
        const CwElementInfo *info = &cw_elements[element];
        hashes[element] = g_str_hash(info->name);
        if (info->marked_name != NULL)
            hashes[element | CW_ELEMENT_MARK] = g_str_hash(info->marked_name);
    }
    return hashes;
}

guint32 cw_grid_hash(const CwGrid *grid)
{
    static GOnce once = G_ONCE_INIT;
    const guint32 *name_hashes = g_once(&once, hash_names, NULL);
    guint32 hash = 2166136261U;
    for (int i = 0; i < cw_grid_count(grid); i++)
        hash = (hash ^ name_hashes[grid->cells[i]]) * 16777619U;
    return hash;
}

/* Adler-32 of the cells' built-in map codes. The sums of the largest grid fit in 64 bits, so they
 * are reduced only once. */
gint32 cw_grid_checksum(const CwGrid *grid)
{
    enum { MODULUS = 65521 };
    static const guint8 codes[N_CELL_VALUES] = {
#define ELEMENT(id, name, marked_name, code, ...) code,
#include "bdcff/elements.def"
#undef ELEMENT
    };

    guint64 sum = 1;
    guint64 sum_of_sums = 0;
#pragma GCC unroll 4
    for (int i = 0; i < cw_grid_count(grid); i++) {
        sum += codes[grid->cells[i]];
        sum_of_sums += sum;
    }
    return (gint32)(sum_of_sums % MODULUS << 16 | sum % MODULUS);
}
