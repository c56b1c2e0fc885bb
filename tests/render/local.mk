SUITES += \
	tests/render/blocks_test \
	tests/render/close_up_test \
	tests/render/frame_test \
	tests/render/heights_test \
	tests/render/light_test \
	tests/render/minimap_test \
	tests/render/palette_test \
	tests/render/scenery_test \
	tests/render/view_test

tests_render_frame_test_SOURCES = tests/render/frame_test.c \
	tests/render/composed.c tests/render/composed.h
tests_render_minimap_test_SOURCES = tests/render/minimap_test.c \
	tests/render/composed.c tests/render/composed.h
tests_render_heights_test_SOURCES = tests/render/heights_test.c \
	tests/render/reference_tracer.c tests/render/reference_tracer.h
