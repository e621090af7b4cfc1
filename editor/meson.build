# What has no widgets comes first, and is tested without a screen.
subdir('model')
subdir('background')
subdir('storage')
subdir('canvas')
subdir('play')

editor_resources = custom_target(
  'editor-resources',
  output: 'resources.c',
  depfile: 'resources.d',
  command: [files('resources/bundle.sh'), find_program('glib-compile-resources'), '@OUTPUT@', '@DEPFILE@'],
)

editor_sources = files(
  'app/application.c',
  'app/manual.c',
  'app/markdown.c',
  'app/recent.c',
  'app/samples.c',
  'app/settings.c',
  'app/shortcuts.c',
  'inspector/inspector.c',
  'inspector/object-form.c',
  'inspector/picture-row.c',
  'inspector/prop-form.c',
  'inspector/row.c',
  'inspector/subject.c',
  'inspector/text-row.c',
  'inspector/value-row.c',
  'panels/cave-card.c',
  'panels/cave-strip.c',
  'panels/census.c',
  'panels/line-editor.c',
  'panels/object-list.c',
  'panels/palette.c',
  'panels/problems.c',
  'panels/proof.c',
  'panels/thumbnails.c',
  'widgets/badge.c',
  'widgets/chooser.c',
  'widgets/colour-chooser.c',
  'widgets/item-image.c',
  'widgets/field.c',
  'widgets/file-dialog.c',
  'widgets/helpers.c',
  'widgets/number-field.c',
  'widgets/text-field.c',
  'widgets/tile.c',
  'window/actions.c',
  'window/editing.c',
  'window/exporting.c',
  'window/notices.c',
  'window/opening.c',
  'window/saving.c',
  'window/status-line.c',
  'window/tool-bar.c',
  'window/welcome.c',
  'window/window.c',
)

editor_deps = [play_dep, background_dep, storage_dep, dependency('md4c', include_type: 'system')]
editor_dep = declare_dependency(
  # Whole, because nothing names the resources, which register themselves.
  link_whole: static_library(
    'editor',
    editor_sources,
    editor_resources,
    dependencies: editor_deps,
    implicit_include_directories: false,
  ),
  dependencies: editor_deps,
)

cavewright = executable('cavewright', 'main.c', dependencies: editor_dep, link_depends: compiled_schema, install: true)
