write_reference = executable(
  'write-reference',
  'write-reference.c',
  dependencies: bdcff_dep,
  implicit_include_directories: false,
)

scripts = ['translations', 'locales', 'install', 'docs']
products = [cavecheck, pictures_module, write_reference, translations]
if build_editor
  scripts += 'desktop'
  products += [cavewright, desktop_file, metainfo_file, mime_file]
endif

foreach script : scripts
  test(
    script,
    find_program(script + '.sh'),
    args: [meson.project_source_root(), meson.project_build_root(), build_editor.to_string()],
    depends: products,
    kwargs: test_defaults,
  )
endforeach
