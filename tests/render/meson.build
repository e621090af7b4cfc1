test(
  'render',
  executable(
    'test-render',
    files('elements.c', 'export.c', 'main.c', 'painting.c', 'props.c'),
    dependencies: render_dep,
  ),
  kwargs: test_defaults,
)
