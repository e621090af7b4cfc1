subdir('model')
subdir('play')
