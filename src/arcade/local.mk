# The ssh server. All but main is a library, so that tests can link it.
if ARCADE
noinst_LIBRARIES += libarcade.a
bin_PROGRAMS += cub3d-tui-arcade
endif

libarcade_a_SOURCES = \
	src/arcade/booth.c src/arcade/booth.h \
	src/arcade/chooser.c src/arcade/chooser.h \
	src/arcade/clerk.c src/arcade/clerk.h \
	src/arcade/crowd.c src/arcade/crowd.h \
	src/arcade/fare.c src/arcade/fare.h \
	src/arcade/flags.c src/arcade/flags.h \
	src/arcade/hall.c src/arcade/hall.h \
	src/arcade/house.c src/arcade/house.h \
	src/arcade/ledger.c src/arcade/ledger.h \
	src/arcade/lobby.c src/arcade/lobby.h \
	src/arcade/pass.c src/arcade/pass.h \
	src/arcade/protocol.c src/arcade/protocol.h \
	src/arcade/room.c src/arcade/room.h \
	src/arcade/visitor.c src/arcade/visitor.h \
	src/arcade/wire.c src/arcade/wire.h

# glibc's base64 is in libresolv.
ARCADE_LIBS = libarcade.a $(PROGRAM_LIBS) $(SSH_LIBS) $(SQLITE_LIBS) -lresolv

cub3d_tui_arcade_SOURCES = src/arcade/main.c
cub3d_tui_arcade_LDADD = $(ARCADE_LIBS)
