#include "tests/lint/tests.h"

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_finding_tests();
    add_level_tests();
    add_soundness_tests();
    add_verdict_tests();
    return g_test_run();
}
