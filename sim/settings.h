/* What the engine makes of a cave's attributes, for those who reason about a cave without running
 * it. */
#pragma once

#include "bdcff/attribute.h"

/* The milliseconds in one cave second. */
static inline gint32 cw_settings_get_second_ms(const CwSettings *settings)
{
    return settings->pal_timing ? 1200 : 1000;
}

/* Whether the clock runs down, and can run out. */
static inline gboolean cw_settings_has_time_limit(const CwSettings *settings)
{
    return !settings->no_time_limit && !settings->clock_counts_up;
}

/* The duration of a frame in which nothing costs time. */
gint32 cw_settings_get_shortest_frame_ms(const CwSettings *settings);

/* Whether a position next to the grid lies past an edge that does not join the opposite one. */
gboolean cw_settings_is_beyond_closed_edge(const CwSettings *settings, int x, int y);
