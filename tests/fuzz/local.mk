# For maintainers, with clang: `make fuzz` runs each target in turn, and `make fuzz FUZZERS=cub` one.
# Target NAME is tests/fuzz/NAME_fuzz.c, and starts from the files in tests/fuzz/seeds/NAME.
FUZZERS = cub edit rooms xpm input recording stored history folder tester
FUZZ_LIBS = $(PROGRAM_LIBS)
if ARCADE
FUZZERS += allow control proxy db_server game_server snapshot
FUZZ_LIBS += $(SERVER_LIBS)
endif
FUZZ_SECONDS = 600
FUZZ_CC = clang
# Tracing every comparison would take half of the time. Those of strings are still traced.
FUZZ_CFLAGS = -g -O2 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all \
	-fno-sanitize-coverage=trace-cmp \
	-fsanitize-coverage-ignorelist=$(abs_srcdir)/tests/fuzz/untraced.txt

EXTRA_DIST += tests/fuzz/fuzz.h tests/fuzz/seeds tests/fuzz/steps.h tests/fuzz/untraced.txt \
	tests/fuzz/allow_fuzz.c \
	tests/fuzz/control_fuzz.c \
	tests/fuzz/cub_fuzz.c \
	tests/fuzz/db_server_fuzz.c \
	tests/fuzz/edit_fuzz.c \
	tests/fuzz/folder_fuzz.c \
	tests/fuzz/game_server_fuzz.c \
	tests/fuzz/history_fuzz.c \
	tests/fuzz/input_fuzz.c \
	tests/fuzz/proxy_fuzz.c \
	tests/fuzz/recording_fuzz.c \
	tests/fuzz/rooms_fuzz.c \
	tests/fuzz/snapshot_fuzz.c \
	tests/fuzz/stored_fuzz.c \
	tests/fuzz/tester_fuzz.c \
	tests/fuzz/xpm_fuzz.c

# fuzzing/ is a second build, which also holds the inputs that each target keeps, and any that fail.
PHONY_TARGETS += fuzz
fuzz:
	$(MKDIR_P) fuzzing && cd fuzzing && { test -f Makefile || \
		'$(abs_srcdir)/configure' --quiet CC='$(FUZZ_CC)' CFLAGS='$(FUZZ_CFLAGS)'; } && $(MAKE)
	cd fuzzing && $(AM_TESTS_ENVIRONMENT) for name in $(FUZZERS); do \
		$(MKDIR_P) $$name.corpus && \
		$(FUZZ_CC) -std=c11 $(FUZZ_CFLAGS) -fsanitize=fuzzer -I. -o $$name \
			-I'$(abs_srcdir)/include' -I'$(abs_srcdir)/src' -I'$(abs_srcdir)/tests' \
			'$(abs_srcdir)'/tests/fuzz/$${name}_fuzz.c $(FUZZ_LIBS) $(LIBS) && \
		CUB3D_FUZZ_DATA='$(abs_srcdir)/tests/fuzz/seeds/xpm' ./$$name \
			-max_total_time=$(FUZZ_SECONDS) -timeout=10 -artifact_prefix=$$name- \
			$$name.corpus '$(abs_srcdir)'/tests/fuzz/seeds/$$name || exit 1; \
	done
