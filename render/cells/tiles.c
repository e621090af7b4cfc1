#include "render/tiles.h"

#include "render/cells/casting.h"

#include <pixman.h>
#include <string.h>

enum {
    /* Below this size there is no room for edges and variants, and a cell is one plain copy. */
    DETAILED_FROM = 8,
    /* Past this the cache starts afresh, so that huge cells cannot fill the memory. */
    CACHE_BYTES = 192 * 1024 * 1024,
};

struct CwTiles {
    CwScheme scheme;
    int size;
    GHashTable *images;       /* a sprite's key to its pixman image */
    cairo_surface_t *scratch; /* what cw_tiles_paint() hands to Cairo */
};

static void free_image(gpointer image)
{
    pixman_image_unref(image);
}

CwTiles *cw_tiles_new(const CwScheme *scheme, int size)
{
    g_return_val_if_fail(size >= 1 && size <= CW_MAX_TILE_SIZE, NULL);
    CwTiles *tiles = g_new0(CwTiles, 1);
    tiles->scheme = *scheme;
    tiles->size = size;
    tiles->images = g_hash_table_new_full(NULL, NULL, NULL, free_image);
    return tiles;
}

void cw_tiles_free(CwTiles *tiles)
{
    if (!tiles)
        return;
    g_hash_table_unref(tiles->images);
    cairo_surface_destroy(tiles->scratch);
    g_free(tiles);
}

CwTiles *cw_tiles_ensure(CwTiles **tiles, const CwScheme *scheme, int size)
{
    if (!*tiles || (*tiles)->size != size || !cw_scheme_equal(&(*tiles)->scheme, scheme)) {
        cw_tiles_free(*tiles);
        *tiles = cw_tiles_new(scheme, size);
    }
    return *tiles;
}

int cw_tiles_get_size(const CwTiles *tiles)
{
    return tiles->size;
}

static cairo_surface_t *wrap_tile(pixman_image_t *image)
{
    int size = pixman_image_get_width(image);
    return cairo_image_surface_create_for_data((guchar *)pixman_image_get_data(image),
                                               CAIRO_FORMAT_ARGB32, size, size,
                                               pixman_image_get_stride(image));
}

static pixman_image_t *draw_tile(const CwTiles *tiles, CwSprite sprite)
{
    int size = tiles->size;
    pixman_image_t *image = pixman_image_create_bits(PIXMAN_a8r8g8b8, size, size, NULL, 0);
    cairo_surface_t *surface = wrap_tile(image);
    cairo_t *cr = cairo_create(surface);
    cairo_set_tolerance(cr, 0.2); /* of a pixel: as good to the eye, and quicker */
    /* The ground lies half a cell off, which for an odd size is not a whole number of pixels. */
    if (size % 2 == 1 && (sprite.subject == CW_SPRITE_EARTH || sprite.subject == CW_SPRITE_HOLLOW))
        cairo_translate(cr, 0.5, 0.5);
    cw_sprite_draw(sprite, cr, &tiles->scheme, size);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return image;
}

static pixman_image_t *get_tile(CwTiles *tiles, CwSprite sprite)
{
    gpointer key = GUINT_TO_POINTER(sprite.key);
    pixman_image_t *image = g_hash_table_lookup(tiles->images, key);
    if (!image) {
        if (g_hash_table_size(tiles->images) > CACHE_BYTES / 4U / tiles->size / tiles->size)
            g_hash_table_remove_all(tiles->images);
        image = draw_tile(tiles, sprite);
        g_hash_table_insert(tiles->images, key, image);
    }
    return image;
}

/* The pixels that are being painted, and where cell 0,0 is among them. */
typedef struct {
    CwTiles *tiles;
    pixman_image_t *image;
    CwPoint origin;
} Target;

static void place_tile(CwSprite sprite, int x, int y, gpointer data)
{
    const Target *target = data;
    int size = target->tiles->size;
    gboolean opaque = (cw_picture_table[sprite.subject].flags & CW_PICTURE_BLOCK) != 0;
    /* Adding a cell keeps the division from rounding towards zero. */
    pixman_image_composite32(opaque ? PIXMAN_OP_SRC : PIXMAN_OP_OVER,
                             get_tile(target->tiles, sprite), NULL, target->image, 0, 0, 0, 0,
                             target->origin.x + (x + 2) * size / 2 - size,
                             target->origin.y + (y + 2) * size / 2 - size, size, size);
}

static const guint32 *get_plain_tile(CwTiles *tiles, const CwScene *scene, int subject)
{
    CwSprite sprite = cw_scene_cast_alone(scene, subject);
    sprite.grounded = TRUE;
    return pixman_image_get_data(get_tile(tiles, sprite));
}

/* Tiles this small never fill the cache, so pointers into it hold. */
static void copy_plain_tiles(const Target *target, const CwScene *scene, CwBox box)
{
    const guint32 *by_subject[CW_N_SPRITES] = {NULL};
    const guint32 *row[CW_MAX_SIDE];
    guint32 line[CW_MAX_SIDE * DETAILED_FROM];
    int size = target->tiles->size;
    int columns = cw_box_width(box);
    int height = pixman_image_get_height(target->image);
    gsize bytes = 4 * (gsize)pixman_image_get_width(target->image);
    gsize stride = pixman_image_get_stride(target->image);
    guchar *pixels = (guchar *)pixman_image_get_data(target->image);
    for (int y = box.top; y <= box.bottom; y++) {
        for (int i = 0; i < columns; i++) {
            int subject = cw_scene_get_subject(scene, box.left + i, y);
            if (!by_subject[subject])
                by_subject[subject] = get_plain_tile(target->tiles, scene, subject);
            row[i] = by_subject[subject];
        }
        int top = target->origin.y + y * size;
        for (int down = MAX(0, -top); down < MIN(size, height - top); down++) {
            for (int across = 0; across < size; across++)
                for (int i = 0; i < columns; i++)
                    line[i * size + across] = row[i][down * size + across];
            memcpy(pixels + (top + down) * stride, line - (target->origin.x + box.left * size),
                   bytes);
        }
    }
}

