# Built with the tests, so that it cannot rot; run by `make bench`.
if HAVE_VTERM
check_PROGRAMS += tests/bench/codec_bench
endif

tests_bench_codec_bench_SOURCES = \
	tests/bench/chafa.c tests/bench/chafa.h \
	tests/bench/codec_bench.c \
	tests/bench/reel.c tests/bench/reel.h \
	tests/bench/score.c tests/bench/score.h \
	tests/bench/textbook.c tests/bench/textbook.h \
	tests/bench/tour.c tests/bench/tour.h
tests_bench_codec_bench_CPPFLAGS = $(AM_CPPFLAGS) $(NCURSES_CFLAGS)
tests_bench_codec_bench_LDADD = $(SCREEN_LIBS) $(NCURSES_LIBS)
