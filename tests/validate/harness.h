/* Small packs, and the real cavecheck run on them in a folder of the test's own. */
#pragma once

#include <gio/gio.h>

#include "validate/report/json-build.h"

#define PACK_WITH(game, caves) "[BDCFF]\nVersion=0.5\n[game]\n" game caves "[/game]\n[/BDCFF]\n"
#define PACK(caves) PACK_WITH("", caves)

/* A corridor with a diamond on the way to the exit. */
#define CAVE(keys, replays)                                                       \
    "[cave]\nSize=8 4\nDiamondsRequired=1\nDiamondValue=10 0\nTimeValue=0\n" keys \
    "[map]\nWWWWWWWW\nWP.d..XW\nW......W\nWWWWWWWW\n[/map]\n" replays "[/cave]\n"
#define REPLAY(keys, moves) "[replay]\n" keys "Movements=" moves "\n[/replay]\n"
#define WINNING_MOVES ".30 r5"
#define WIN REPLAY("Success=true\nScore=10\n", WINNING_MOVES)
#define FALSE_WIN REPLAY("Success=true\n", ".30 r1")
#define STALE_WIN REPLAY("Success=true\nScore=99\nCheckSum=7\n", WINNING_MOVES)

#define PROVEN_CAVE CAVE("", WIN)
#define UNPROVEN_CAVE CAVE("", "")
#define UNREADABLE_CAVE CAVE("RandomFill=BOLDER 30\n", WIN)

/* The win of level 1 runs out of time on level 5 alone. */
#define TIGHT_CAVE CAVE("FrameTime=200\nCaveTime=60 60 50 40 1\n", WIN)

typedef struct {
    int status;
    char *out;
    char *err;
} Result;

void result_clear(Result *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Result, result_clear)

int run_tests_in_scratch_folder(void);

/* Paths are from the test's folder. */
char *build_path(const char *name);
void write_file(const char *name, const char *contents);
char *read_file(const char *name);

/* A file of the project, from its root. */
char *read_source(const char *name);

/* Runs a command line of the shell in the test's folder, with cavecheck on the PATH. */
Result run_shell(const char *command);

/* The same for cavecheck alone. */
Result run_cavecheck(const char *arguments);
int get_status(const char *arguments);

/* Runs it with --format json, expects the status, and checks the report against the schema. */
json_object *run_for_json(const char *arguments, int status);

/* Values by JSON pointer. */
json_object *get_value(json_object *root, const char *pointer);
const char *get_string(json_object *root, const char *pointer);
int get_int(json_object *root, const char *pointer);
int get_length(json_object *root, const char *pointer);

void assert_contains(const char *text, const char *part);
void assert_lacks(const char *text, const char *part);
void assert_fits_schema(json_object *document);

void add_verdict_tests(void);
void add_input_tests(void);
void add_verify_tests(void);
void add_report_tests(void);
void add_solve_tests(void);
void add_describing_tests(void);
void add_fmt_tests(void);
void add_picture_tests(void);
void add_manual_tests(void);
