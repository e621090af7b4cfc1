#include "tests/game/samples.h"

CwPack *sample_pack(const char *contents)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text =
        g_strconcat("[BDCFF]\nVersion=0.5\n[game]\n", contents, "[/game]\n[/BDCFF]\n", NULL);
    CwPack *pack = cw_pack_new_from_text(text, &error);
    g_assert_no_error(error);
    for (guint i = 0; i < cw_pack_count_caves(pack); i++)
        g_assert_true(cw_pack_get_cave(pack, i)->readable);
    return pack;
}

CwPack *sample_busy_pack(int width, int height, const char *attributes)
{
    g_autofree char *cave = g_strdup_printf(
        "[cave]\nSize=%d %d\nCaveTime=999\nDiamondsRequired=3\nRandSeed=7\nInitialFill=DIRT\n"
        "RandomFill=SPACE 90 BOULDER 40 DIAMOND 16 FIREFLYl 3\n%s[objects]\n"
        "FillRect=1 1 4 3 DIRT\nPoint=2 2 INBOX\nPoint=20 12 AMOEBA\n[/objects]\n[/cave]\n",
        width, height, attributes);
    return sample_pack(cave);
}

CwReplay *sample_replay(int level, const char *moves)
{
    g_autoptr(GError) error = NULL;
    CwReplay *replay = cw_replay_new(level, 0);
    gsize column;
    cw_replay_parse_moves(replay, moves, -1, FALSE, &column, &error);
    g_assert_no_error(error);
    return replay;
}
