test(
  'canvas',
  on_screen,
  args: executable('test-canvas', 'canvas.c', '../model/desk.c', dependencies: canvas_dep),
  kwargs: test_defaults,
)
