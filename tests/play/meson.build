play_test_env = test_env
play_test_env.set('GSETTINGS_SCHEMA_DIR', meson.project_build_root() / 'data')
play_test_defaults = test_defaults + {'env': play_test_env, 'depends': compiled_schema}

# The playtest benchmark uses these too.
play_rig = [game_samples, files('desk.c', 'hand.c', 'rig.c')]

test(
  'play',
  executable(
    'test-play',
    game_samples,
    files('controls.c', 'desk.c', 'devices.c', 'high-scores.c', 'main.c', 'playtest.c'),
    files('replays.c', 'sound.c'),
    dependencies: play_dep,
  ),
  kwargs: play_test_defaults,
)

test(
  'play-screen',
  on_screen,
  args: executable('test-screen', 'screen.c', play_rig, dependencies: play_dep),
  kwargs: play_test_defaults,
)
