#pragma once

#include "editor/play/playtest/playtest.h"
#include "tests/game/samples.h"

void add_controls_tests(void);
void add_device_tests(void);
void add_high_score_tests(void);
void add_playtest_tests(void);
void add_replay_tests(void);
void add_sound_tests(void);

/* The defaults, in memory of their own, with "me" as the player's name. */
GSettings *test_settings_new(void);

/* Keeps high scores out of the user's own data. */
void test_use_own_data_folder(void);

/* Removes a file in that folder, and the folders that this leaves empty. */
void test_remove_data_file(const char *path);

/* A playtest on an open pack, and a hand on its keys. */
typedef struct {
    GSettings *settings;
    CwDocument *document;
    CwContext *context;
    CwPlaytest *playtest;
    const CwPlaytestView *view;
} Desk;

Desk *desk_new(const char *pack);
void desk_free(Desk *desk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Desk, desk_free)

void desk_press(Desk *desk, CwCommand command);
void desk_release(Desk *desk, CwCommand command);
void desk_tap(Desk *desk, CwCommand command);
void desk_wait(Desk *desk, int ms);

/* Holds the key for that long. */
void desk_hold(Desk *desk, CwCommand command, int ms);

int desk_get_frame(const Desk *desk);
const CwVariables *desk_get_variables(const Desk *desk);
const GPtrArray *desk_get_replays(const Desk *desk);

/* Sets an attribute of the shown cave, as the inspector would. */
void desk_set(Desk *desk, const char *attribute, int value);
