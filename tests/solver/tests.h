/* Small caves for the solver, which is given one thread and a budget in frames. */
#pragma once

#include "bdcff/pack.h"
#include "validate/solver/solver.h"

#define TEST_OPTIONS ((CwSolveOptions){.threads = 1, .frames = 3000000, .memory = 64 << 20})

/* A pack of one cave. The map's rows end in "|", and steel is put round it. */
CwPack *make_pack(const char *keys, const char *map);

/* Solves level 1 of the first cave. A win is checked by playing it. */
CwSolution *solve(const CwPack *pack, const GPtrArray *starts, CwSolveOptions options);

void add_board_tests(void);
void add_cave_tests(void);
void add_promise_tests(void);
void add_proof_tests(void);
void add_run_tests(void);
