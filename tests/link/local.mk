# Whatever looks through libvterm links SCREEN_LIBS.
SCREEN_LIBS = tests/libscreen.a $(CORE_LIBS) $(VTERM_LIBS)
tests_libscreen_a_SOURCES = tests/support/screen.c tests/support/screen.h
if HAVE_VTERM
check_LIBRARIES += tests/libscreen.a
endif

SUITES += tests/link/pacer_test tests/link/pens_test
VTERM_SUITES += tests/link/ansi_test tests/link/encoder_test tests/link/screen_test

FILM = tests/link/film.c tests/link/film.h
tests_link_ansi_test_SOURCES = tests/link/ansi_test.c $(FILM)
tests_link_ansi_test_LDADD = $(LDADD) $(SCREEN_LIBS)
tests_link_encoder_test_SOURCES = tests/link/encoder_test.c $(FILM)
tests_link_encoder_test_LDADD = $(LDADD) $(SCREEN_LIBS)
tests_link_screen_test_LDADD = $(LDADD) $(SCREEN_LIBS)
