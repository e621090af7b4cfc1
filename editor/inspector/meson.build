inspector_sources = files(
  'inspector.c',
  'object-form.c',
  'picture-row.c',
  'prop-form.c',
  'row.c',
  'subject.c',
  'text-row.c',
  'value-row.c',
)

inspector_deps = [widgets_dep]
inspector_dep = declare_dependency(
  link_with: static_library(
    'inspector',
    inspector_sources,
    dependencies: inspector_deps,
    implicit_include_directories: false,
  ),
  dependencies: inspector_deps,
)
