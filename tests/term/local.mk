SCRIPT_TESTS += tests/term/entry_test.sh

VTERM_SUITES += tests/term/curses_painter_test
tests_term_curses_painter_test_LDADD = $(LDADD) libterm.a $(SCREEN_LIBS) $(NCURSES_LIBS)
