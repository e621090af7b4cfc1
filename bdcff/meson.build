bdcff_sources = files(
  'colour.c',
  'drawing/drawing.c',
  'drawing/maze.c',
  'drawing/plotter.c',
  'drawing/shapes.c',
  'element.c',
  'error.c',
  'grid.c',
  'object-kinds.c',
  'object.c',
  'random.c',
  'replay.c',
  'spelling.c',
  'words.c',
)

bdcff_deps = [glib_dep, math_dep]
bdcff_dep = declare_dependency(
  link_with: static_library(
    'bdcff',
    bdcff_sources,
    include_directories: root_include,
    dependencies: bdcff_deps,
    implicit_include_directories: false,
    c_args: cc.get_supported_arguments('-ftree-vectorize'),
  ),
  include_directories: root_include,
  dependencies: bdcff_deps,
)
