/* The warnings about elements that are of no use without another, which the cave lacks. */
#include "validate/lint/inspection.h"

#include <glib/gi18n-lib.h>

#define E(name) CW_ELEMENT_##name

enum { MAX_PARTNERS = 8 };

/* Designers build walls and patterns out of switches and trapped diamonds, for their looks. */
enum { MOST_THAT_ARE_MEANT = 8 };

typedef struct {
    CwElement element;
    CwLintCode check;
    const char *message;              /* about the first of them */
    CwElement partners[MAX_PARTNERS]; /* any one will do; space ends the list */
} Pair;

static const Pair pairs[] = {
    {E(DOOR_1),
     CW_LINT_MISSING_KEY,
     N_("This door needs key 1, and the cave has none."),
     {E(KEY_1)}},
    {E(DOOR_2),
     CW_LINT_MISSING_KEY,
     N_("This door needs key 2, and the cave has none."),
     {E(KEY_2)}},
    {E(DOOR_3),
     CW_LINT_MISSING_KEY,
     N_("This door needs key 3, and the cave has none."),
     {E(KEY_3)}},
    {E(TRAPPED_DIAMOND),
     CW_LINT_MISSING_KEY,
     N_("This trapped diamond needs a release key, and the cave has none."),
     {E(RELEASE_KEY)}},
    {E(WALL_SWITCH),
     CW_LINT_IDLE_SWITCH,
     N_("This switch turns walls that grow one way, and the cave has none."),
     {E(H_EXPANDING_WALL), E(V_EXPANDING_WALL), E(H_EXPANDING_STEEL), E(V_EXPANDING_STEEL)}},
    {E(CREATURE_SWITCH),
     CW_LINT_IDLE_SWITCH,
     N_("This switch reverses flies and cows, and the cave has none."),
     {E(FIREFLY_UP), E(ALT_FIREFLY_UP), E(BUTTERFLY_UP), E(ALT_BUTTERFLY_UP), E(STONEFLY_UP),
      E(DRAGONFLY_UP), E(COW_UP)}},
    {E(BITER_SWITCH),
     CW_LINT_IDLE_SWITCH,
     N_("This switch sets the pace of biters, and the cave has none."),
     {E(BITER_UP)}},
    {E(REPLICATOR_SWITCH),
     CW_LINT_IDLE_SWITCH,
     N_("This switch works replicators, and the cave has none."),
     {E(REPLICATOR)}},
    {E(CONVEYOR_SWITCH),
     CW_LINT_IDLE_SWITCH,
     N_("This switch works conveyor belts, and the cave has none."),
     {E(CONVEYOR_LEFT), E(CONVEYOR_RIGHT)}},
    {E(CONVEYOR_DIRECTION_SWITCH),
     CW_LINT_IDLE_SWITCH,
     N_("This switch reverses conveyor belts, and the cave has none."),
     {E(CONVEYOR_LEFT), E(CONVEYOR_RIGHT)}},
    {E(GRAVITY_SWITCH),
     CW_LINT_IDLE_SWITCH,
     N_("This gravity switch starts disarmed, and the cave has no pot to arm it."),
     {E(PLAYER_STIRRING)}},
    {E(TELEPORTER), CW_LINT_LONE_TELEPORTER,
     N_("This teleporter is the only one, so it leads only to its own far side.")},
};

static gboolean has_partner(const CwInspection *inspection, const Pair *pair)
{
    const CwSurvey *survey = inspection->survey;
    if (pair->element == E(TELEPORTER))
        return cw_potential_count(&survey->ever, &survey->census, E(TELEPORTER)) > 1;
    if (pair->element == E(GRAVITY_SWITCH) && inspection->settings->gravity_switch_ready)
        return TRUE;
    for (const CwElement *partner = pair->partners; *partner != E(SPACE); partner++) {
        if (survey->ever.present[*partner])
            return TRUE;
    }
    return FALSE;
}

void cw_check_pairs(CwInspection *inspection)
{
    const CwSurvey *survey = inspection->survey;
    for (const Pair *pair = pairs; pair < pairs + G_N_ELEMENTS(pairs); pair++) {
        if (survey->census.counts[pair->element] == 0 || has_partner(inspection, pair))
            continue;
        g_autoptr(GArray) cells = cw_survey_list_cells(survey, NULL, pair->element);
        if (cells->len == 0 || cells->len > MOST_THAT_ARE_MEANT)
            continue;
        CwPoint first = g_array_index(cells, CwPoint, 0);
        CwFinding *finding = cw_inspection_report(
            inspection, pair->check, /* Translators: a column, a row and a whole sentence. */
            _("At %d,%d: %s"), first.x, first.y, _(pair->message));
        cw_inspection_point_at(inspection, finding, g_steal_pointer(&cells));
    }
}
