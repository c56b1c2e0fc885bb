# Whatever looks through libvterm links SCREEN_LIBS.
SCREEN_LIBS = tests/libscreen.a $(CORE_LIBS) $(VTERM_LIBS)
tests_libscreen_a_SOURCES = tests/support/screen.c tests/support/screen.h
if HAVE_VTERM
check_LIBRARIES += tests/libscreen.a
endif

SUITES += tests/codec/pens_test
VTERM_SUITES += \
	tests/codec/ansi_test \
	tests/codec/belief_test \
	tests/codec/dialect_test \
	tests/codec/exact_test \
	tests/codec/fast_test \
	tests/codec/motion_test \
	tests/codec/rest_test \
	tests/codec/row_encoder_test \
	tests/codec/screen_test

FILM = tests/codec/film.c tests/codec/film.h
RIG = $(FILM) tests/codec/rig.c tests/codec/rig.h
tests_codec_ansi_test_SOURCES = tests/codec/ansi_test.c $(FILM)
tests_codec_ansi_test_LDADD = $(LDADD) $(SCREEN_LIBS)
tests_codec_belief_test_SOURCES = tests/codec/belief_test.c $(RIG)
tests_codec_belief_test_LDADD = $(LDADD) $(SCREEN_LIBS)
tests_codec_dialect_test_SOURCES = tests/codec/dialect_test.c $(RIG)
tests_codec_dialect_test_LDADD = $(LDADD) $(SCREEN_LIBS)
tests_codec_exact_test_SOURCES = tests/codec/exact_test.c $(RIG)
tests_codec_exact_test_LDADD = $(LDADD) $(SCREEN_LIBS)
tests_codec_fast_test_SOURCES = tests/codec/fast_test.c $(RIG)
tests_codec_fast_test_LDADD = $(LDADD) $(SCREEN_LIBS)
tests_codec_motion_test_SOURCES = tests/codec/motion_test.c $(RIG)
tests_codec_motion_test_LDADD = $(LDADD) $(SCREEN_LIBS)
tests_codec_rest_test_SOURCES = tests/codec/rest_test.c $(RIG)
tests_codec_rest_test_LDADD = $(LDADD) $(SCREEN_LIBS)
tests_codec_row_encoder_test_SOURCES = tests/codec/row_encoder_test.c $(FILM)
tests_codec_row_encoder_test_LDADD = $(LDADD) $(SCREEN_LIBS)
tests_codec_screen_test_LDADD = $(LDADD) $(SCREEN_LIBS)
