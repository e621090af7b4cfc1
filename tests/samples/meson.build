# The sample packs meet the strictest demands that cavecheck can make.
sample_checks = {
  'proven': ['verify', '--strict', '--require', 'level'],
  'tidy': ['fmt', '--check'],
}
foreach name, arguments : sample_checks
  test(
    'samples-' + name,
    cavecheck,
    args: [arguments, meson.project_source_root() / 'data' / 'samples'],
    env: test_env,
  )
endforeach
