/* The limits of a pack. Input past them is refused; below them all arithmetic stays in range. */
#pragma once

enum {
    CW_N_LEVELS = 5,
    CW_MAX_SIDE = 1024, /* cells across or down */
    CW_MAX_FILE_BYTES = 128 * 1024 * 1024,
    CW_MAX_CAVES = 20000,
    CW_MAX_REPLAY_FRAMES = 2000000,
    CW_MAX_COORDINATE = 10000, /* of an object, either side of 0 */
    CW_MAX_NUMBER = 1000000,   /* of an attribute that is not a seed, either side of 0 */
    CW_MAX_TEXT_BYTES = 10000,
    CW_MAX_LONG_TEXT_BYTES = 16 * 1024 * 1024, /* of a story or a picture, with its escapes */

    /* These count over a whole pack, and bound its memory. */
    CW_MAX_LINES = 8000000,
    CW_MAX_CELLS = 150000000,  /* of all its caves */
    CW_MAX_SETTINGS = 2000000, /* lines of attributes and map codes */
    CW_MAX_OBJECTS = 2000000,
    CW_MAX_REPLAYS = 200000,
    CW_MAX_MOVES = 25000000,
    CW_MAX_MISTAKES = 20000, /* errors and unknown elements, each of which costs a search */
    CW_MAX_FAULTS = 200000,  /* errors, warnings and notes */
};

/* These bound the work, in cells visited: to draw one cave, to draw all caves once and again for
 * each replay, and to play all replays. */
constexpr unsigned long long CW_MAX_CAVE_DRAWING_WORK = 100'000'000;
constexpr unsigned long long CW_MAX_DRAWING_WORK = 2'000'000'000;
/* Just over a million frames of 512 by 512. */
constexpr unsigned long long CW_MAX_PLAYING_WORK = 270'000'000'000;

enum { CW_FRAME_WORK = 64 }; /* what a frame counts for besides its cells */
