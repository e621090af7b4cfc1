/* The tidy spelling of single lines. What cannot be read is left as it was typed. */
#pragma once

#include "bdcff/read/keys.h"
#include "bdcff/read/map-codes.h"

/* Each appends the line, without its end, and returns what is to be kept as a comment. */
CwSpan cw_tidy_attribute(const CwEntry *entry, GString *out);
CwSpan cw_tidy_map_code(const CwLine *line, const CwMapCodes *codes, GString *out);
CwSpan cw_tidy_object(const CwLine *line, GString *out);
CwSpan cw_tidy_replay_line(const CwLine *line, GString *out);
