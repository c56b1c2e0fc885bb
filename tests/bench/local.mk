# `make bench` runs them all on BENCH_MAP, and `make bench BENCHES=ssh` one. They are built with the
# tests so that they cannot rot. docs/performance.md says what each measures.
BENCH_MAP = $(srcdir)/maps/1-gatehouse.cub
BENCHES = steering bots creatures render levels codec play ssh kiosk

BENCH_BINARIES = tests/bench/codec_bench tests/bench/kiosk_bench tests/bench/play_bench \
	tests/bench/levels_bench tests/bench/render_bench tests/bench/ssh_bench \
	tests/bench/steering_bench tests/bench/bots_bench tests/bench/creatures_bench
BENCHES += heights
BENCH_BINARIES += tests/bench/heights_bench tests/bench/draw_poses
BENCHES += weapons
BENCH_BINARIES += tests/bench/weapons_bench
BENCHES += floors
BENCH_BINARIES += tests/bench/floors_bench
BENCHES += descent resume
BENCH_BINARIES += tests/bench/descent_bench tests/bench/resume_bench
BENCHES += editor
BENCH_BINARIES += tests/bench/editor_bench
BENCH_BINARIES += tests/bench/film_frames
BENCHES += painter
BENCH_BINARIES += tests/bench/painter_bench
BENCH_BINARIES += tests/bench/multiplexer_bench
if ARCADE
BENCHES += arcade verify
BENCH_BINARIES += tests/bench/verify_bench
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
tests_bench_arcade_bench_SOURCES = tests/bench/arcade_bench.c $(BENCH_COMMON) $(ARCADE_BENCH) \
	tests/bench/crowd.c tests/bench/crowd.h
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
tests_bench_descent_bench_SOURCES = tests/bench/descent_bench.c \
	tests/bench/descent_report.c tests/bench/descent_report.h $(DESCENT_BOT)
tests_bench_descent_bench_LDADD = $(PROGRAM_LIBS)
tests_bench_draw_poses_LDADD = $(CORE_LIBS)
tests_bench_floors_bench_SOURCES = tests/bench/floors_bench.c $(FLOOR_AUDIT)
tests_bench_floors_bench_LDADD = $(PROGRAM_LIBS)
tests_bench_editor_bench_SOURCES = tests/bench/editor_bench.c $(BENCH_COMMON)
tests_bench_editor_bench_LDADD = $(PTY_LIBS)
tests_bench_film_frames_SOURCES = tests/bench/film_frames.c $(DESCENT_BOT)
tests_bench_film_frames_LDADD = $(PROGRAM_LIBS)
tests_bench_heights_bench_SOURCES = tests/bench/heights_bench.c $(BENCH_COMMON)
tests_bench_heights_bench_LDADD = $(PTY_LIBS)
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
tests_bench_resume_bench_SOURCES = tests/bench/resume_bench.c $(DESCENT_BOT)
tests_bench_resume_bench_LDADD = $(PROGRAM_LIBS)
tests_bench_soak_bench_SOURCES = tests/bench/soak_bench.c $(BENCH_COMMON) $(ARCADE_BENCH) \
	tests/bench/soak_runner.c tests/bench/soak_runner.h
tests_bench_soak_bench_LDADD = $(PTY_LIBS) $(SQLITE_LIBS)
tests_bench_ssh_bench_SOURCES = tests/bench/ssh_bench.c $(BENCH_COMMON) \
	tests/bench/fight.c tests/bench/fight.h $(DESCENT_BOT) \
	tests/bench/playback.c tests/bench/playback.h
tests_bench_ssh_bench_LDADD = $(PTY_LIBS) $(PROGRAM_LIBS)
tests_bench_steering_bench_SOURCES = tests/bench/steering_bench.c $(STEERING_BOT)
tests_bench_steering_bench_LDADD = $(PROGRAM_LIBS)
tests_bench_verify_bench_SOURCES = tests/bench/verify_bench.c $(BENCH_COMMON) $(DESCENT_BOT)
tests_bench_verify_bench_LDADD = $(PTY_LIBS) $(SERVER_LIBS)
tests_bench_weapons_bench_SOURCES = tests/bench/weapons_bench.c $(COMBAT_BOT)
tests_bench_weapons_bench_LDADD = $(PROGRAM_LIBS)

# draw_poses again, with the headers and the library of the release that is built in BENCH_RELEASE.
RELEASE_SOURCE = "$$(sed -n 's/^abs_top_srcdir = //p' '$(BENCH_RELEASE)/Makefile')"
CLEANFILES += tests/bench/draw_poses_release tests/bench/release_source
PHONY_TARGETS += bench-release
bench-release:
	@rm -f tests/bench/draw_poses_release tests/bench/release_source
	@test -z '$(BENCH_RELEASE)' || grep -qxF 'CFLAGS = $(CFLAGS)' '$(BENCH_RELEASE)/Makefile' || { \
		echo 'The release must be built with CFLAGS = $(CFLAGS), as this build is.' >&2; exit 1; }
	@test -z '$(BENCH_RELEASE)' || { \
		ln -s $(RELEASE_SOURCE) tests/bench/release_source && \
		$(CC) $(CFLAGS) -I'$(BENCH_RELEASE)' -Itests/bench/release_source/include \
			-o tests/bench/draw_poses_release '$(srcdir)/tests/bench/draw_poses.c' \
			'$(BENCH_RELEASE)/libcub3d.a' $(PNG_LIBS) -lm; }

PHONY_TARGETS += bench
bench: all
	@$(MAKE) -s $(BENCH_BINARIES) bench-release
	@for name in $(BENCHES); do \
		echo; \
		tests/bench/$${name}_bench ./cub3d-tui '$(BENCH_MAP)' || exit 1; \
	done
