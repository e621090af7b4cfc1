#include "tests/sim/sketch.h"

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    add_rule_tests();
    add_quirk_tests();
    add_clock_tests();
    add_event_tests();
    add_goal_tests();
    add_variant_tests();
    add_driver_tests();
    add_prop_tests();
    add_circuit_tests();
    add_random_prop_tests();
    return g_test_run();
}
