/* Takes stock of a state: where the diamonds still wanted are to come from, and what is in the way
 * of them and of the exit. The terms of the score read their figures from here. */
#pragma once

#include "validate/solver/base/job.h"
#include "validate/solver/base/tactics.h"
#include "validate/solver/map/access.h"
#include "validate/solver/map/route.h"

enum { CW_FORECASTS = 1024, CW_AMOEBA_RINGS = 20 };

typedef struct {
    guint64 key;
    int diamonds;
} CwForecast;

typedef struct {
    /* The findings. */
    const CwState *state;
    int wanted;  /* diamonds still to be collected */
    int missing; /* wanted, but neither on the map nor to be made */
    int from_flies;
    int from_mills;
    int from_amoeba;
    int amoeba_ring;           /* the fewest cells that would shut it in */
    const guint64 *amoeba_gap; /* those cells, if there are any */
    int rock_depth;            /* summed over the wanted diamonds and the exit */
    int wall_depth;
    int deepest_wall;
    CwBoard goals; /* the cells that those depths are of */

    /* Set by the run. */
    const CwTactics *tactics;
    CwBoard bounty; /* cells whose diamonds are to be taken first */

    CwView *view;
    CwMeter *meter;
    CwAccess access;
    CwRoute *route;
    CwState *settled;
    CwState *trial;
    CwBoard breach; /* this and the next are found on demand */
    CwBoard sites;
    gboolean has_breach;
    CwBoard outlets; /* the cells under the mills */
    CwBoard rings[CW_AMOEBA_RINGS];
    CwBoard scratch[3];
    CwForecast forecasts[CW_FORECASTS];
} CwAppraisal;

CwAppraisal *cw_appraisal_new(const CwState *start, CwView *view, CwMeter *meter);
void cw_appraisal_free(CwAppraisal *appraisal);

/* Appraises the state, which the view must show. */
void cw_appraisal_take_stock(CwAppraisal *appraisal, const CwState *state);

/* Appraises the state as it will be once things have stopped falling, and returns its score. The
 * view then shows that later state, which is `appraisal->state`. */
int cw_appraisal_score(CwAppraisal *appraisal, const CwState *state);

/* Plays idle frames on `copy`, with the player turned to steel. */
void cw_appraisal_look_ahead(CwAppraisal *appraisal, CwState *copy, int frames);

/* The obstacles that come first on the way to the goals. */
const guint64 *cw_appraisal_get_breach(CwAppraisal *appraisal);

/* The ground on which a blast would open a wall among them; NULL if no wall is in the way. */
const guint64 *cw_appraisal_get_blast_sites(CwAppraisal *appraisal);

/* How far so many rocks are from falling into `feed`, summed. This overwrites `feed`, which must
 * not be the last of the scratch boards. */
int cw_appraisal_measure_feed(CwAppraisal *appraisal, CwBoard feed, int rocks);

/* The diamonds to be hoped for from the amoeba; this also finds its ring. In amoeba.c. */
int cw_amoeba_find_capacity(CwAppraisal *appraisal, const guint64 *reach);

/* The figures on magic walls, in mills.c. */
int cw_mills_find_capacity(CwAppraisal *appraisal);
int cw_mills_forecast(CwAppraisal *appraisal);
int cw_mills_measure_distance(CwAppraisal *appraisal);
int cw_mills_measure_room(CwAppraisal *appraisal);
