# All but main is a library, so that tests can link it.
noinst_LIBRARIES += libapp.a
libapp_a_SOURCES = \
	src/app/batch.c include/cub3d/app/batch.h \
	src/app/campaign.c include/cub3d/app/campaign.h \
	src/app/command_line.c include/cub3d/app/command_line.h \
	src/app/config_file.c include/cub3d/app/config_file.h \
	src/app/kiosk.c include/cub3d/app/kiosk.h \
	src/app/launch.c include/cub3d/app/launch.h \
	src/app/menu.c include/cub3d/app/menu.h \
	src/app/options.c include/cub3d/app/options.h \
	src/app/paths.c include/cub3d/app/paths.h \
	src/app/play.c include/cub3d/app/play.h \
	src/app/presenter.c include/cub3d/app/presenter.h \
	src/app/progress.c include/cub3d/app/progress.h \
	src/app/say.c include/cub3d/app/say.h \
	src/app/session.c include/cub3d/app/session.h \
	src/app/session_frame.c include/cub3d/app/session_frame.h \
	src/app/source.c include/cub3d/app/source.h \
	src/app/stage.c include/cub3d/app/stage.h \
	src/app/ticker.c include/cub3d/app/ticker.h \
	src/app/values.c include/cub3d/app/values.h \
	src/app/watch.c include/cub3d/app/watch.h \
	src/app/words.c include/cub3d/app/words.h

PROGRAM_LIBS = libapp.a libterm.a $(CORE_LIBS) $(NCURSES_LIBS)

bin_PROGRAMS = cub3d-tui
cub3d_tui_SOURCES = src/app/main.c
cub3d_tui_LDADD = $(PROGRAM_LIBS)

# A header and not a -D flag, so that a change of prefix rebuilds what uses it.
BUILT_SOURCES += data_dir.h
CLEANFILES += data_dir.h
data_dir.h: Makefile
	$(AM_V_GEN)echo '#define DATA_DIR "$(pkgdatadir)"' >$@

# The program finds its data here until it is installed.
BUILT_SOURCES += uninstalled
uninstalled:
	$(AM_V_GEN)$(MKDIR_P) $@ && $(LN_S) '$(abs_srcdir)/maps' '$(abs_srcdir)/textures' $@

clean-local:
	rm -rf uninstalled
