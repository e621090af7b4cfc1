#pragma once

void add_storage_tests(void);

#define WAIT_FOR(condition) \
    while (!(condition))    \
    g_main_context_iteration(NULL, TRUE)
