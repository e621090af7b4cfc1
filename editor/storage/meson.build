storage_deps = [model_dep, background_dep, validate_dep]
storage_dep = declare_dependency(
  link_with: static_library(
    'storage',
    files('pack-file.c', 'recovery.c'),
    dependencies: storage_deps,
    implicit_include_directories: false,
  ),
  dependencies: storage_deps,
)
