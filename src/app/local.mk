# All but main is a library, so that tests can link it.
noinst_LIBRARIES += libapp.a
libapp_a_SOURCES = \
	src/app/art_list.c src/app/art_list.h \
	src/app/batch.c src/app/batch.h \
	src/app/cast.c src/app/cast.h \
	src/app/check.c src/app/check.h \
	src/app/edit_files.c src/app/edit_files.h \
	src/app/edit_pictures.c src/app/edit_pictures.h \
	src/app/job.c src/app/job.h \
	src/app/export.c src/app/export.h \
	src/app/export_copy.c src/app/export_copy.h \
	src/app/export_previous.c src/app/export_previous.h \
	src/app/export_sources.c src/app/export_sources.h \
	src/app/local_game.c src/app/local_game.h \
	src/app/output.c src/app/output.h \
	src/app/play.c src/app/play.h \
	src/app/sound.c src/app/sound.h \
	src/app/startup.c src/app/startup.h \
	src/app/watch.c src/app/watch.h

# --test-maps and --test-parser
libapp_a_SOURCES += \
	src/app/tester/child.c src/app/tester/child.h \
	src/app/tester/process_tree.c src/app/tester/process_tree.h \
	src/app/tester/run.c src/app/tester/run.h \
	src/app/tester/test_folder.c src/app/tester/test_folder.h \
	src/app/tester/test_maps.c src/app/tester/test_maps.h \
	src/app/tester/test_parser.c src/app/tester/test_parser.h \
	src/app/tester/test_report.c src/app/tester/test_report.h \
	src/app/tester/tested_program.c src/app/tester/tested_program.h \
	src/app/tester/transcript.c src/app/tester/transcript.h \
	src/app/tester/verdict.c src/app/tester/verdict.h

PROGRAM_LIBS = libapp.a libaudio.a $(CLIENT_LIBS)

bin_PROGRAMS = cub3d-tui
cub3d_tui_SOURCES = src/app/main.c
cub3d_tui_LDADD = $(PROGRAM_LIBS)
