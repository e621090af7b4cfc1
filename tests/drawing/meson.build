test(
  'drawing',
  executable(
    'test-drawing',
    files('drawing.c', 'main.c', 'mazes.c', 'sketch.c'),
    dependencies: bdcff_dep,
  ),
  kwargs: test_defaults,
)
