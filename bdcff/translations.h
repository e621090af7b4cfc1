/* Where the programs find their translations. */
#pragma once

/* Call it once, after setlocale(). The catalogues beside the running program, in its build folder
 * or its prefix, come before those of the prefix that it was configured for. */
void cw_bind_translations(void);
