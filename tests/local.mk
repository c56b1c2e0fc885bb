# A suite is one program built from the .c file of the same name. Folders add theirs to SUITES, or
# to VTERM_SUITES when they look through libvterm.

SUITES =
VTERM_SUITES =
SCRIPT_TESTS = tests/cycles_test.sh tests/layers_test.sh

check_LIBRARIES =
check_PROGRAMS =
TESTS =
EXTRA_DIST += $(SCRIPT_TESTS)
TEST_EXTENSIONS = .sh
SH_LOG_COMPILER = $(SHELL)
AM_TESTS_ENVIRONMENT = export CUB3D_SOURCE_DIR='$(abs_srcdir)' CUB3D_BUILD_DIR='$(abs_builddir)' \
	ALSOFT_DRIVERS=none;

LDADD = tests/libsuite.a $(CORE_LIBS) $(CHECK_LIBS)

tests_libsuite_a_SOURCES = \
	tests/support/clutter.h \
	tests/support/fixture.c tests/support/fixture.h \
	tests/support/scratch.c tests/support/scratch.h \
	tests/support/suite.c tests/support/suite.h \
	tests/support/tree.h

# Tests start in this order, and in that of the folders below. The slow ones come first, so that
# none is left to run alone at the end.
if HAVE_CHECK
if HAVE_VTERM
check_PROGRAMS += $(VTERM_SUITES)
TESTS += $(VTERM_SUITES)
endif
check_LIBRARIES += tests/libsuite.a
check_PROGRAMS += $(SUITES)
TESTS += $(SUITES)
endif
TESTS += $(SCRIPT_TESTS)

# Builds what `make check` runs.
PHONY_TARGETS += check-programs
check-programs: $(check_LIBRARIES) $(check_PROGRAMS)

include tests/campaign/local.mk
include tests/server/local.mk
include tests/audio/local.mk
include tests/base/local.mk
include tests/image/local.mk
include tests/scene/local.mk
include tests/world/local.mk
include tests/game/local.mk
include tests/render/local.mk
include tests/input/local.mk
include tests/edit/local.mk
include tests/ui/local.mk
include tests/match/local.mk
include tests/codec/local.mk
include tests/link/local.mk
include tests/term/local.mk
include tests/store/local.mk
include tests/app/local.mk
include tests/released/local.mk
include tests/bench/local.mk
include tests/fuzz/local.mk
include tests/packaging/local.mk
