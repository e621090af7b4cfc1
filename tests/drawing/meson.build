test(
  'drawing',
  executable(
    'test-drawing',
    files('drawing.c', 'main.c', 'mazes.c', 'objects.c', 'replays.c', 'sketch.c', 'values.c'),
    dependencies: bdcff_dep,
  ),
  kwargs: test_defaults,
)
