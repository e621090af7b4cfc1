lint_dep = declare_dependency(
  link_with: static_library(
    'lint',
    files(
      'attributes.c',
      'census.c',
      'goals.c',
      'inspection.c',
      'levels.c',
      'lint.c',
      'opening.c',
      'pairs.c',
      'potential.c',
      'props.c',
      'reach.c',
      'survey.c',
    ),
    dependencies: finding_dep,
    c_args: cc.get_supported_arguments('-ftree-vectorize'),
    implicit_include_directories: false,
  ),
  dependencies: finding_dep,
)
