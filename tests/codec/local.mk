# Whatever looks through libvterm links SCREEN_LIBS.
SCREEN_LIBS = tests/libscreen.a $(CORE_LIBS) $(VTERM_LIBS)
tests_libscreen_a_SOURCES = tests/support/screen.c tests/support/screen.h
if HAVE_VTERM
check_LIBRARIES += tests/libscreen.a
endif

SUITES += tests/codec/pens_test
VTERM_SUITES += tests/codec/ansi_test tests/codec/encoder_test tests/codec/screen_test

FILM = tests/codec/film.c tests/codec/film.h
tests_codec_ansi_test_SOURCES = tests/codec/ansi_test.c $(FILM)
tests_codec_ansi_test_LDADD = $(LDADD) $(SCREEN_LIBS)
tests_codec_encoder_test_SOURCES = tests/codec/encoder_test.c $(FILM)
tests_codec_encoder_test_LDADD = $(LDADD) $(SCREEN_LIBS)
tests_codec_screen_test_LDADD = $(LDADD) $(SCREEN_LIBS)
