/* How a run ended, in words. Whole phrases, because other languages inflect the killer's name. */
#include "sim/playback.h"

#include <glib/gi18n-lib.h>

#define ANY 0, CW_N_ELEMENTS
#define ONE(id) CW_ELEMENT_##id, CW_ELEMENT_##id
#define FROM_TO(first, last) CW_ELEMENT_##first, CW_ELEMENT_##last

/* The first row that fits is used. */
static const struct {
    CwDeathCause cause;
    CwElement first_killer;
    CwElement last_killer;
    const char *phrase;
} deaths[] = {
    {CW_DEATH_CRUSHED, FROM_TO(DIAMOND, FLYING_DIAMOND_FALLING), N_("crushed by a diamond")},
    {CW_DEATH_CRUSHED, ONE(NUT_FALLING), N_("crushed by a nut")},
    {CW_DEATH_CRUSHED, ONE(FALLING_WALL_FALLING), N_("crushed by a falling wall")},
    {CW_DEATH_CRUSHED, ANY, N_("crushed by a boulder")},
    {CW_DEATH_TOUCHED, FROM_TO(FIREFLY_UP, ALT_FIREFLY_LEFT), N_("caught by a firefly")},
    {CW_DEATH_TOUCHED, FROM_TO(BUTTERFLY_UP, ALT_BUTTERFLY_LEFT), N_("caught by a butterfly")},
    {CW_DEATH_TOUCHED, FROM_TO(STONEFLY_UP, STONEFLY_LEFT), N_("caught by a stonefly")},
    {CW_DEATH_TOUCHED, ONE(GHOST), N_("caught by a ghost")},
    {CW_DEATH_TOUCHED, FROM_TO(DRAGONFLY_UP, DRAGONFLY_LEFT), N_("caught by a dragonfly")},
    {CW_DEATH_TOUCHED, ANY, N_("caught in an explosion")},
    {CW_DEATH_BLAST, FROM_TO(FIREFLY_UP, DRAGONFLY_LEFT), N_("blown up by an exploding fly")},
    {CW_DEATH_BLAST, ONE(IGNITED_BOMB_7), N_("blown up by a bomb")},
    {CW_DEATH_BLAST, FROM_TO(NITRO, NITRO_TRIGGERED), N_("blown up by a nitro pack")},
    {CW_DEATH_BLAST, FROM_TO(ROCKET_UP, ROCKET_LEFT), N_("blown up by a rocket")},
    {CW_DEATH_BLAST, ANY, N_("caught in an explosion")},
    {CW_DEATH_CONSUMED, ONE(ACID), N_("dissolved by acid")},
    {CW_DEATH_CONSUMED, FROM_TO(BITER_UP, BITER_LEFT), N_("eaten by a biter")},
    {CW_DEATH_CONSUMED, ONE(WALL), N_("buried by a returning wall")},
    {CW_DEATH_CONSUMED, ANY, N_("swallowed by slime")},
    {CW_DEATH_LAVA, ANY, N_("sunk in lava")},
    {CW_DEATH_VOODOO, ANY, N_("killed through the voodoo doll")},
    {CW_DEATH_DRAGON, ANY, N_("bitten by a dragon")},
    {CW_DEATH_SUICIDE, ANY, N_("given up")},
};

char *cw_death_describe(const CwDeath *death)
{
    for (gsize i = 0; i < G_N_ELEMENTS(deaths); i++) {
        if (deaths[i].cause == death->cause && death->killer >= deaths[i].first_killer &&
            death->killer <= deaths[i].last_killer)
            /* Translators: a cause of death, such as "crushed by a boulder", and a cell's position.
             */
            return g_strdup_printf(_("%s at %d,%d"), _(deaths[i].phrase), death->place.x,
                                   death->place.y);
    }
    return g_strdup(_("there was no player"));
}

static char *describe_shut_exit(const CwRun *run)
{
    const CwVariables *end = &run->end;
    if (!end->hatched)
        return g_strdup(_("the player was not born yet"));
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
    if (run->outcome == CW_OUTCOME_EXITED)
        return g_strdup_printf(_("reached the exit at %d,%d"), at.x, at.y);
    if (run->outcome == CW_OUTCOME_DEAD || lost)
        return cw_death_describe(&run->death);

    g_autofree char *exit =
        run->end.exit_open ? g_strdup(_("the exit was open")) : describe_shut_exit(run);
    if (run->outcome == CW_OUTCOME_TIMEOUT)
        /* Translators: a cell's position, and a phrase such as "the exit was open". */
        return g_strdup_printf(_("time ran out at %d,%d; %s"), at.x, at.y, exit);
    /* Translators: a cell's position, and a phrase such as "the exit was open". */
    return g_strdup_printf(_("the moves ran out at %d,%d; %s"), at.x, at.y, exit);
}
