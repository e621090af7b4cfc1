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
};
