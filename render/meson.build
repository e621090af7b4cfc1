render_deps = [
  sim_dep,
  gio_dep,
  dependency('cairo', include_type: 'system'),
  dependency('pangocairo', include_type: 'system'),
  cc.find_library('gif', has_headers: 'gif_lib.h'),
]
render_dep = declare_dependency(dependencies: render_deps)
