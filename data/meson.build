
install_man('cavecheck.1')
install_data('cavecheck.bash', rename: 'cavecheck', install_dir: datadir / 'bash-completion/completions')
