/* Where a run sets out from. Each function returns the inputs that lead there, and may give the
 * era's runner a guide and a bounty. */
#pragma once

#include "validate/solver/search/era.h"

/* The wait for the birth. The guide may be the best line of any worker, whatever its seed. */
GByteArray *cw_depart_afresh(CwEra *era);

/* The first part of one of the leads, with the rest as the guide. About so many frames may go into
 * shortening that lead first. */
GByteArray *cw_depart_from_lead(CwEra *era, guint64 frames);
