/* What a cave can come to hold, worked out from what it starts with and with no regard to where
 * things lie. Every answer errs towards "it can", so that a "cannot" is a proof. */
#pragma once

#include "bdcff/cave.h"

/* The count of something that can be made without end. */
enum { CW_COUNTLESS = 1 << 30 };

/* The element that stands for all the facings and stages of one thing. All tables here are indexed
 * by families. */
CwElement cw_family_of(CwElement element);

/* How many there are of each family. */
typedef struct {
    gint32 counts[CW_N_ELEMENTS];
} CwCensus;

/* Counts the cells of a grid of the cave that `mask` marks, or all if it is NULL. */
void cw_census_take(CwCensus *census, const CwCave *cave, const CwGrid *grid, const guint8 *mask);

/* Counts as endless every element that the level's starting grid can hold under some seed. */
void cw_census_take_for_any_seed(CwCensus *census, const CwCave *cave, int level);

/* One thing that can turn into `copies` of another; with CW_COUNTLESS copies it stays, too. */
typedef struct {
    guint16 source;
    guint16 product;
    gint32 copies;
} CwChange;

enum { CW_MAX_CHANGES = 128 };

typedef struct {
    guint8 present[CW_N_ELEMENTS];
    guint8 conjured[CW_N_ELEMENTS];   /* it can come of an attribute or a ghost, so anywhere */
    guint8 changeable[CW_N_ELEMENTS]; /* it can turn into something else */
    gboolean blasts;
    gboolean tombs; /* a crushed voodoo doll, which overwrites steel too */
    CwChange changes[CW_MAX_CHANGES];
    guint n_changes;
} CwPotential;

/* Where there is only ever one player, nothing that follows his death can help to win. */
typedef enum { CW_WHILE_PLAYER_LIVES, CW_AFTER_DEATH_TOO } CwHorizon;

void cw_potential_find(CwPotential *potential, const CwSettings *settings, const CwCensus *census,
                       CwHorizon horizon);

/* Sets the places of all plain elements that can appear, and leaves the others alone. */
void cw_potential_add_elements(const CwPotential *potential, gboolean present[CW_N_ELEMENTS]);

/* The most of something, such as diamonds, that can be made of one of each family. */
typedef struct {
    gint32 of[CW_N_ELEMENTS];
} CwWorth;

/* The most of one family that the things counted can yield. */
gint32 cw_potential_count(const CwPotential *potential, const CwCensus *census, CwElement family);

/* The most diamonds that they can be credited as. `worth` gets each family's share. */
gint32 cw_potential_count_diamonds(const CwPotential *potential, const CwSettings *settings,
                                   const CwCensus *census, CwWorth *worth);
