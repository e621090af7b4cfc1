canvas_sources = files(
  'canvas.c',
  'keyboard.c',
  'marks.c',
  'picture.c',
  'pointer.c',
  'sign-editor.c',
  'viewport.c',
)

canvas_deps = [model_dep, render_dep, gtk_dep]
canvas_dep = declare_dependency(
  link_with: static_library(
    'canvas',
    canvas_sources,
    dependencies: canvas_deps,
    implicit_include_directories: false,
  ),
  dependencies: canvas_deps,
)
