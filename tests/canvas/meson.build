test(
  'canvas',
  find_program('xvfb-run'),
  args: [
    '--auto-servernum',
    executable('test-canvas', 'canvas.c', '../model/desk.c', dependencies: canvas_dep),
  ],
  kwargs: test_defaults,
)
