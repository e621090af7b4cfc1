subdir('lint')
subdir('solver')
