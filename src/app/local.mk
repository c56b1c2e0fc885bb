# All but main is a library, so that tests can link it.
noinst_LIBRARIES += libapp.a
libapp_a_SOURCES = \
	src/app/art_list.c src/app/art_list.h \
	src/app/batch.c src/app/batch.h \
	src/app/cast.c src/app/cast.h \
	src/app/check.c src/app/check.h \
	src/app/console.c src/app/console.h \
	src/app/export.c src/app/export.h \
	src/app/export_copy.c src/app/export_copy.h \
	src/app/export_previous.c src/app/export_previous.h \
	src/app/export_sources.c src/app/export_sources.h \
	src/app/files.c src/app/files.h \
	src/app/folder.c src/app/folder.h \
	src/app/loader.c src/app/loader.h \
	src/app/output.c src/app/output.h \
	src/app/play.c src/app/play.h \
	src/app/presenter.c src/app/presenter.h \
	src/app/screenshot.c src/app/screenshot.h \
	src/app/startup.c src/app/startup.h \
	src/app/watch.c src/app/watch.h

PROGRAM_LIBS = libapp.a libcli.a libstore.a libterm.a $(CORE_LIBS) $(NCURSES_LIBS)

bin_PROGRAMS = cub3d-tui
cub3d_tui_SOURCES = src/app/main.c
cub3d_tui_LDADD = $(PROGRAM_LIBS)
