/* Turns real time into frames. What is left over after a frame counts towards the next, so there is
 * no drift, however the time is cut into pieces. */
#pragma once

#include <glib.h>

typedef struct {
    gint64 owed_us; /* time that has passed and that no frame has used yet */
} CwPacer;

/* After a longer stall the cave goes on from where it was, instead of racing to catch up. */
enum { CW_PACER_LONGEST_STALL_US = 250 * 1000 };

static inline void cw_pacer_add(CwPacer *pacer, gint64 elapsed_us, double speed)
{
    pacer->owed_us += (gint64)(CLAMP(elapsed_us, 0, CW_PACER_LONGEST_STALL_US) * speed);
}

/* A file may give a frame no duration at all. */
static inline gint64 cw_pacer_wait_us(int duration_ms)
{
    return MAX(duration_ms, 1) * G_TIME_SPAN_MILLISECOND;
}

/* Uses up a wait of that length if it has passed. Call it until it returns FALSE. */
static inline gboolean cw_pacer_take(CwPacer *pacer, int duration_ms)
{
    if (pacer->owed_us < cw_pacer_wait_us(duration_ms))
        return FALSE;
    pacer->owed_us -= cw_pacer_wait_us(duration_ms);
    return TRUE;
}

/* How much of such a wait has passed, from 0 to 1. */
static inline double cw_pacer_get_progress(const CwPacer *pacer, int duration_ms)
{
    return MIN((double)pacer->owed_us / (double)cw_pacer_wait_us(duration_ms), 1);
}
