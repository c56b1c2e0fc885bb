SUITES += \
	tests/render/blocks_test \
	tests/render/frame_test \
	tests/render/light_test \
	tests/render/palette_test \
	tests/render/scenery_test \
	tests/render/view_test
