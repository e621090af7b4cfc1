test(
  'sim',
  executable(
    'test-sim',
    files(
      'circuits.c',
      'clocks.c',
      'drivers.c',
      'events.c',
      'goal.c',
      'main.c',
      'props.c',
      'quirks.c',
      'random-props.c',
      'rules.c',
      'sketch.c',
      'variants.c',
    ),
    dependencies: sim_dep,
  ),
  kwargs: test_defaults,
)
