/* One cave of a pack, as read from its lines. A cave never changes once it is made, so threads
 * share it freely; an edit makes a new one (edit.h). Levels are numbered from 1 everywhere. */
#pragma once

#include "bdcff/attribute.h"
#include "bdcff/grid.h"
#include "bdcff/object.h"
#include "bdcff/props.h"
#include "bdcff/replay.h"

typedef struct CwCaveSource CwCaveSource;

/* A line whose key is in no attribute table: Room, Link, Prop, Wire, or an unknown one. */
typedef struct {
    const char *key;
    const char *value;
    int line; /* counted from the cave's first line as 0 */
} CwExtra;

typedef struct {
    CwCaveTexts texts;
    CwSettings settings[CW_N_LEVELS]; /* alike but for the attributes that are per level */
    CwGrid *map;                      /* NULL, or as large as the cave; see CW_MAP_RANDOM */
    GArray *objects;                  /* CwObject, in file order */
    GPtrArray *replays;               /* CwReplay; demos come last */
    GArray *extras;                   /* CwExtra, in file order */
    const CwProps *props;             /* NULL if it has no Room, Link, Prop or Wire line */
    gboolean readable;                /* FALSE: it can be drawn and edited, but gets no verdict */
    gboolean boulder_caves_dialect;
    gboolean padded_intermission; /* version 0.32: border is plotted round its 20 by 12 cells */
    CwCaveSource *source;         /* its lines; private to bdcff */
} CwCave;

/* A map cell that keeps what the random fill puts there. */
enum { CW_MAP_RANDOM = 0xffff };

const CwCave *cw_cave_ref(const CwCave *cave);
void cw_cave_unref(const CwCave *cave);

static inline const CwSettings *cw_cave_get_settings(const CwCave *cave, int level)
{
    return &cave->settings[level - 1];
}

static inline CwBox cw_cave_get_visible_box(const CwCave *cave)
{
    return cw_settings_get_visible_box(cave->settings);
}

/* The line that sets the attribute, or that holds a row of the map, counted from the cave's first
 * line as 0; that 0 too if the cave has no such line. */
int cw_cave_find_attribute_line(const CwCave *cave, const CwAttribute *attribute);
int cw_cave_find_map_line(const CwCave *cave, int row);
