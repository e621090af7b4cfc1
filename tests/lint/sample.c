#include "tests/lint/tests.h"

/* The cave's own lines come last, so that those of [game] are defaults. */
static const char preamble[] = "[BDCFF]\nVersion=0.5\n[mapcodes]\nLength=1\n"
                               "1=KEY1\n2=DOOR1\n3=TELEPORTER\n4=REPLICATOR\n5=LAVA\n6=CLOCK\n"
                               "7=PNEUMATIC_HAMMER\n8=OUTBOXopen\n9=GUY\n0=BITERSWITCH\n"
                               "!=GHOST\n+=TRAPPEDDIAMOND\n"
                               "[/mapcodes]\n[game]\nDiamondsRequired=1\n[cave]\n";

CwPack *sample_new_bare(const char *lines, const char *map)
{
    g_autofree char *rows = g_strdelimit(g_strdup(map), "/", '\n');
    int width = (int)strcspn(map, "/");
    g_autofree char *text =
        g_strdup_printf("%sSize=%d %d\n[map]\n%s[/map]\n%s\n[/cave]\n[/game]\n[/BDCFF]\n", preamble,
                        width, (int)strlen(map) / (width + 1), rows, lines);
    g_autoptr(GError) error = NULL;
    CwPack *pack = cw_pack_new_from_text(text, &error);
    g_assert_no_error(error);
    g_assert_true(cw_pack_get_cave(pack, 0)->readable);
    return pack;
}

CwPack *sample_new(const char *lines, const char *map)
{
    g_auto(GStrv) rows = g_strsplit(map, "/", -1);
    g_autofree char *edge = g_strnfill(strlen(rows[0]) + 2, 'W');
    g_autofree char *inside = g_strjoinv("W/W", rows);
    g_autofree char *ringed = g_strdup_printf("%s/W%s%s/", edge, inside, edge + 1);
    return sample_new_bare(lines, ringed);
}
