#include "tests/validate/harness.h"

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_verdict_tests();
    add_input_tests();
    add_verify_tests();
    add_report_tests();
    add_solve_tests();
    add_describing_tests();
    add_fmt_tests();
    add_picture_tests();
    add_manual_tests();
    return run_tests_in_scratch_folder();
}
