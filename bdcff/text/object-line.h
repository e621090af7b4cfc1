/* Reads an object's line. cw_object_format() writes it. */
#pragma once

#include "bdcff/object.h"
#include "bdcff/text/span.h"

/* Reads a line such as "Point=4 2 DIAMOND", for all levels. `*stop` is the word at fault or, on
 * success, the first that the object has no use for; that is empty if there is none. */
gboolean cw_object_parse(CwObject *object, CwSpan line, CwWord *stop, GError **error);
