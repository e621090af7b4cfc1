
install_man('cavecheck.1')
install_data('cavecheck.bash', rename: 'cavecheck', install_dir: datadir / 'bash-completion/completions')
install_subdir('samples', install_dir: datadir / 'cavewright')

if build_editor
  gnome = import('gnome')
  schema = files(app_id + '.gschema.xml')
  # The editor finds this copy when it runs from the build folder.
  compiled_schema = gnome.compile_schemas(build_by_default: true, depend_files: schema)
  install_data(schema, install_dir: datadir / 'glib-2.0/schemas')
  install_subdir('icons', install_dir: datadir / 'icons/hicolor', strip_directory: true)
  gnome.post_install(glib_compile_schemas: true)
endif
