# In the order of docs/architecture.md: each folder uses only those before it.
subdir('model')
subdir('background')
subdir('storage')
subdir('widgets')
subdir('canvas')
subdir('inspector')
subdir('panels')
subdir('play')
subdir('window')
subdir('app')

editor_resources = custom_target(
  'editor-resources',
  output: 'resources.c',
  depfile: 'resources.d',
  command: [files('resources/bundle.sh'), find_program('glib-compile-resources'), '@OUTPUT@', '@DEPFILE@'],
)

editor_dep = declare_dependency(
  # Whole, because nothing names the resources, which register themselves.
  link_whole: static_library('editor-resources', editor_resources, dependencies: gio_dep),
  dependencies: app_dep,
)

cavewright = executable('cavewright', 'main.c', dependencies: editor_dep, link_depends: compiled_schema, install: true)
