fuzz_sources = [files('entry.c', 'targets.c'), invariant_sources]

test(
  'fuzz-inputs',
  executable('test-fuzz-inputs', 'replay-inputs.c', fuzz_sources, dependencies: sim_dep),
  kwargs: test_defaults,
)

# tests/fuzz/run builds these, with clang.
if cc.has_argument('-fsanitize=fuzzer-no-link')
  foreach target : ['reader', 'drawing', 'engine', 'all']
    executable(
      'fuzz-' + target,
      fuzz_sources,
      c_args: '-DFUZZ_TARGET=fuzz_' + target,
      link_args: '-fsanitize=fuzzer',
      dependencies: sim_dep,
      build_by_default: false,
    )
  endforeach
endif
