sdl_dep = dependency('sdl2', include_type: 'system')
alsa_dep = dependency('alsa', include_type: 'system')

play_resources = import('gnome').compile_resources(
  'play-resources',
  'look/play.gresource.xml',
  source_dir: 'look',
  c_name: 'cw_play',
)

play_sources = files(
  'devices/devices.c',
  'devices/gamepad.c',
  'game/cave-page.c',
  'game/game-window.c',
  'game/high-scores.c',
  'game/masthead.c',
  'game/score-table.c',
  'game/title-page.c',
  'input/command.c',
  'input/controls.c',
  'input/keyboard.c',
  'look/style.c',
  'look/widgets.c',
  'look/words.c',
  'picture/stage.c',
  'picture/status-bar.c',
  'play.c',
  'playtest/driving.c',
  'playtest/playtest.c',
  'playtest/solving.c',
  'preferences.c',
  'replays/commands.c',
  'replays/course.c',
  'replays/wins.c',
  'review/breakage-notice.c',
  'review/gif-export.c',
  'review/marks.c',
  'review/replay-list.c',
  'review/replay-row.c',
  'review/traces.c',
  'screen/bars.c',
  'screen/input-roll.c',
  'screen/message.c',
  'screen/panels.c',
  'screen/screen.c',
  'screen/scrubber.c',
  'screen/transport.c',
  'screen/variables.c',
  'sound/mixer.c',
  'sound/recipe.c',
  'sound/voice.c',
)

play_deps = [game_dep, background_dep, widgets_dep, canvas_dep, sdl_dep, alsa_dep]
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
