#include "sim/game/standing.h"

#include <string.h>

/* Each member of the array equals the next. */
#define ARE_ALL_ALIKE(array) (memcmp(array, (array) + 1, sizeof(array) - sizeof *(array)) == 0)

enum { BROADRIBB_POINTS_PER_LIFE = 500, BROADRIBB_MAX_LIVES = 9 };

static const CwSettings *settings_of(const CwStanding *standing, const CwPack *pack)
{
    return cw_cave_get_settings(cw_pack_get_cave(pack, standing->cave), standing->level);
}

static gboolean follows_broadribb(const CwStanding *standing, const CwPack *pack)
{
    return settings_of(standing, pack)->rules == CW_RULES_BROADRIBB;
}

/* Returns whether there was room for any of them. */
static gboolean give_lives(CwStanding *standing, const CwPack *pack, gint64 count)
{
    int most = follows_broadribb(standing, pack) ? BROADRIBB_MAX_LIVES
                                                 : cw_pack_get_settings(pack)->max_lives;
    if (settings_of(standing, pack)->single_life || standing->lives >= most)
        return FALSE;
    standing->lives = (int)MIN(standing->lives + count, most);
    return TRUE;
}

static gboolean has_a_level_of_its_own(const CwCave *cave)
{
    for (guint i = 0; i < cave->objects->len; i++) {
        const CwObject *object = &g_array_index(cave->objects, CwObject, i);
        if (object->levels != CW_ALL_LEVELS || !ARE_ALL_ALIKE(object->seeds))
            return TRUE;
    }
    return !ARE_ALL_ALIKE(cave->settings);
}

static gboolean levels_differ(const CwPack *pack)
{
    for (guint i = 0; i < cw_pack_count_caves(pack); i++) {
        if (has_a_level_of_its_own(cw_pack_get_cave(pack, i)))
            return TRUE;
    }
    return FALSE;
}

static void pass_unreadable_caves(CwStanding *standing, const CwPack *pack)
{
    for (;; standing->cave++) {
        if (standing->cave >= cw_pack_count_caves(pack)) {
            standing->cave = 0;
            if (standing->level < cw_pack_count_levels(pack) && levels_differ(pack))
                standing->level++;
        }
        if (cw_pack_get_cave(pack, standing->cave)->readable)
            return;
    }
}

CwStanding cw_standing_new(const CwPack *pack, guint cave, int level)
{
    CwStanding standing = {.cave = cave, .level = level};
    pass_unreadable_caves(&standing, pack);
    standing.lives =
        settings_of(&standing, pack)->single_life ? 1 : MAX(cw_pack_get_settings(pack)->lives, 1);
    return standing;
}

gboolean cw_standing_add_points(CwStanding *standing, const CwPack *pack, gint64 points)
{
    gboolean broadribb = follows_broadribb(standing, pack);
    int step =
        broadribb ? BROADRIBB_POINTS_PER_LIFE : cw_pack_get_settings(pack)->bonus_life_points;
    gint64 old_peak = standing->peak_score;
    standing->score = MAX(standing->score + points, 0);
    standing->peak_score = MAX(old_peak, standing->score);

    gint64 passed = step > 0 ? standing->peak_score / step - old_peak / step : 0;
    if (passed == 0 || settings_of(standing, pack)->single_life)
        return FALSE;
    if (broadribb)
        return give_lives(standing, pack, passed);
    give_lives(standing, pack, 1);
    return TRUE;
}

gboolean cw_standing_enter_cave(CwStanding *standing, const CwPack *pack)
{
    const CwSettings *settings = settings_of(standing, pack);
    if (!settings->intermission)
        return FALSE;
    if (follows_broadribb(standing, pack))
        return give_lives(standing, pack, 1);
    if (settings->life_on_entering)
        give_lives(standing, pack, 1);
    return FALSE;
}

gboolean cw_standing_settle(CwStanding *standing, const CwPack *pack, gboolean won)
{
    const CwSettings *settings = settings_of(standing, pack);
    if (won && settings->intermission && settings->life_on_winning &&
        !follows_broadribb(standing, pack))
        give_lives(standing, pack, 1);
    if (won || settings->intermission)
        return FALSE;
    standing->lives = settings->single_life ? 0 : standing->lives - 1;
    return TRUE;
}

void cw_standing_move_on(CwStanding *standing, const CwPack *pack)
{
    standing->cave++;
    standing->knows_story = FALSE;
    pass_unreadable_caves(standing, pack);
}
