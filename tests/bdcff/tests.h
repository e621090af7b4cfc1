#pragma once

#include "tests/bdcff/invariants.h"

/* The text must be a pack. */
CwPack *load_text(const char *text);

/* The pack's bytes. Free them with g_free(). */
char *dup_text(const CwPack *pack);
void assert_text(const CwPack *pack, const char *expected);

/* An attribute of the first cave. */
gint32 get_value(const CwPack *pack, const char *id, int level);

/* Each diagnostic as "line:column severity code", with " | " between them. */
char *describe_faults(const CwPack *pack);

/* Adds a test for each row of a table whose rows start with their name. */
void add_table(const char *path, gconstpointer rows, gsize size, gsize count, GTestDataFunc test);
#define ADD_TABLE(path, rows, test) add_table(path, rows, sizeof *(rows), G_N_ELEMENTS(rows), test)

void add_editing_tests(void);
void add_fault_tests(void);
void add_generator_tests(void);
void add_limit_tests(void);
void add_move_tests(void);
void add_object_tests(void);
void add_prop_tests(void);
void add_property_tests(void);
void add_reading_tests(void);
void add_saving_tests(void);
void add_table_tests(void);
void add_tidy_tests(void);
void add_value_tests(void);
