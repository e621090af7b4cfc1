background_deps = [model_dep, game_dep, validate_dep, solver_dep]
background_dep = declare_dependency(
  link_with: static_library(
    'background',
    files('attempt.c', 'checker.c', 'chore.c', 'prover.c'),
    dependencies: background_deps,
    implicit_include_directories: false,
  ),
  dependencies: background_deps,
)
