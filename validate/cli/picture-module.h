/* Opens the module that draws. */
#pragma once

#include "validate/pictures/pictures.h"

/* It stays open until the program ends. If it is missing, this says so and returns NULL. */
const CwPictures *cw_open_pictures(void);
