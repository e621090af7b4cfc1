#include "tests/model/desk.h"

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_random_set_seed(1);
    add_history_tests();
    add_painting_tests();
    add_cover_tests();
    add_cell_tests();
    add_object_tests();
    add_cave_tests();
    add_prop_tests();
    add_random_edit_tests();
    return g_test_run();
}
