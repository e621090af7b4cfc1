window_fixtures = files('fixtures.c')

test(
  'background',
  executable(
    'test-background',
    window_fixtures,
    files('background.c', 'storage.c'),
    dependencies: [background_dep, storage_dep],
  ),
  kwargs: test_defaults,
)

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
