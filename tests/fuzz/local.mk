# For maintainers, with clang: `make fuzz` runs each target in turn, and `make fuzz FUZZERS=cub` one.
# Target NAME is tests/fuzz/NAME_fuzz.c, and starts from the files in tests/fuzz/seeds/NAME.
FUZZERS = cub xpm input
FUZZ_SECONDS = 600
FUZZ_CC = clang
FUZZ_CFLAGS = -std=c11 -g -O2 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
	-fsanitize-coverage-ignorelist=$(srcdir)/tests/fuzz/untraced.txt

EXTRA_DIST += tests/fuzz/fuzz.h tests/fuzz/seeds tests/fuzz/untraced.txt \
	tests/fuzz/cub_fuzz.c \
	tests/fuzz/input_fuzz.c \
	tests/fuzz/xpm_fuzz.c

# The programs, the inputs that they keep and any that fail go in fuzzing/.
PHONY_TARGETS += fuzz
fuzz: config.h
	core=; for file in $(libcub3d_a_SOURCES); do \
		case $$file in *.c) core="$$core $(srcdir)/$$file";; esac; \
	done; \
	for name in $(FUZZERS); do \
		$(MKDIR_P) fuzzing/$$name.corpus && \
		$(FUZZ_CC) $(FUZZ_CFLAGS) -I. $(AM_CPPFLAGS) -o fuzzing/$$name \
			$(srcdir)/tests/fuzz/$${name}_fuzz.c $$core $(PNG_LIBS) $(LIBS) && \
		CUB3D_FUZZ_DATA='$(abs_srcdir)/tests/fuzz/seeds/xpm' fuzzing/$$name \
			-max_total_time=$(FUZZ_SECONDS) -timeout=10 -artifact_prefix=fuzzing/$$name- \
			fuzzing/$$name.corpus $(srcdir)/tests/fuzz/seeds/$$name || exit 1; \
	done
