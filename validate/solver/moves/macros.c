#include "validate/solver/moves/macros.h"

enum { MAX_DRAWS = 12, GREEDY_MACROS = 12, MAX_RADIUS = 32 };

static void (*const macros[CW_N_MACROS])(CwWalker *walker) = {
#define MACRO(name, ...) cw_macro_##name,
#include "validate/solver/base/macros.def"
#undef MACRO
};

CwDirection cw_macros_direction(const CwWalker *walker, int offset)
{
    CwDirection direction = CW_DIRECTION_UP;
    while (walker->view->chart->offsets[direction] != offset)
        direction++;
    return direction;
}

int cw_macros_pick_side(CwWalker *walker)
{
    return cw_dice_percent(walker->dice, 50) ? walker->view->side : -walker->view->side;
}

/* The focus is found once in a rollout, when it is first wanted. */
static const guint64 *get_focus(CwWalker *walker)
{
    CwAppraisal *appraisal = walker->appraisal;
    if (!walker->has_focus) {
        cw_appraisal_take_stock(appraisal, walker->state);
        cw_board_copy(walker->view->chart, walker->focus, cw_appraisal_get_breach(appraisal));
        for (int i = cw_dice_between(walker->dice, 1, 3); i > 0; i--)
            cw_board_widen(walker->view->chart, walker->focus);
        walker->has_focus = TRUE;
    }
    return walker->focus;
}

void cw_macros_find_reach(CwWalker *walker)
{
    const CwView *view = cw_walker_look(walker);
    cw_board_set_only(view->chart, walker->reach, view->player);
    cw_board_flood(view->chart, walker->reach, view->boards[CW_CLASS_GROUND]);
}

int cw_macros_aim(CwWalker *walker)
{
    const CwView *view = cw_walker_look(walker);
    const CwChart *chart = view->chart;
    cw_macros_find_reach(walker);
    CW_EACH_WORD (chart, i)
        walker->targets[i] &= walker->reach[i];

    if (cw_dice_percent(walker->dice, walker->appraisal->tactics->focus) &&
        cw_board_meets(chart, walker->targets, get_focus(walker)))
        CW_EACH_WORD (chart, i)
            walker->targets[i] &= walker->focus[i];
    for (int radius = 1 + cw_dice_magnitude(walker->dice, MAX_RADIUS - 1); radius < MAX_RADIUS / 2;
         radius *= 2) {
        cw_board_set_box(chart, walker->scratch, view->player, radius);
        if (cw_board_meets(chart, walker->targets, walker->scratch))
            return cw_board_pick(chart, walker->targets, walker->scratch, walker->dice);
    }
    return cw_board_pick(chart, walker->targets, walker->targets, walker->dice);
}

static CwMacro draw_macro(CwWalker *walker)
{
    const int *shares = walker->appraisal->tactics->shares;
    int total = 0;
    for (CwMacro macro = 0; macro < CW_N_MACROS; macro++)
        total += shares[macro];
    int drawn = cw_dice_below(walker->dice, total);
    CwMacro macro = 0;
    while (macro + 1 < CW_N_MACROS && (drawn -= shares[macro]) >= 0)
        macro++;
    return macro;
}

/* Says whether the macro did anything. */
static gboolean play_macro(CwWalker *walker, CwMacro macro)
{
    guint length = walker->inputs->len;
    macros[macro](walker);
    return walker->inputs->len != length || walker->fate != CW_FATE_ALIVE;
}

static void finish_macro(CwWalker *walker)
{
    cw_walker_dodge(walker);
    cw_walker_pause(walker);
}

void cw_macros_improvise(CwWalker *walker, int count)
{
    for (; count > 0 && walker->fate == CW_FATE_ALIVE; count--) {
        for (int draws = 0; draws < MAX_DRAWS && !play_macro(walker, draw_macro(walker));)
            draws++;
        finish_macro(walker);
    }
}

gboolean cw_macros_chase(CwWalker *walker)
{
    if (!play_macro(walker, CW_MACRO_leave) && !play_macro(walker, CW_MACRO_collect))
        return FALSE;
    finish_macro(walker);
    return TRUE;
}

void cw_macros_play(CwWalker *walker)
{
    const CwTactics *tactics = walker->appraisal->tactics;
    int chases = cw_dice_percent(walker->dice, tactics->greed) ? GREEDY_MACROS : 0;
    for (; chases > 0 && cw_macros_chase(walker); chases--)
        if (chases == 1 || walker->fate != CW_FATE_ALIVE)
            return;
    cw_macros_improvise(walker, tactics->macros);
}
