# `make bench` runs them all on BENCH_MAP, and `make bench BENCHES=ssh` one. They are built with the
# tests so that they cannot rot. docs/performance.md says what each measures.
BENCH_MAP = $(srcdir)/maps/1-gatehouse.cub
BENCHES = render codec play ssh kiosk

include tests/bench/codec.mk

LIVE_BENCHES = tests/bench/kiosk_bench tests/bench/play_bench tests/bench/render_bench \
	tests/bench/ssh_bench
if HAVE_VTERM
check_PROGRAMS += $(LIVE_BENCHES)
endif

BENCH_COMMON = tests/bench/common.c tests/bench/common.h tests/bench/tour.c tests/bench/tour.h
tests_bench_kiosk_bench_SOURCES = tests/bench/kiosk_bench.c $(BENCH_COMMON)
tests_bench_kiosk_bench_LDADD = $(PTY_LIBS)
tests_bench_play_bench_SOURCES = tests/bench/play_bench.c $(BENCH_COMMON)
tests_bench_play_bench_LDADD = $(PTY_LIBS)
tests_bench_render_bench_SOURCES = tests/bench/render_bench.c $(BENCH_COMMON)
tests_bench_render_bench_LDADD = $(PTY_LIBS)
tests_bench_ssh_bench_SOURCES = tests/bench/ssh_bench.c $(BENCH_COMMON) \
	tests/bench/judge.c tests/bench/judge.h
tests_bench_ssh_bench_LDADD = $(PTY_LIBS)

PHONY_TARGETS += bench
bench: all
	@$(MAKE) -s tests/bench/codec_bench $(LIVE_BENCHES)
	@for name in $(BENCHES); do \
		echo; \
		if [ $$name = codec ]; then CUB3D_SOURCE_DIR=$(srcdir) tests/bench/codec_bench '$(BENCH_MAP)'; \
		else tests/bench/$${name}_bench ./cub3d-tui '$(BENCH_MAP)'; fi || exit 1; \
	done
