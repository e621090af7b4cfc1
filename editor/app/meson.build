app_sources = files(
  'application.c',
  'manual.c',
  'markdown.c',
  'preferences.c',
  'settings.c',
  'shortcuts.c',
)

app_deps = [window_dep, dependency('md4c', include_type: 'system')]
app_dep = declare_dependency(
  link_with: static_library(
    'app',
    app_sources,
    dependencies: app_deps,
    implicit_include_directories: false,
  ),
  dependencies: app_deps,
)
