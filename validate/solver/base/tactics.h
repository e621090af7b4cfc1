/* How one run of the search goes about it. No setting suits every cave, so each run draws its own
 * from the tables of knobs, score terms and macros. */
#pragma once

#include "validate/solver/base/dice.h"

typedef enum {
#define TERM(name, ...) CW_TERM_##name,
#include "validate/solver/base/terms.def"
#undef TERM
    CW_N_TERMS
} CwTerm;

typedef enum {
#define MACRO(name, ...) CW_MACRO_##name,
#include "validate/solver/base/macros.def"
#undef MACRO
    CW_N_MACROS
} CwMacro;

typedef struct {
#define KNOB(name, ...) int name;
#include "validate/solver/base/knobs.def"
#undef KNOB
    int weights[CW_N_TERMS];
    int shares[CW_N_MACROS];
} CwTactics;

/* The fixed tactics by which the lines of different runs are compared. */
CwTactics cw_tactics_standard(void);

/* With a parent, most values are its own. `pins` is NULL or as in CwSolveOptions. */
CwTactics cw_tactics_draw(CwDice *dice, const CwTactics *parent, const char *const *pins);

/* Whether a pin has the form NAME=NUMBER, with a name from the tables. */
gboolean cw_tactics_pin_is_valid(const char *pin);
