sim_sources = files(
  'compare.c',
  'describe.c',
  'engine/clocks.c',
  'engine/edges.c',
  'engine/frame.c',
  'engine/pace.c',
  'engine/scan.c',
  'engine/setup.c',
  'engine/sleep.c',
  'engine/sound.c',
  'engine/start.c',
  'engine/sweep.c',
  'engine/write.c',
  'playback.c',
  'rules/amoeba.c',
  'rules/birth.c',
  'rules/bladders.c',
  'rules/blasts.c',
  'rules/chains.c',
  'rules/falling.c',
  'rules/flies.c',
  'rules/hammer.c',
  'rules/hunters.c',
  'rules/machines.c',
  'rules/missiles.c',
  'rules/player.c',
  'rules/pushing.c',
  'rules/spreading.c',
  'rules/switches.c',
  'rules/table.c',
  'rules/taking.c',
  'state.c',
)

sim_dep = declare_dependency(
  link_with: static_library(
    'sim',
    sim_sources,
    dependencies: bdcff_dep,
    implicit_include_directories: false,
    gnu_symbol_visibility: 'hidden',
    # Scores and clocks wrap round at 32 bits, as GDash's do.
    c_args: cc.get_supported_arguments('-fwrapv', '-ftree-vectorize'),
  ),
  dependencies: bdcff_dep,
)

subdir('game')
