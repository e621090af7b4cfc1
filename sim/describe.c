/* How a run ended, in words. Whole phrases, because other languages inflect the killer's name. */
#include "sim/playback.h"

#include <glib/gi18n-lib.h>

#define ANY CW_ELEMENT_NONE, 0
#define ANY_FLY CW_ELEMENT_NONE, CW_TRAIT_CREATURE | CW_TRAIT_CRUSHABLE
#define FAMILY(head) CW_ELEMENT_##head, 0

typedef struct {
    CwDeathCause cause;
    CwElement family; /* of the killer, or none for any */
    guint32 traits;   /* that the killer must all have */
    const char *phrase;
} Fate;

/* The first row that fits is used. */
static const Fate fates[] = {
    {CW_DEATH_CRUSHED, FAMILY(DIAMOND), N_("crushed by a diamond")},
    {CW_DEATH_CRUSHED, FAMILY(FLYING_DIAMOND), N_("crushed by a diamond")},
    {CW_DEATH_CRUSHED, FAMILY(NUT), N_("crushed by a nut")},
    {CW_DEATH_CRUSHED, FAMILY(FALLING_WALL), N_("crushed by a falling wall")},
    {CW_DEATH_CRUSHED, ANY, N_("crushed by a boulder")},
    {CW_DEATH_TOUCHED, FAMILY(FIREFLY_UP), N_("caught by a firefly")},
    {CW_DEATH_TOUCHED, FAMILY(ALT_FIREFLY_UP), N_("caught by a firefly")},
    {CW_DEATH_TOUCHED, FAMILY(BUTTERFLY_UP), N_("caught by a butterfly")},
    {CW_DEATH_TOUCHED, FAMILY(ALT_BUTTERFLY_UP), N_("caught by a butterfly")},
    {CW_DEATH_TOUCHED, FAMILY(STONEFLY_UP), N_("caught by a stonefly")},
    {CW_DEATH_TOUCHED, FAMILY(GHOST), N_("caught by a ghost")},
    {CW_DEATH_TOUCHED, FAMILY(DRAGONFLY_UP), N_("caught by a dragonfly")},
    {CW_DEATH_TOUCHED, ANY, N_("caught in an explosion")},
    {CW_DEATH_BLAST, ANY_FLY, N_("blown up by an exploding fly")},
    {CW_DEATH_BLAST, FAMILY(IGNITED_BOMB_1), N_("blown up by a bomb")},
    {CW_DEATH_BLAST, FAMILY(NITRO), N_("blown up by a nitro pack")},
    {CW_DEATH_BLAST, FAMILY(ROCKET_UP), N_("blown up by a rocket")},
    {CW_DEATH_BLAST, ANY, N_("caught in an explosion")},
    {CW_DEATH_CONSUMED, FAMILY(ACID), N_("dissolved by acid")},
    {CW_DEATH_CONSUMED, FAMILY(BITER_UP), N_("eaten by a biter")},
    {CW_DEATH_CONSUMED, FAMILY(WALL), N_("buried by a returning wall")},
    {CW_DEATH_CONSUMED, ANY, N_("swallowed by slime")},
    {CW_DEATH_LAVA, ANY, N_("sunk in lava")},
    {CW_DEATH_VOODOO, ANY, N_("killed through the voodoo doll")},
    {CW_DEATH_DRAGON, ANY, N_("bitten by a dragon")},
    {CW_DEATH_SUICIDE, ANY, N_("given up")},
};

static gboolean fits(const Fate *fate, const CwDeath *death)
{
    return fate->cause == death->cause &&
           (fate->family == CW_ELEMENT_NONE || fate->family == cw_element_family(death->killer)) &&
           (cw_element_traits(death->killer) & fate->traits) == fate->traits;
}

char *cw_death_describe(const CwDeath *death)
{
    CwPoint at = death->place;
    for (const Fate *fate = fates; fate < fates + G_N_ELEMENTS(fates); fate++) {
        if (fits(fate, death))
            /* Translators: a cause of death, such as "crushed by a boulder", and a cell's position.
             */
            return g_strdup_printf(_("%s at %d,%d"), _(fate->phrase), at.x, at.y);
    }
    return g_strdup(_("there was no player"));
}

static char *describe_goal(const CwRun *run)
{
    const CwVariables *end = &run->end;
    if (!end->hatched && !end->exit_open)
        return g_strdup(_("the player was not born yet"));
    if (run->goal == CW_GOAL_OPEN_EXIT)
        return g_strdup(_("the exit was open"));
    if (run->goal == CW_GOAL_CHALICE)
        return g_strdup(_("no chalice had been brought home"));
    if (end->diamonds >= end->diamonds_needed)
        return g_strdup(_("the exit never opened, as no diamond completed the number needed"));
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "the exit was still shut: %d of %d diamond",
                                       "the exit was still shut: %d of %d diamonds",
                                       end->diamonds_needed),
                           end->diamonds, end->diamonds_needed);
}

char *cw_run_describe(const CwRun *run)
{
    CwPoint at = run->player;
    gboolean lost = run->end.unseen_count > 0 && run->death.cause != CW_DEATH_NONE;
    if (run->outcome == CW_OUTCOME_EXITED && run->goal == CW_GOAL_CHALICE)
        return g_strdup_printf(_("brought the chalice home at %d,%d"), at.x, at.y);
    if (run->outcome == CW_OUTCOME_EXITED)
        return g_strdup_printf(_("reached the exit at %d,%d"), at.x, at.y);
    if (run->outcome == CW_OUTCOME_DEAD || lost)
        return cw_death_describe(&run->death);

    g_autofree char *goal = describe_goal(run);
    if (run->outcome == CW_OUTCOME_TIMEOUT)
        /* Translators: a cell's position, and a phrase such as "the exit was open". */
        return g_strdup_printf(_("time ran out at %d,%d; %s"), at.x, at.y, goal);
    /* Translators: a cell's position, and a phrase such as "the exit was open". */
    return g_strdup_printf(_("the moves ran out at %d,%d; %s"), at.x, at.y, goal);
}
