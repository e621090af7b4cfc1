/* What the tests of pictures share. */
#pragma once

#include "bdcff/pack.h"
#include "render/tiles.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)

/* A pack of one cave with these lines. */
CwPack *make_pack(const char *lines);

cairo_surface_t *make_image(int width, int height);

/* The whole grid, in the default colours. */
cairo_surface_t *render_scene(const CwScene *scene, int size);

/* As 0xRRGGBB. */
guint32 get_pixel(cairo_surface_t *image, int x, int y);

/* How many pixels of two images of one size are further apart than `tolerance`. */
int count_differences(cairo_surface_t *a, cairo_surface_t *b, int tolerance);

void add_element_tests(void);
void add_painting_tests(void);
void add_prop_tests(void);
void add_export_tests(void);
