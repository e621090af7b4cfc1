/* Small caves for the tests of playing. */
#pragma once

#include "bdcff/pack.h"

/* Two steps right take a diamond, which opens the exit, and two more reach it. */
#define CORRIDOR "WWWWWWW\nWP.d.XW\nWWWWWWW\n"

/* A step down brings the boulder down on the player. */
#define TRAP "WWWWW\nWrWXW\nWP.dW\nW.WWW\nWWWWW\n"

/* A cave with that map: one diamond needed, 20 seconds, frames of 100 ms, unless the attribute
 * lines say otherwise. The line ends are part of the texts. */
#define CAVE(attributes, map)                                                                  \
    "[cave]\nDiamondsRequired=1\nDiamondValue=10 0\nCaveTime=20\nTimeValue=1\nFrameTime=100\n" \
    "CaveScheduling=ms\nHatchingDelay=2\nRandSeed=0\nCaveDelay=0\n" attributes "[map]\n" map   \
    "[/map]\n[/cave]\n"

/* A pack of [game] attributes and caves, which must have no fault. */
CwPack *sample_pack(const char *contents);

/* Boulders, diamonds, creatures and amoeba, strewn over a cave of that size. */
CwPack *sample_busy_pack(int width, int height, const char *attributes);

CwReplay *sample_replay(int level, const char *moves);
