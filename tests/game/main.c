#include "tests/game/tests.h"

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_timeline_tests();
    add_motion_tests();
    add_solution_tests();
    add_flow_tests();
    add_lives_tests();
    add_broadribb_tests();
    return g_test_run();
}
