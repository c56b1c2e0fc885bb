# The only code that sees curses.
noinst_LIBRARIES += libterm.a
libterm_a_CPPFLAGS = $(AM_CPPFLAGS) $(NCURSES_CFLAGS)
libterm_a_SOURCES = \
	src/term/backlog.c src/term/backlog.h \
	src/term/capabilities.c include/cub3d/term/capabilities.h \
	src/term/clock.c include/cub3d/term/clock.h \
	src/term/curses_painter.c include/cub3d/term/curses_painter.h \
	src/term/display.c include/cub3d/term/display.h \
	src/term/entry.h \
	src/term/probe.c include/cub3d/term/probe.h \
	src/term/painters.c src/term/painters.h \
	src/term/pairs.c src/term/pairs.h \
	src/term/signals.c include/cub3d/term/signals.h \
	src/term/terminal.c include/cub3d/term/terminal.h \
	src/term/tty.c include/cub3d/term/tty.h

EXTRA_DIST += src/term/cub3d.ti build-aux/terminfo-header.sh

PHONY_TARGETS += terminfo
terminfo:
	cd $(srcdir) && $(SHELL) build-aux/terminfo-header.sh >src/term/entry.h
