game_samples = files('samples.c')

test(
  'game',
  executable(
    'test-game',
    game_samples,
    files('broadribb.c', 'flow.c', 'lives.c', 'main.c', 'motion.c', 'session.c', 'solutions.c', 'timeline.c'),
    dependencies: game_dep,
  ),
  kwargs: test_defaults,
)
