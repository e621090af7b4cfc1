/* The lines of objects, read and written. */
#include "bdcff/text/object-line.h"
#include "tests/bdcff/tests.h"

static void test_spellings(void)
{
    static const char *const lines[][2] = {
        {"point = 4\t2  diamond and more", "Point=4 2 DIAMOND"},
        {"Point=4.9 -2 WALL2; a comment", "Point=4 -2 STEELWALLDESTRUCTABLE"},
        {"Join=1 0 WALL DIRT", "Add=1 0 WALL DIRT"},
        {"FillRect=0 0 1 1 WALL WALL", "FillRect=0 0 1 1 WALL"},
        {"FillRect=0 0 1 1 WALL ;grouped", "FillRect=0 0 1 1 WALL WALL ; grouped"},
        {"Point=0 0 WALL ; grouped with care", "Point=0 0 WALL"},
        {"CopyPaste=0 0 1 1 2 2", "CopyPaste=0 0 1 1 2 2 nomirror noflip"},
        {"CopyPaste=0 0 1 1 2 2 MIRROR", "CopyPaste=0 0 1 1 2 2 mirror noflip"},
        {"CopyPaste=0 0 1 1 2 2 flip", "CopyPaste=0 0 1 1 2 2 nomirror noflip"},
        {"RandomFill=0 0 1 1 4294967295 2 3 4 5 DIRT WALL",
         "RandomFill=0 0 1 1 -1 2 3 4 5 DIRT WALL"},
        {"RandomFill=0 0 1 1 1 2 3 4 5 DIRT WALL 9 DIRT 0 NONE",
         "RandomFill=0 0 1 1 1 2 3 4 5 DIRT WALL 9"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
        CwObject object;
        CwWord stop;
        g_autoptr(GError) error = NULL;
        cw_object_parse(&object, cw_span_of(lines[i][0]), &stop, &error);
        g_assert_no_error(error);
        g_autofree char *written = cw_object_format(&object);
        g_assert_cmpstr(written, ==, lines[i][1]);
    }
}

static void test_faults(void)
{
    static const struct {
        const char *line;
        gsize column;
        CwBdcffError code;
        const char *says;
    } faults[] = {
        {"Piont=1 1 WALL", 0, CW_BDCFF_ERROR_VALUE, "Did you mean “Point”?"},
        {"Point 1 1 WALL", 6, CW_BDCFF_ERROR_VALUE, "“=” is missing"},
        {"Point=1 1 DAIMOND", 10, CW_BDCFF_ERROR_VALUE, "Did you mean “DIAMOND”?"},
        {"Point=1 1O WALL", 8, CW_BDCFF_ERROR_VALUE, "“1O” is not a whole number"},
        {"Point=1 1", 9, CW_BDCFF_ERROR_VALUE, "“Element” is missing"},
        {"Point=1 1 \xff", 10, CW_BDCFF_ERROR_VALUE, "no element “\uFFFD”"},
        {"Point=99999999999999999999999 1 WALL", 6, CW_BDCFF_ERROR_LIMIT, "-10000 to 10000"},
        {"Maze=0 0 9 9 1 1 50 1 2 3 4 5 WALL DIRT briad", 40, CW_BDCFF_ERROR_VALUE,
         "mean “braid”?"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
        CwObject object;
        CwWord stop;
        g_autoptr(GError) error = NULL;
        g_assert_false(cw_object_parse(&object, cw_span_of(faults[i].line), &stop, &error));
        g_assert_error(error, CW_BDCFF_ERROR, (int)faults[i].code);
        g_assert_cmpuint(stop.text - faults[i].line, ==, faults[i].column);
        g_assert_nonnull(strstr(error->message, faults[i].says));
    }
}

static gint32 random_value(GRand *random, const CwParameter *parameter)
{
    if (parameter->type == CW_PARAMETER_ELEMENT)
        return g_rand_int_range(random, 0, CW_N_ELEMENTS);
    return g_rand_int_range(random, parameter->min, MIN(parameter->max, 99999) + 1);
}

static void test_round_trip(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 200 * CW_N_OBJECT_KINDS; round++) {
        CwObject object = cw_object_make(round % CW_N_OBJECT_KINDS);
        const CwObjectInfo *info = &cw_object_kinds[object.kind];
        object.grouped = g_rand_boolean(random);
        for (guint i = 0; i < info->n_parameters; i++) {
            if (g_rand_boolean(random))
                cw_object_set(&object, &info->parameters[i],
                              random_value(random, &info->parameters[i]));
        }

        g_autofree char *line = cw_object_format(&object);
        CwObject read;
        CwWord stop;
        g_assert_true(cw_object_parse(&read, cw_span_of(line), &stop, NULL));
        g_assert_cmpmem(&read, sizeof read, &object, sizeof object);
    }
}

static void test_work(void)
{
    CwObject raster = cw_object_make(CW_OBJECT_RASTER);
    raster.count = (CwPoint){5, 3};
    g_assert_cmpuint(cw_object_estimate_work(&raster, 40, 22), ==, 15);

    raster.count = (CwPoint){CW_MAX_COORDINATE, CW_MAX_COORDINATE};
    raster.offset = (CwPoint){-CW_MAX_COORDINATE, -CW_MAX_COORDINATE};
    g_assert_cmpuint(cw_object_estimate_work(&raster, 40, 22), >, G_MAXUINT32);
}

void add_object_tests(void)
{
    g_test_add_func("/object/spellings", test_spellings);
    g_test_add_func("/object/faults", test_faults);
    g_test_add_func("/object/round-trip", test_round_trip);
    g_test_add_func("/object/work", test_work);
}
