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

validate_deps = [lint_dep, dependency('threads')]
validate_dep = declare_dependency(
  link_with: static_library(
    'validate',
    'assess.c',
    'batch.c',
    'checks.c',
    'pack-result.c',
    'selection.c',
    'update.c',
    'verify.c',
    dependencies: validate_deps,
    implicit_include_directories: false,
  ),
  dependencies: validate_deps,
)

subdir('report')
subdir('pictures')
subdir('cli')

cavecheck = executable(
  'cavecheck',
  cavecheck_sources,
  c_args: pictures_args,
  dependencies: cavecheck_deps,
  implicit_include_directories: false,
  install: true,
)
