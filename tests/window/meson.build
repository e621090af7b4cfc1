window_fixtures = files('fixtures.c')

foreach name, dep : {'background': background_dep, 'storage': storage_dep}
  test(name, executable('test-' + name, window_fixtures, name + '.c', dependencies: dep), kwargs: test_defaults)
endforeach

test(
  'window',
  on_screen,
  args: [
    executable(
      'test-window',
      window_fixtures,
      files('../play/hand.c', 'files.c', 'main.c', 'panels.c', 'quarks.c', 'studio.c'),
      dependencies: editor_dep,
      c_args: [
        '-DCAVECHECK="@0@"'.format(cavecheck.full_path()),
        '-DSCHEMA_DIR="@0@"'.format(meson.project_build_root() / 'data'),
      ],
    ),
  ],
  depends: [cavecheck, compiled_schema],
  kwargs: test_defaults,
)
