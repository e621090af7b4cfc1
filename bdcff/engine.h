/* The presets that an Engine line names: the rules of six C64 games. */
#pragma once

#include "bdcff/attribute.h"

/* Their names, NULL-terminated. */
const char *const *cw_engine_names(void);

/* What one does to a cave's settings. */
void cw_engine_apply(const char *name, CwSettings settings[CW_N_LEVELS]);
