test(
  'lint',
  executable(
    'test-lint',
    files('findings.c', 'levels.c', 'main.c', 'sample.c', 'soundness.c', 'verdicts.c'),
    dependencies: lint_dep,
  ),
  kwargs: test_defaults,
)
