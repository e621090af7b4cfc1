/* All of playing, as a window sees it: playtests on its canvas, the cave's replays, and the game.
 *
 * It adds the action group "play" to the window, and its shortcuts to the application:
 *
 *   play.test         Ctrl+T        play the shown cave, or start it again
 *   play.test-here    Ctrl+Shift+T  play from the cell under the pointer
 *   play.stop                       back to editing; Escape does it too
 *   play.watch                      watch the shown level's solution
 *   play.fit                        set time and diamonds from the last win
 *   play.game         F5            play the whole pack, in a window of its own
 *   play.show-trail, play.show-forecast, play.follow, play.show-variables, play.mute   (switches)
 *
 * Properties:
 *   "playing" (boolean, read-only)   a playtest has the canvas and the plain keys
 */
#pragma once

#include "editor/background/checker.h"
#include "editor/canvas/canvas.h"
#include "editor/play/game/game-window.h"
#include "editor/play/playtest/playtest.h"

#define CW_TYPE_PLAY (cw_play_get_type())
G_DECLARE_FINAL_TYPE(CwPlay, cw_play, CW, PLAY, GObject)

/* The window must have its application. Drop the result in the window's dispose. */
CwPlay *cw_play_new(GtkApplicationWindow *window, CwCanvas *canvas, CwChecker *checker,
                    GSettings *settings);

/* Adds to the GtkOverlay round the canvas the bars of a playtest and the notice of a broken replay.
 * They show and hide themselves. */
void cw_play_add_overlays(CwPlay *play, GtkOverlay *overlay);

/* The file that the pack is in, or NULL. A pack with no name has its title and high scores from it.
 */
void cw_play_set_path(CwPlay *play, const char *path);

/* The list of the shown cave's replays, for a sidebar. */
GtkWidget *cw_play_new_replay_list(CwPlay *play);

/* Plays a replay of the shown cave on the canvas. It need not be in the pack. */
void cw_play_watch(CwPlay *play, const CwReplay *replay);

/* The playtest behind the actions. */
CwPlaytest *cw_play_get_playtest(CwPlay *play);

/* The player's name, sound and keys, for a preferences window. */
GtkWidget *cw_play_preferences_new(GSettings *settings);
