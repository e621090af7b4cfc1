test('layers', find_program('check'), kwargs: test_defaults)
