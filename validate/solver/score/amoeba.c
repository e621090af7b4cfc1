/* What the amoeba promises: it turns into diamonds once it is shut in. */
#include "validate/solver/score/appraisal.h"

enum { SPREAD = 12 /* rings that it is expected to grow past its narrowest */ };

/* Grows the amoeba in thought, and returns the number of rings that are not empty. `sizes` gets its
 * size inside each ring, and after the last. */
static int grow_rings(CwAppraisal *appraisal, const guint64 *reach, int count, int *sizes)
{
    const CwView *view = appraisal->view;
    CwBoard body = appraisal->scratch[0];
    CW_EACH_WORD (view->chart, i)
        body[i] = view->boards[CW_CLASS_AMOEBA][i] & reach[i];
    cw_board_flood(view->chart, body, view->boards[CW_CLASS_AMOEBA]);
    sizes[0] = cw_board_count_common(view->chart, body, body);
    for (int n = 0; n < count; n++) {
        CwBoard ring = appraisal->rings[n];
        CW_EACH_WORD (view->chart, i)
            ring[i] = cw_board_around(view->chart, body, i) & ~body[i] &
                      (view->boards[CW_CLASS_OPEN][i] | view->boards[CW_CLASS_SOIL][i]);
        CW_EACH_WORD (view->chart, i)
            body[i] |= ring[i];
        sizes[n + 1] = sizes[n] + cw_board_count_common(view->chart, ring, ring);
        if (sizes[n + 1] == sizes[n])
            return n;
    }
    return count;
}

int cw_amoeba_find_capacity(CwAppraisal *appraisal, const guint64 *reach)
{
    const CwView *view = appraisal->view;
    CwElement yield = cw_state_get_settings(appraisal->state)->amoeba_trapped_becomes;
    if (!appraisal->tactics->trust_amoeba ||
        !(view->classes[cw_element_plain(yield)] >> CW_CLASS_GEM & 1))
        return 0;
    int sizes[CW_AMOEBA_RINGS + 1];
    int count = CLAMP(appraisal->tactics->amoeba_rings, 1, CW_AMOEBA_RINGS);
    int filled = grow_rings(appraisal, reach, count, sizes);
    appraisal->amoeba_ring = 0;
    if (filled < count)
        return sizes[filled];

    /* Only the cells from which it can go on outwards have to be stopped. */
    int narrowest = count - 1;
    for (int n = count - 1; n >= 0; n--) {
        CwBoard ring = appraisal->rings[n];
        if (n + 1 < count)
            CW_EACH_WORD (view->chart, i)
                ring[i] &= cw_board_around(view->chart, appraisal->rings[n + 1], i);
        int width = cw_board_count_common(view->chart, ring, ring);
        if (n + 1 == count || width < appraisal->amoeba_ring) {
            appraisal->amoeba_ring = width;
            narrowest = n;
        }
    }
    appraisal->amoeba_gap = appraisal->rings[narrowest];
    return sizes[narrowest] + SPREAD * appraisal->amoeba_ring;
}
