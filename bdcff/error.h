/* The errors of reading, editing and saving packs. */
#pragma once

#include <glib.h>

#define CW_BDCFF_ERROR (cw_bdcff_error_quark())
GQuark cw_bdcff_error_quark(void);

typedef enum {
    CW_BDCFF_ERROR_NOT_A_PACK, /* empty, binary, or text with no cave in it */
    CW_BDCFF_ERROR_LIMIT,      /* past one of bounds.h */
    CW_BDCFF_ERROR_VALUE,      /* a word that cannot be read, or a text that cannot be stored */
    CW_BDCFF_ERROR_ABOVE_ONE,  /* a chance or a ratio above 1 */
    CW_BDCFF_ERROR_MAP_CODE,   /* a cell for which the file has no code, and no room for one */
} CwBdcffError;
