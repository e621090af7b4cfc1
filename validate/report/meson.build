report_deps = [validate_dep, json_dep]
report_dep = declare_dependency(
  link_with: static_library(
    'report',
    'json-build.c',
    'report-github.c',
    'report-json.c',
    'report-junit.c',
    'report-sarif.c',
    'report-text.c',
    'report.c',
    'table.c',
    'text.c',
    'timings.c',
    dependencies: report_deps,
    implicit_include_directories: false,
  ),
  dependencies: report_deps,
)
