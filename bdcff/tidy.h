/* The tidy form of a pack: one spelling and one layout, in the words that GDash reads. */
#pragma once

#include "bdcff/pack.h"

/* A pack that plays the same on every level, and keeps comments, unknown keys and faulty lines.
 * Tidying it again changes nothing. */
CwPack *cw_pack_tidy(const CwPack *pack, GError **error);

/* What GDash cannot play even in the tidy form, as CwDiagnostic warnings at the first lines of the
 * caves. The caller owns the array. */
GPtrArray *cw_pack_list_gdash_gaps(const CwPack *tidy);

/* A sentence on the keys and elements of a cave that GDash lacks, and one on its being too large
 * for GDash; NULL if there is nothing to say. Free them with g_free(). */
char *cw_cave_describe_gdash_gaps(const CwCave *cave);
char *cw_cave_describe_gdash_excess(const CwCave *cave);
