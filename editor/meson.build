subdir('model')
subdir('canvas')
subdir('play')
