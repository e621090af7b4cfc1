#include "tests/drawing/tests.h"

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_drawing_tests();
    add_maze_tests();
    return g_test_run();
}
