# `./dev bench NAME` builds and runs bench-NAME.
stopwatch_dep = declare_dependency(
  sources: files('stopwatch.c'),
  dependencies: glib_dep,
  compile_args: [
    '-DCAVECHECK="@0@"'.format(cavecheck.full_path()),
    '-DSAMPLES="@0@"'.format(meson.project_source_root() / 'data' / 'samples'),
  ],
)

executable('bench-engine', 'engine.c', dependencies: [stopwatch_dep, sim_dep])
executable('bench-extremes', 'extremes.c', dependencies: [stopwatch_dep, sim_dep])
executable('bench-render', 'render.c', dependencies: [stopwatch_dep, render_dep])

if build_editor
  executable('bench-canvas', 'canvas.c', dependencies: canvas_dep)
  executable('bench-window', 'window.c', dependencies: [stopwatch_dep, editor_dep])
endif
executable('bench-files', 'files.c', dependencies: [stopwatch_dep, bdcff_dep])
executable('bench-solver', 'solver.c', dependencies: solver_dep)

if build_editor
  executable(
    'bench-playtest',
    'playtest.c',
    play_rig,
    c_args: '-DSCHEMA_DIR="@0@"'.format(meson.project_build_root() / 'data'),
    dependencies: play_dep,
    link_depends: compiled_schema,
  )
endif
