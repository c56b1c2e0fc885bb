# Whatever runs the program on a pseudo-terminal links PTY_LIBS.
PTY_LIBS = tests/libpty.a libapp.a libterm.a $(SCREEN_LIBS) $(NCURSES_LIBS)
tests_libpty_a_SOURCES = tests/support/must.h \
	tests/support/pty.c tests/support/pty.h \
	tests/support/relay.c tests/support/relay.h \
	tests/support/sshd.c tests/support/sshd.h
if HAVE_VTERM
check_LIBRARIES += tests/libpty.a
endif
