#include "bench/stopwatch.h"

double time_best_of(int tries, Job job, gpointer data)
{
    double best = G_MAXDOUBLE;
    for (int i = 0; i < tries; i++) {
        gint64 start = g_get_monotonic_time();
        job(data);
        double seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
        best = MIN(best, seconds);
    }
    return best;
}

void run_command(gpointer argv)
{
    g_autoptr(GError) error = NULL;
    GSpawnFlags flags = G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL |
                        G_SPAWN_STDERR_TO_DEV_NULL | G_SPAWN_LEAVE_DESCRIPTORS_OPEN;
    if (!g_spawn_sync(NULL, argv, NULL, flags, NULL, NULL, NULL, NULL, NULL, &error))
        g_error("%s", error->message);
}
