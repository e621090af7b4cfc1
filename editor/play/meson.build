sdl_dep = dependency('sdl2', include_type: 'system')

play_resources = import('gnome').compile_resources(
  'play-resources',
  'play.gresource.xml',
  c_name: 'cw_play',
)

play_sources = files(
  'course.c',
  'devices.c',
  'game/cave-page.c',
  'game/game-window.c',
  'game/high-scores.c',
  'game/masthead.c',
  'game/score-table.c',
  'game/title-page.c',
  'input/command.c',
  'input/controls.c',
  'input/gamepad.c',
  'input/keyboard.c',
  'panels/breakage-notice.c',
  'panels/gif-export.c',
  'panels/input-roll.c',
  'panels/message.c',
  'panels/panels.c',
  'panels/replay-list.c',
  'panels/replay-row.c',
  'panels/scrubber.c',
  'panels/transport.c',
  'panels/variables.c',
  'picture/marks.c',
  'picture/stage.c',
  'picture/status-bar.c',
  'play.c',
  'playtest-screen.c',
  'playtest/driving.c',
  'playtest/playtest.c',
  'playtest/solving.c',
  'preferences.c',
  'replays.c',
  'sound/mixer.c',
  'sound/recipe.c',
  'sound/voice.c',
  'style.c',
  'traces.c',
)

play_deps = [background_dep, game_dep, render_dep, canvas_dep, gtk_dep, sdl_dep]
play_dep = declare_dependency(
  link_with: static_library(
    'play',
    play_sources,
    play_resources,
    dependencies: play_deps,
    implicit_include_directories: false,
  ),
  dependencies: play_deps,
)
