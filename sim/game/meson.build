game_dep = declare_dependency(
  link_with: static_library(
    'game',
    'attempt.c',
    'game.c',
    'motion.c',
    'solutions.c',
    'standing.c',
    'timeline.c',
    dependencies: sim_dep,
    implicit_include_directories: false,
  ),
  dependencies: sim_dep,
)
