#include "tests/validate/harness.h"

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    add_verdict_tests();
    add_input_tests();
    add_verify_tests();
    add_report_tests();
    add_solve_tests();
    add_describing_tests();
    add_fmt_tests();
    add_picture_tests();
    add_manual_tests();
    return g_test_run();
}
