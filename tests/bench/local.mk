# `make bench` runs them all on BENCH_MAP, and `make bench BENCHES=ssh` one. They are built with the
# tests so that they cannot rot. docs/performance.md says what each measures.
BENCH_MAP = $(srcdir)/maps/1-gatehouse.cub
BENCHES = steering bots creatures render levels codec play ssh kiosk

BENCH_BINARIES = tests/bench/codec_bench tests/bench/kiosk_bench tests/bench/play_bench \
	tests/bench/levels_bench tests/bench/render_bench tests/bench/ssh_bench \
	tests/bench/steering_bench tests/bench/bots_bench tests/bench/creatures_bench
BENCHES += painter
BENCH_BINARIES += tests/bench/painter_bench
BENCH_BINARIES += tests/bench/multiplexer_bench
if ARCADE
BENCHES += arcade
BENCH_BINARIES += tests/bench/arcade_bench tests/bench/soak_bench
endif
if HAVE_VTERM
check_PROGRAMS += $(BENCH_BINARIES)
endif

BENCH_COMMON = tests/bench/common.c tests/bench/common.h tests/bench/tour.c tests/bench/tour.h
REFERENCE = tests/bench/reference.c tests/bench/reference.h
tests_bench_bots_bench_SOURCES = tests/bench/bots_bench.c $(COMBAT_BOT)
tests_bench_bots_bench_LDADD = $(PROGRAM_LIBS)
ARCADE_BENCH = tests/bench/ssh_client.c tests/bench/ssh_client.h tests/bench/arcade_server.c tests/bench/arcade_server.h
tests_bench_arcade_bench_SOURCES = tests/bench/arcade_bench.c $(BENCH_COMMON) $(ARCADE_BENCH)
tests_bench_arcade_bench_LDADD = $(PTY_LIBS)
tests_bench_codec_bench_SOURCES = tests/bench/codec_bench.c $(BENCH_COMMON) $(REFERENCE) \
	tests/bench/chafa.c tests/bench/chafa.h \
	tests/bench/block_comparison.c tests/bench/block_comparison.h \
	tests/bench/clip.c tests/bench/clip.h \
	tests/bench/score.c tests/bench/score.h \
	tests/bench/baseline.c tests/bench/baseline.h
tests_bench_codec_bench_CPPFLAGS = $(AM_CPPFLAGS) $(NCURSES_CFLAGS)
tests_bench_codec_bench_LDADD = $(PTY_LIBS)
tests_bench_creatures_bench_SOURCES = tests/bench/creatures_bench.c $(BENCH_COMMON)
tests_bench_creatures_bench_LDADD = $(PTY_LIBS)
tests_bench_kiosk_bench_SOURCES = tests/bench/kiosk_bench.c $(BENCH_COMMON)
tests_bench_kiosk_bench_LDADD = $(PTY_LIBS)
tests_bench_levels_bench_SOURCES = tests/bench/levels_bench.c $(BENCH_COMMON) $(REFERENCE)
tests_bench_levels_bench_LDADD = $(PTY_LIBS)
tests_bench_multiplexer_bench_SOURCES = tests/bench/multiplexer_bench.c $(BENCH_COMMON)
tests_bench_multiplexer_bench_LDADD = $(PTY_LIBS)
tests_bench_play_bench_SOURCES = tests/bench/play_bench.c $(BENCH_COMMON)
tests_bench_play_bench_LDADD = $(PTY_LIBS)
tests_bench_painter_bench_SOURCES = tests/bench/painter_bench.c $(BENCH_COMMON)
tests_bench_painter_bench_LDADD = $(PTY_LIBS)
tests_bench_render_bench_SOURCES = tests/bench/render_bench.c $(BENCH_COMMON)
tests_bench_render_bench_LDADD = $(PTY_LIBS)
tests_bench_soak_bench_SOURCES = tests/bench/soak_bench.c $(BENCH_COMMON) $(ARCADE_BENCH)
tests_bench_soak_bench_LDADD = $(PTY_LIBS)
tests_bench_ssh_bench_SOURCES = tests/bench/ssh_bench.c $(BENCH_COMMON) \
	tests/bench/fight.c tests/bench/fight.h \
	tests/bench/playback.c tests/bench/playback.h
tests_bench_ssh_bench_LDADD = $(PTY_LIBS)
tests_bench_steering_bench_SOURCES = tests/bench/steering_bench.c $(STEERING_BOT)
tests_bench_steering_bench_LDADD = $(PROGRAM_LIBS)

PHONY_TARGETS += bench
bench: all
	@$(MAKE) -s $(BENCH_BINARIES)
	@for name in $(BENCHES); do \
		echo; \
		tests/bench/$${name}_bench ./cub3d-tui '$(BENCH_MAP)' || exit 1; \
	done