/* The pixels of the cells that are in the box and the grid, with cell 0,0 at pixel 0,0. */
static CwBox pixels_of(const CwTiles *tiles, const CwGrid *grid, CwBox box)
{
    box = cw_box_intersect(box, cw_grid_get_box(grid));
    return (CwBox){box.left * tiles->size, box.top * tiles->size, (box.right + 1) * tiles->size - 1,
                   (box.bottom + 1) * tiles->size - 1};
}

void cw_tiles_blit(CwTiles *tiles, cairo_surface_t *image, const CwScene *scene, CwBox box,
                   CwPoint origin)
{
    int size = tiles->size;
    CwBox shown = {-origin.x, -origin.y, cairo_image_surface_get_width(image) - origin.x - 1,
                   cairo_image_surface_get_height(image) - origin.y - 1};
    CwBox area = cw_box_intersect(pixels_of(tiles, scene->grid, box), shown);
    if (cw_box_is_empty(area))
        return;
    CwBox cells = {area.left / size, area.top / size, area.right / size, area.bottom / size};
    cairo_rectangle_t part = {area.left + origin.x, area.top + origin.y, cw_box_width(area),
                              cw_box_height(area)};

    cairo_surface_flush(image);
    int stride = cairo_image_surface_get_stride(image);
    guchar *first =
        cairo_image_surface_get_data(image) + (gsize)part.y * stride + (gsize)part.x * 4;
    Target target = {tiles,
                     pixman_image_create_bits(PIXMAN_a8r8g8b8, cw_box_width(area),
                                              cw_box_height(area), (guint32 *)first, stride),
                     {-area.left, -area.top}};
    if (size < DETAILED_FROM)
        copy_plain_tiles(&target, scene, cells);
    else
        cw_scene_cast(scene, cells, place_tile, &target);
    pixman_image_unref(target.image);
    cairo_surface_mark_dirty(image);

    cairo_t *cr = cairo_create(image);
    cw_scene_draw_flash(scene, cr, part);
    cairo_destroy(cr);
}

cairo_surface_t *cw_tiles_render(CwTiles *tiles, const CwScene *scene, CwBox box)
{
    int size = tiles->size;
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, cw_box_width(box) * size, cw_box_height(box) * size);
    cw_tiles_blit(tiles, image, scene, box, (CwPoint){-box.left * size, -box.top * size});
    return image;
}

/* An image of that size, in memory that is kept from one painting to the next. */
static cairo_surface_t *borrow_scratch(CwTiles *tiles, int width, int height)
{
    int have_width = tiles->scratch ? cairo_image_surface_get_width(tiles->scratch) : 0;
    int have_height = tiles->scratch ? cairo_image_surface_get_height(tiles->scratch) : 0;
    if (width > have_width || height > have_height) {
        cairo_surface_destroy(tiles->scratch);
        tiles->scratch = cairo_image_surface_create(CAIRO_FORMAT_RGB24, MAX(width, have_width),
                                                    MAX(height, have_height));
    }
    return cairo_image_surface_create_for_data(cairo_image_surface_get_data(tiles->scratch),
                                               CAIRO_FORMAT_RGB24, width, height,
                                               cairo_image_surface_get_stride(tiles->scratch));
}

static int to_pixel(double position)
{
    return (int)CLAMP(position, -1, CW_MAX_SIDE * CW_MAX_TILE_SIZE);
}

void cw_tiles_paint(CwTiles *tiles, cairo_t *cr, const CwScene *scene, CwBox box, double cell_size)
{
    cairo_save(cr);
    cairo_scale(cr, cell_size / tiles->size, cell_size / tiles->size);
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
    cairo_clip_extents(cr, &left, &top, &right, &bottom);
    CwBox clip = {to_pixel(floor(left)), to_pixel(floor(top)), to_pixel(ceil(right) - 1),
                  to_pixel(ceil(bottom) - 1)};
    CwBox area = cw_box_intersect(pixels_of(tiles, scene->grid, box), clip);
    if (!cw_box_is_empty(area)) {
        cairo_surface_t *image = borrow_scratch(tiles, cw_box_width(area), cw_box_height(area));
        cw_tiles_blit(tiles, image, scene, box, (CwPoint){-area.left, -area.top});
        cairo_translate(cr, area.left, area.top);
        cairo_set_source_surface(cr, image, 0, 0);
        cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
        cairo_rectangle(cr, 0, 0, cw_box_width(area), cw_box_height(area));
        cairo_fill(cr);
        cairo_surface_finish(image);
        cairo_surface_destroy(image);
    }
    cairo_restore(cr);
}

void cw_tiles_paint_figure(CwTiles *tiles, cairo_t *cr, const CwScene *scene, CwPoint cell,
                           double x, double y, double cell_size)
{
    int subject = cw_scene_get_subject(scene, cell.x, cell.y);
    cairo_surface_t *tile =
        wrap_tile(get_tile(tiles, cw_scene_cast_cell(scene, subject, cell.x, cell.y)));
    cw_enter(cr, x, y, 0, cell_size / tiles->size);
    cairo_set_source_surface(cr, tile, 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_surface_finish(tile);
    cairo_surface_destroy(tile);
}
