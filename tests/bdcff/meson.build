invariant_sources = files('invariants.c', 'random-edits.c')

test(
  'bdcff',
  executable(
    'test-bdcff',
    files(
      'editing.c',
      'faults.c',
      'generators.c',
      'main.c',
      'moves.c',
      'objects.c',
      'pack-limits.c',
      'properties.c',
      'props.c',
      'reading.c',
      'saving.c',
      'tables.c',
      'tidy.c',
      'values.c',
    ),
    invariant_sources,
    dependencies: sim_dep,
  ),
  kwargs: test_defaults,
)
