test_env = environment(
  {
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'GSETTINGS_BACKEND': 'memory',
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
    'LSAN_OPTIONS': 'suppressions=' + meson.current_source_dir() / 'leaks.supp',
    'NO_AT_BRIDGE': '1',
  },
)
test_defaults = {'env': test_env, 'protocol': 'tap', 'timeout': 600}
on_screen = find_program('on-screen.sh')

subdir('layers')
subdir('bdcff')
subdir('drawing')
subdir('sim')
subdir('fuzz')
subdir('game')
subdir('render')
subdir('lint')
subdir('solver')
subdir('validate')
subdir('samples')
if build_editor
  subdir('model')
  subdir('canvas')
  subdir('play')
  subdir('window')
endif
subdir('project')
