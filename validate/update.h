/* `cavecheck verify --update`. */
#pragma once

#include "validate/pack-result.h"

/* Makes the wins that drifted claim what they play, and saves the file if there were any. */
void cw_pack_result_update_wins(CwPackResult *result);
