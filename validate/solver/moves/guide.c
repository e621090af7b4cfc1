#include "validate/solver/moves/guide.h"

static const CwClass cleared_classes[] = {CW_CLASS_SOIL, CW_CLASS_GEM, CW_CLASS_ROCK,
                                          CW_CLASS_ITEM};

void cw_guide_extend(GArray *guide, const CwView *view, CwState *state, const CwInput *inputs,
                     guint count)
{
    guint first = guide->len;
    g_array_set_size(guide, first + count);
    for (guint i = 0; i < count; i++) {
        CwGuideStep *step = &g_array_index(guide, CwGuideStep, first + i);
        int from = cw_chart_spot(view->chart, cw_state_get_player(state));
        int ahead = from + view->chart->offsets[inputs[i] & CW_INPUT_DIRECTION];
        *step = (CwGuideStep){.input = inputs[i], .from = from, .target = CW_NO_SPOT};
        for (gsize n = 0; n < G_N_ELEMENTS(cleared_classes); n++) {
            if (cw_view_peek(view, state, ahead, cleared_classes[n])) {
                step->target = ahead;
                step->kind = cleared_classes[n];
            }
        }
        cw_state_step(state, inputs[i]);
        step->to = cw_chart_spot(view->chart, cw_state_get_player(state));
        if (step->target != CW_NO_SPOT && cw_view_peek(view, state, ahead, step->kind)) {
            step->is_shove = step->kind == CW_CLASS_ROCK && !(inputs[i] & CW_INPUT_FIRE);
            step->target = CW_NO_SPOT;
        }
    }
}
