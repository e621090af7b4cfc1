panels_sources = files(
  'cave-card.c',
  'cave-strip.c',
  'census.c',
  'line-editor.c',
  'object-list.c',
  'palette.c',
  'problems.c',
  'proof.c',
  'thumbnails.c',
)

panels_deps = [widgets_dep, canvas_dep]
panels_dep = declare_dependency(
  link_with: static_library(
    'panels',
    panels_sources,
    dependencies: panels_deps,
    implicit_include_directories: false,
  ),
  dependencies: panels_deps,
)
