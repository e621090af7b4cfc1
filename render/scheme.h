/* The colours that a cave is drawn in. A cave's own colours give the hues; lightness and saturation
 * are pulled into ranges in which everything stays readable, even in a black-on-black cave. */
#pragma once

#include "bdcff/attribute.h"
#include "render/ink.h"

typedef struct {
    CwInk space; /* always dark */
    CwInk dirt;
    CwInk steel;
    CwInk brick;
    CwInk rock;
    CwInk gem;
    CwInk amoeba;
    CwInk slime;
} CwScheme;

/* With NULL, the scheme of a cave that names no colours. */
CwScheme cw_scheme_from_settings(const CwSettings *settings);

gboolean cw_scheme_equal(const CwScheme *a, const CwScheme *b);
