#include "tests/solver/tests.h"

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_board_tests();
    add_cave_tests();
    add_promise_tests();
    add_proof_tests();
    add_run_tests();
    return g_test_run();
}
