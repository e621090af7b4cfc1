/* `cavecheck render`. What the pictures look like is tested with the library that draws them. */
#include "tests/validate/harness.h"

static void test_file_name_chooses_the_form(void)
{
    static const char *const cases[][3] = {
        {"", "a.PNG", "\x89PNG"},
        {"--sheet", "sheet.png", "\x89PNG"},
        {"", "a.gif", "GIF89a"},
    };
    write_file("a.bd", PACK(PROVEN_CAVE UNPROVEN_CAVE));
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *arguments =
            g_strdup_printf("render a.bd %s -o %s", cases[i][0], cases[i][1]);
        g_assert_cmpint(get_status(arguments), ==, 0);
        g_autofree char *contents = read_file(cases[i][1]);
        g_assert_true(g_str_has_prefix(contents, cases[i][2]));
    }
}

/* Cairo 1.16 loses a little memory for each recording that goes into an SVG. */
static void test_svg_is_drawn(void)
{
    write_file("a.bd", PACK(PROVEN_CAVE UNPROVEN_CAVE));
    g_auto(Result) result =
        run_shell("ASAN_OPTIONS=detect_leaks=0 cavecheck render a.bd --cave 2 --level 3 -o a.svg");
    g_assert_cmpint(result.status, ==, 0);
    g_autofree char *contents = read_file("a.svg");
    assert_contains(contents, "<svg ");
}

static void test_trail_is_that_of_the_first_win(void)
{
    write_file("a.bd", PACK(CAVE("", FALSE_WIN WIN)));
    g_auto(Result) result =
        run_shell("set -e; draw() { cavecheck render a.bd --cell-size 8 \"$@\"; }\n"
                  "draw -o plain.png; draw --trail -o trail.png\n"
                  "draw --replay 2 -o second.png; cmp trail.png second.png\n"
                  "! cmp plain.png trail.png");
    g_assert_cmpint(result.status, ==, 0);
    g_autofree char *png = read_file("plain.png");
    enum { LAST_BYTE_OF_WIDTH = 19 };
    g_assert_cmpint(png[LAST_BYTE_OF_WIDTH], ==, 8 * 8);
}

static void test_refusal_leaves_no_file(void)
{
    static const char *const cases[][2] = {
        {"a.bd", "give -o"},
        {"a.bd -o out.jpg", ".png, .svg or .gif"},
        {"a.bd a.bd -o out.png", "one pack"},
        {"a.bd -o out.png --cave 1-2", "one cave"},
        {"a.bd -o out.png --cave 4", "no cave 4"},
        {"a.bd -o out.png --cave 3", "BOLDER"},
        {"a.bd -o out.png --level 1,2", "one level"},
        {"a.bd -o out.png --cell-size 999", "--cell-size"},
        {"a.bd -o out.svg --sheet", "sheet"},
        {"a.bd -o out.gif --cave 2", "no such replay"},
        {"a.bd -o out.png --replay 2", "no such replay"},
        {"a.bd -o out/a.png", "out/a.png"},
    };
    write_file("a.bd", PACK(PROVEN_CAVE UNPROVEN_CAVE UNREADABLE_CAVE));
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *arguments = g_strconcat("render ", cases[i][0], NULL);
        g_auto(Result) result = run_cavecheck(arguments);
        assert_contains(result.err, cases[i][1]);
        g_assert_cmpint(result.status, ==, 2);
    }
    g_auto(Result) listing = run_shell("ls");
    g_assert_cmpstr(listing.out, ==, "a.bd\n");
}

static void test_verifying_loads_no_picture_library(void)
{
    g_auto(Result) result = run_shell("ldd \"$(command -v cavecheck)\"");
    assert_contains(result.out, "libglib");
    assert_lacks(result.out, "libcairo");
    assert_lacks(result.out, "libgtk");
}

void add_picture_tests(void)
{
    g_test_add_func("/pictures/file-name-chooses-the-form", test_file_name_chooses_the_form);
    g_test_add_func("/pictures/svg-is-drawn", test_svg_is_drawn);
    g_test_add_func("/pictures/trail-is-that-of-the-first-win",
                    test_trail_is_that_of_the_first_win);
    g_test_add_func("/pictures/refusal-leaves-no-file", test_refusal_leaves_no_file);
    g_test_add_func("/pictures/verifying-loads-no-picture-library",
                    test_verifying_loads_no_picture_library);
}
