noinst_LIBRARIES += libclient.a
libclient_a_SOURCES = \
	src/client/console.c include/cub3d/client/console.h \
	src/client/folder.c include/cub3d/client/folder.h \
	src/client/loader.c include/cub3d/client/loader.h \
	src/client/loop.c include/cub3d/client/loop.h \
	src/client/presenter.c include/cub3d/client/presenter.h \
	src/client/screenshot.c include/cub3d/client/screenshot.h

CLIENT_LIBS = libclient.a libcli.a libstore.a libterm.a $(CORE_LIBS) $(NCURSES_LIBS)
