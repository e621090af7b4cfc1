#pragma once

#include "validate/lint/lint.h"

/* A pack of one cave that needs one diamond, with these lines and this map, whose rows end in
 * slashes and which is ringed with steel. sample.c lists the further map codes. */
CwPack *sample_new(const char *lines, const char *map);

/* The same with no ring. */
CwPack *sample_new_bare(const char *lines, const char *map);

void add_finding_tests(void);
void add_level_tests(void);
void add_soundness_tests(void);
void add_verdict_tests(void);
