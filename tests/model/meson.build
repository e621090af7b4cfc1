model_tests = files(
  'caves.c',
  'cells.c',
  'cover.c',
  'desk.c',
  'history.c',
  'main.c',
  'objects.c',
  'painting.c',
  'props.c',
  'random-edits.c',
)
test(
  'model',
  executable('test-model', model_tests, dependencies: [model_dep, sim_dep]),
  kwargs: test_defaults,
)
