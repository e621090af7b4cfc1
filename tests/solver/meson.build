test(
  'solver',
  executable(
    'test-solver',
    files('boards.c', 'caves.c', 'main.c', 'promises.c', 'proofs.c', 'runs.c', 'sample.c'),
    dependencies: solver_dep,
  ),
  kwargs: test_defaults,
)
