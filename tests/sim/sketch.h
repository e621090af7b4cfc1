/* Tiny caves written as text, for tests of the engine. */
#pragma once

#include "sim/playback.h"

/* Rows are separated by `/`. Beyond the built-in codes, `p` is a born player, `L` lava and `*` an
 * explosion as it looks at the end of its first frame. `lines` are the cave's attributes, separated
 * by `;`; one whose key is a single character defines a map code. */
CwState *sketch_start(const char *lines, const char *rows);
CwState *sketch_start_with(const char *lines, const char *rows, int level, CwStartFlags flags);

/* Steps through moves such as "r2 .3 U", whatever the status. */
void sketch_play(CwState *state, const char *moves);

CwState *sketch_run(const char *lines, const char *rows, const char *moves);

void sketch_assert_grid(const CwState *state, const char *lines, const char *rows);

/* A rule as a cave before and after some moves. */
typedef struct {
    const char *path;
    const char *lines;
    const char *before;
    const char *moves;
    const char *after;
} Example;

/* Each example becomes a test, which runs under both drivers. */
void add_examples(const Example *examples, gsize count);

static inline const CwVariables *vars_of(const CwState *state)
{
    return cw_state_get_variables(state);
}

void add_rule_tests(void);
void add_quirk_tests(void);
void add_clock_tests(void);
void add_event_tests(void);
void add_goal_tests(void);
void add_variant_tests(void);
void add_driver_tests(void);
void add_prop_tests(void);
void add_circuit_tests(void);
void add_random_prop_tests(void);
