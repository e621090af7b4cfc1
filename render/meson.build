render_sources = files(
  'art/badges.c',
  'art/blasts.c',
  'art/brush.c',
  'art/creatures.c',
  'art/ground.c',
  'art/items.c',
  'art/liquids.c',
  'art/machines.c',
  'art/player.c',
  'art/rocks.c',
  'art/walls.c',
  'casting.c',
  'export/film.c',
  'export/gif-writer.c',
  'export/sheet.c',
  'export/still.c',
  'ink.c',
  'pictures.c',
  'scheme.c',
  'snapshot.c',
  'text.c',
  'tiles.c',
  'trail.c',
  'vector.c',
)

render_deps = [
  sim_dep,
  gio_dep,
  dependency('cairo', include_type: 'system'),
  dependency('pangocairo', include_type: 'system'),
  dependency('pixman-1', include_type: 'system'),
  cc.find_library('gif', has_headers: 'gif_lib.h'),
]
render_dep = declare_dependency(
  link_with: static_library(
    'render',
    render_sources,
    dependencies: render_deps,
    implicit_include_directories: false,
  ),
  dependencies: render_deps,
)
