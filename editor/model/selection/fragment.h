/* Parts of a cave as BDCFF text, the way people quote them: a [map] with its [mapcodes], an
 * [objects] section, or the lines of props, with no [cave] round them. */
#pragma once

#include "bdcff/pack.h"

/* Free the text with g_free(). */
char *cw_fragment_format_cells(const CwGrid *cells, GError **error);
char *cw_fragment_format_objects(const GArray *objects);
char *cw_fragment_format_props(const CwProps *props);

/* Whether the text holds whole caves rather than a fragment. */
gboolean cw_text_has_caves(const char *text);

/* A pack whose one cave holds the fragment, a map being its visible part. Bare rows of a map and
 * bare lines of objects are read too. NULL if any of it cannot be read. */
CwPack *cw_fragment_parse(const char *text, GError **error);
