SCRIPT_TESTS += tests/term/entry_test.sh

VTERM_SUITES += tests/term/curses_painter_test
tests_term_curses_painter_test_SOURCES = tests/term/curses_painter_test.c $(FILM)
tests_term_curses_painter_test_LDADD = libterm.a $(LDADD) $(SCREEN_LIBS) $(NCURSES_LIBS)

SUITES += tests/term/capabilities_test
tests_term_capabilities_test_LDADD = libterm.a $(LDADD)

VTERM_SUITES += tests/term/display_test
tests_term_display_test_SOURCES = tests/term/display_test.c $(FILM)
tests_term_display_test_LDADD = libterm.a $(LDADD) $(SCREEN_LIBS) $(NCURSES_LIBS)
