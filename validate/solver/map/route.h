/* Shortest paths for the player over the cells as they are now. */
#pragma once

#include "validate/solver/map/view.h"

typedef enum {
    CW_ROUTE_PLAIN = 0,
    CW_ROUTE_PUSH = 1 << 0,    /* may push rocks out of the way */
    CW_ROUTE_CAREFUL = 1 << 1, /* digs under nothing that would fall */
    CW_ROUTE_NO_DIGGING = 1 << 2,
    CW_ROUTE_SHY = 1 << 3, /* keeps away from flies, and lets none out */
} CwRouteFlags;

typedef struct {
    CwDirection direction;
    int spot; /* where it leads */
} CwStep;

/* Cells at a distance d are kept in ring d modulo this, which is enough to find the way back. */
enum { CW_ROUTE_RINGS = 32 };

typedef struct {
    const CwView *view;
    GArray *steps; /* CwStep */
    CwBoard rings[CW_ROUTE_RINGS];
    CwBoard spared; /* no way leads through these cells */
    CwBoard unseen;
    CwBoard pushable;
    CwBoard grown;
} CwRoute;

CwRoute *cw_route_new(const CwView *view);
void cw_route_free(CwRoute *route);

/* Finds the steps to a nearest target, other than the player's own cell. A target need not be
 * ground. Ties are broken at random. */
gboolean cw_route_find(CwRoute *route, const guint64 *targets, CwRouteFlags flags, CwDice *dice);

/* The number of those steps, or 0 if there is no way. */
int cw_route_measure(CwRoute *route, const guint64 *targets, CwRouteFlags flags);
