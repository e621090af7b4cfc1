cavecheck_sources = files(
  'command.c',
  'console.c',
  'fmt.c',
  'info.c',
  'inputs.c',
  'main.c',
  'picture-module.c',
  'render.c',
  'solve-report.c',
  'solve.c',
  'trace.c',
  'verify.c',
)
cavecheck_deps = [dependency('gmodule-no-export-2.0', include_type: 'system'), report_dep, solver_dep]
