/* The seven timing models. The 8-bit ones imitate how long the old machines took over a frame, from
 * the cost of the elements that they visited. */
#include "sim/engine/engine.h"
#include "sim/settings.h"

enum { ANIMATION_COST_US = 2600, REGROWTH_COST_US = 60000, MS_PER_DELAY = 20 };

static const struct {
    int base_ms[2];          /* in a cave, and in an intermission */
    int delay_hundredths[2]; /* ms for each unit of CaveDelay; 0 if it sets the shortest frame */
    gboolean animates;
} models[CW_N_TIMINGS] = {
    [CW_TIMING_BD1] = {{88, 60}, {366, 366}, TRUE},
    [CW_TIMING_BD1_ATARI] = {{74, 65}, {320, 288}, FALSE},
    [CW_TIMING_BD2] = {{60, 60}, {0, 0}, TRUE},
    [CW_TIMING_PLCK] = {{65, 65}, {0, 0}, FALSE},
    [CW_TIMING_BD2_ATARI] = {{40, 40}, {0, 0}, FALSE},
    [CW_TIMING_CRDR7] = {{130, 130}, {0, 0}, FALSE},
};

static gboolean any_facing_present(const gboolean *present, CwElement facing_up)
{
    return present[facing_up] || present[facing_up + 1] || present[facing_up + 2] ||
           present[facing_up + 3];
}

static gint32 animation_cost(const gboolean *present)
{
    return ANIMATION_COST_US *
           (any_facing_present(present, CW_ELEMENT_FIREFLY_UP) +
            any_facing_present(present, CW_ELEMENT_BUTTERFLY_UP) + 2 * present[CW_ELEMENT_AMOEBA]);
}

static gint32 divide_rounding_down(gint32 dividend, gint32 divisor)
{
    return dividend / divisor - (dividend % divisor < 0);
}

CwPace cw_pace_new(const CwSettings *settings, const gboolean present[CW_N_ELEMENTS])
{
    if (settings->timing == CW_TIMING_MS)
        return (CwPace){.fixed = TRUE, .base_ms = settings->frame_ms};

    int kind = settings->intermission ? 1 : 0;
    int hundredths = models[settings->timing].delay_hundredths[kind];
    CwPace pace = {
        .base_ms = models[settings->timing].base_ms[kind] +
                   divide_rounding_down(hundredths * settings->cave_delay, 100),
        .shortest_ms = hundredths == 0 ? MS_PER_DELAY * settings->cave_delay : G_MININT32,
    };
    if (models[settings->timing].animates)
        pace.extra_cost_us = animation_cost(present);
    if (settings->timing == CW_TIMING_CRDR7 && settings->hammered_regrow)
        pace.extra_cost_us = REGROWTH_COST_US;
    return pace;
}

gint32 cw_settings_get_shortest_frame_ms(const CwSettings *settings)
{
    static const gboolean nothing[CW_N_ELEMENTS];
    CwPace pace = cw_pace_new(settings, nothing);
    return cw_pace_get_duration(&pace, 0);
}
