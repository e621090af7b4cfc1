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

validate_deps = [finding_dep]
validate_dep = declare_dependency(
  link_with: static_library(
    'validate',
    'assess.c',
    'batch.c',
    'checks.c',
    'pack-result.c',
    'selection.c',
    'verify.c',
    'work.c',
    dependencies: validate_deps,
    implicit_include_directories: false,
  ),
  dependencies: validate_deps,
)

subdir('report')
subdir('cli')

cavecheck = executable(
  'cavecheck',
  cavecheck_sources,
  dependencies: cavecheck_deps,
  implicit_include_directories: false,
  install: true,
)
