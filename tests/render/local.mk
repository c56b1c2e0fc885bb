SUITES += tests/render/frame_test tests/render/palette_test tests/render/view_test
