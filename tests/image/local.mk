SUITES += tests/image/png_test tests/image/texture_test tests/image/xpm_test

DECODED = tests/image/decoded.c tests/image/decoded.h
tests_image_png_test_SOURCES = tests/image/png_test.c $(DECODED)
tests_image_texture_test_SOURCES = tests/image/texture_test.c $(DECODED)
tests_image_xpm_test_SOURCES = tests/image/xpm_test.c $(DECODED)
