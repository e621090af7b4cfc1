/* One choice in a chooser: a picture with its name below. It draws both itself, because two hundred
 * tiles made of images and labels would be felt at every start. */
#pragma once

#include "editor/model/context.h"
#include "editor/widgets/item.h"

#include <gtk/gtk.h>

#define CW_TYPE_TILE (cw_tile_get_type())
G_DECLARE_FINAL_TYPE(CwTile, cw_tile, CW, TILE, GtkFlowBoxChild)

typedef enum { CW_TILE_NAMED, CW_TILE_SMALL } CwTileStyle;

GtkWidget *cw_tile_new(CwContext *context, CwItem item, CwTileStyle style);

CwItem cw_tile_get_item(CwTile *tile);
void cw_tile_set_item(CwTile *tile, CwItem item);

/* Whether its name for people or its name in files has all of the query's words. */
gboolean cw_tile_matches(CwTile *tile, const char *query);

/* A flow box for tiles that calls `choose` when one is clicked with either button, or activated. */
typedef void (*CwTileFunc)(gpointer data, CwItem item, CwHand hand);
GtkWidget *cw_tile_box_new(CwTileFunc choose, gpointer data);

/* Highlights the box's tiles of the elements in hand. */
void cw_tile_box_mark(GtkWidget *box, const CwItem in_hand[CW_N_HANDS]);
