/* The two random generators. */
#include "tests/bdcff/tests.h"

#include "bdcff/random.h"

/* GLib has the same generator, written independently. */
static void test_twister(void)
{
    g_autoptr(GRand) reference = g_rand_new_with_seed(12345);
    CwTwister twister;
    cw_twister_seed(&twister, 12345);
    for (int i = 0; i < 5 * CW_TWISTER_WORDS; i++)
        g_assert_cmpuint(cw_twister_word(&twister), ==, g_rand_int(reference));
}

static void test_c64_generator(void)
{
    CwC64Random random = cw_c64_random_from_seed(30);
    const int bytes[] = {15, 167, 138, 245, 171, 172, 180, 6};
    for (gsize i = 0; i < G_N_ELEMENTS(bytes); i++)
        g_assert_cmpint(cw_c64_random_byte(&random), ==, bytes[i]);
}

void add_generator_tests(void)
{
    g_test_add_func("/generators/twister", test_twister);
    g_test_add_func("/generators/c64", test_c64_generator);
}
