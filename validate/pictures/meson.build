pictures_dir = get_option('libdir') / 'cavewright'
pictures_module = shared_module(
  'cavecheck-pictures',
  'html-cave.c',
  'html-chart.c',
  'html.c',
  'pictures.c',
  import('gnome').compile_resources('report-resources', 'report.gresource.xml'),
  name_prefix: '',
  dependencies: [report_dep, render_dep],
  implicit_include_directories: false,
  gnu_symbol_visibility: 'hidden',
  install: true,
  install_dir: pictures_dir,
)

# Where the program looks for the module, from its own folder: as built, and as installed. The way
# up from bindir to the prefix keeps an installation working wherever it is moved.
pictures_file = 'cavecheck-pictures.so'
way_to_prefix = '.'
foreach folder : get_option('bindir').split('/')
  way_to_prefix = way_to_prefix / '..'
endforeach
pictures_args = [
  '-DCW_BIN_DIR="@0@"'.format(get_option('prefix') / get_option('bindir')),
  '-DCW_PICTURES_BUILT="@0@"'.format('pictures' / pictures_file),
  '-DCW_PICTURES_INSTALLED="@0@"'.format(way_to_prefix / pictures_dir / pictures_file),
]
