project(
  'cavewright',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  # gnu2x is C23, by the name that Debian's meson knows.
  default_options: ['c_std=gnu2x', 'buildtype=release', 'optimization=2', 'warning_level=2'],
)

cc = meson.get_compiler('c')
if not cc.version().version_compare(cc.get_id() == 'clang' ? '>= 22' : '>= 16')
  error('Cavewright needs GCC 16 or later. Put it first in PATH, or name it in CC.')
endif

i18n = import('i18n')
app_id = 'io.github.cavewright.Cavewright'
datadir = get_option('prefix') / get_option('datadir')

add_project_arguments(
  cc.get_supported_arguments(
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wformat=2',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-Wpointer-arith',
    '-Wredundant-decls',
    '-Wno-missing-field-initializers',
  ),
  '-DGETTEXT_PACKAGE="cavewright"',
  '-DG_LOG_DOMAIN="cavewright"',
  language: 'c',
)

config = configuration_data()
config.set_quoted('CW_VERSION', meson.project_version())
config.set_quoted('CW_APP_ID', app_id)
config.set_quoted('CW_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('CW_DATA_DIR', datadir / 'cavewright')
configure_file(output: 'config.h', configuration: config)

root_include = include_directories('.')
glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', include_type: 'system')
json_dep = dependency('json-c', include_type: 'system')
math_dep = cc.find_library('m', required: false)
gtk_dep = dependency('gtk+-3.0', required: get_option('editor'), include_type: 'system')
build_editor = gtk_dep.found()

# Each folder depends only on those before it.
subdir('bdcff')
subdir('sim')
subdir('render')
subdir('validate')
subdir('data')
if build_editor
  subdir('data/desktop')
  subdir('editor')
endif
subdir('po')

# All that the two programs need to run from the build folder.
alias_target(
  'programs',
  [cavecheck, pictures_module, translations] + (build_editor ? [cavewright, compiled_schema] : []),
)

if get_option('tests')
  subdir('tests')
  subdir('bench')
endif
