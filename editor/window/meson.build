window_sources = files(
  'actions.c',
  'editing.c',
  'exporting.c',
  'geometry.c',
  'level-switch.c',
  'notices.c',
  'objects-page.c',
  'opening.c',
  'recent.c',
  'samples.c',
  'saving.c',
  'status-line.c',
  'tool-bar.c',
  'welcome.c',
  'window.c',
)

window_deps = [storage_dep, inspector_dep, panels_dep, play_dep]
window_dep = declare_dependency(
  link_with: static_library(
    'window',
    window_sources,
    dependencies: window_deps,
    implicit_include_directories: false,
  ),
  dependencies: window_deps,
)
