/* Hints to the compiler, for the few loops that decide the engine's speed. */
#pragma once

#include <glib.h>

#define ALWAYS_INLINE [[gnu::always_inline]] static inline

/* A hot loop can be compiled a second time for newer processors, in a wrapper that is marked
 * FOR_MODERN_CPU and called if cw_cpu_is_modern(). The program still runs on any. */
#ifdef __x86_64__
#define FOR_MODERN_CPU [[gnu::target("avx2,bmi,bmi2")]]
#define cw_cpu_is_modern() (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
#else
#define FOR_MODERN_CPU
#define cw_cpu_is_modern() FALSE
#endif
