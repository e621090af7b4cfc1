cavecheck_sources = files(
  'command.c',
  'console.c',
  'info.c',
  'inputs.c',
  'main.c',
  'trace.c',
  'verify.c',
)
cavecheck_deps = [report_dep]
