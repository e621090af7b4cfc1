/* What libFuzzer calls; the build says which target it is. */
#include "tests/fuzz/fuzz.h"

#ifndef FUZZ_TARGET
#define FUZZ_TARGET fuzz_all
#endif

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    FUZZ_TARGET(data, size);
    return 0;
}
