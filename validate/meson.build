finding_dep = declare_dependency(
  link_with: static_library(
    'finding',
    'finding.c',
    dependencies: sim_dep,
    implicit_include_directories: false,
  ),
  dependencies: sim_dep,
)

subdir('lint')
subdir('solver')

validate_dep = declare_dependency(dependencies: finding_dep)
