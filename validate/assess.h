/* The second half of cw_verify_cave(): turns what was played into findings. */
#pragma once

#include "validate/verify.h"

void cw_assess_cave(CwCaveResult *result, const CwPack *pack, const CwVerifyOptions *options);
