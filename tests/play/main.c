#include "tests/play/tests.h"

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    test_use_own_data_folder();
    add_controls_tests();
    add_playtest_tests();
    add_replay_tests();
    add_sound_tests();
    add_device_tests();
    add_high_score_tests();
    return g_test_run();
}
