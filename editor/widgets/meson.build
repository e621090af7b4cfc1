widgets_sources = files(
  'badge.c',
  'chooser.c',
  'colour-chooser.c',
  'field.c',
  'file-dialog.c',
  'helpers.c',
  'item-image.c',
  'menus.c',
  'number-field.c',
  'search.c',
  'text-field.c',
  'tile.c',
)

widgets_deps = [background_dep, render_dep, gtk_dep]
widgets_dep = declare_dependency(
  link_with: static_library(
    'widgets',
    widgets_sources,
    dependencies: widgets_deps,
    implicit_include_directories: false,
  ),
  dependencies: widgets_deps,
)
