SCRIPT_TESTS += tests/released/digests_test.sh tests/released/released_test.sh
EXTRA_DIST += tests/released/README tests/released/1.0.0 tests/released/1.1.0

# These run the real programs on copies of what a release stored.
RELEASED_HELPERS = tests/released/copy.c tests/released/copy.h \
	tests/released/menus.c tests/released/menus.h
VTERM_SUITES += tests/released/home_test
tests_released_home_test_SOURCES = tests/released/home_test.c $(RELEASED_HELPERS) $(PROGRAM_HELPERS)
tests_released_home_test_LDADD = $(LDADD) $(PTY_LIBS)
EXTRA_tests_released_home_test_DEPENDENCIES = tests/released/fixed_date.so$(EXEEXT)

if ARCADE
VTERM_SUITES += tests/released/arcade_test
endif
tests_released_arcade_test_SOURCES = tests/released/arcade_test.c $(RELEASED_HELPERS) $(ARCADE_HOST)
tests_released_arcade_test_LDADD = $(LDADD) $(PTY_LIBS) $(SQLITE_LIBS)
EXTRA_tests_released_arcade_test_DEPENDENCIES = tests/released/fixed_date.so$(EXEEXT)

# A shared library, which Automake can build without libtool only as a program.
check_PROGRAMS += tests/released/fixed_date.so
tests_released_fixed_date_so_SOURCES = tests/released/fixed_date.c
tests_released_fixed_date_so_CFLAGS = $(AM_CFLAGS) -fPIC
tests_released_fixed_date_so_LDFLAGS = -shared
tests_released_fixed_date_so_LDADD =
