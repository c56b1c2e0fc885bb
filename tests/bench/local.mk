# `make bench` runs them all, on BENCH_MAP. Each can also be run alone, as bench-play and so on.
BENCH_MAP = $(srcdir)/maps/1-gatehouse.cub

BENCH_COMMON = tests/bench/common.c tests/bench/common.h tests/bench/tour.c tests/bench/tour.h

EXTRA_PROGRAMS += tests/bench/ssh_bench
tests_bench_ssh_bench_SOURCES = tests/bench/ssh_bench.c tests/bench/judge.c tests/bench/judge.h \
	$(BENCH_COMMON)
tests_bench_ssh_bench_LDADD = $(PTY_LIBS)
