/* Floods and routes on bit masks agree with a plain search, at every width. */
#include "tests/solver/tests.h"
#include "validate/solver/map/route.h"

/* The steps from the first cell to each other over soil, or -1. */
static int *measure_distances(const char *map, int pitch, int count)
{
    int *distances = g_new(int, count);
    g_autofree int *queue = g_new0(int, count);
    for (int i = 0; i < count; i++)
        distances[i] = i == 0 ? 0 : -1;
    for (int head = 0, tail = 1; head < tail; head++) {
        const int offsets[] = {-1, 1, -pitch, pitch};
        for (gsize i = 0; i < G_N_ELEMENTS(offsets); i++) {
            int next = queue[head] + offsets[i];
            if (next >= 0 && next < count && map[next] == '.' && distances[next] < 0) {
                distances[next] = distances[queue[head]] + 1;
                queue[tail++] = next;
            }
        }
    }
    return distances;
}

static void check_maze(int width, int height, CwDice *dice)
{
    int pitch = width + 1;
    g_autofree char *map = g_strnfill(pitch * height, '|');
    for (int i = 0; i < pitch * height; i++)
        if (i % pitch < width)
            map[i] = i % pitch > 2 && cw_dice_percent(dice, 25) ? 'w' : '.';
    map[0] = 'P';
    g_autofree int *distances = measure_distances(map, pitch, pitch * height);
    g_autoptr(CwPack) pack = make_pack("", map);
    g_autoptr(CwState) state = cw_state_new(cw_pack_get_cave(pack, 0), 1, 0, CW_START_DEFAULT);
    g_autoptr(CwView) view = cw_view_new(state);
    CwRoute *route = cw_route_new(view);
    CwBoard reach = cw_board_new(view->chart);
    CwBoard target = cw_board_new(view->chart);
    cw_board_add(reach, view->player);
    cw_board_flood(view->chart, reach, view->boards[CW_CLASS_GROUND]);

    for (int i = 1; i < pitch * height; i++) {
        int spot = cw_chart_spot(view->chart, (CwPoint){i % pitch + 1, i / pitch + 1});
        g_assert_cmpint(cw_board_has(reach, spot), ==, distances[i] > 0);
        if (map[i] != '.' || !cw_dice_percent(dice, 5))
            continue;
        cw_board_set_only(view->chart, target, spot);
        gboolean is_found = cw_route_find(route, target, CW_ROUTE_PLAIN, dice);
        g_assert_cmpint(is_found ? (int)route->steps->len : -1, ==, distances[i]);
    }
    cw_route_free(route);
}

static void test_mazes(void)
{
    static const int widths[] = {5, 38, 60, 61, 62, 63, 126, 200};
    CwDice dice = {1};
    for (gsize i = 0; i < G_N_ELEMENTS(widths); i++)
        check_maze(widths[i], 12, &dice);
}

void add_board_tests(void)
{
    g_test_add_func("/solver/boards/mazes", test_mazes);
}
