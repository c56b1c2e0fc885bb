# The session itself: its phases, what keys do in them, and the words on the screen.
libcub3d_a_SOURCES += \
	src/session/watch.c \
	src/session/events.c \
	src/session/finish.c \
	src/session/result.c include/cub3d/session/result.h \
	src/session/screen.c \
	src/session/session.c include/cub3d/session/session.h \
	src/session/wording.c include/cub3d/session/wording.h \
	src/session/phases.h

# Choosing it.
libcub3d_a_SOURCES += \
	src/session/menu/menu.c include/cub3d/session/menu.h \
	src/session/menu/menu_panel.c \
	src/session/menu/ways.c src/session/menu/ways.h

# What is one player's own, and the text that stores it.
libcub3d_a_SOURCES += \
	src/store/settings.c include/cub3d/store/settings.h \
	src/session/profile/shelf.c include/cub3d/session/shelf.h \
	include/cub3d/session/profile.h

# One go at one map, alone or shared.
libcub3d_a_SOURCES += \
	src/session/run/roster.c include/cub3d/session/roster.h \
	src/session/run/run.c include/cub3d/session/run.h \
	src/session/run/appearance.c src/session/run/appearance.h \
	src/session/run/snapshot.c include/cub3d/session/snapshot.h \
	src/session/run/ticker.c include/cub3d/session/ticker.h
