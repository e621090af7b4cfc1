/* What a cave can come to hold, worked out from what it starts with and with no regard to where
 * things lie. Every answer errs towards "it can", so that a "cannot" is a proof. All tables
 * here are indexed by families, as cw_element_family() gives them. */
#pragma once

#include "validate/lint/census.h"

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
    gboolean is_unbounded;            /* the cave has something that changes.def does not know */
    gboolean blasts;
    gboolean tombs; /* a crushed voodoo doll, which overwrites steel too */
    CwChange changes[CW_MAX_CHANGES];
    guint n_changes;
} CwPotential;

/* Where there is only ever one player, nothing that follows his death can help to win. */
typedef enum { CW_WHILE_PLAYER_LIVES, CW_AFTER_DEATH_TOO } CwHorizon;

void cw_potential_find(CwPotential *potential, const CwSettings settings[CW_N_LEVELS],
                       const CwCensus *census, CwHorizon horizon);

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
