libcub3d_a_SOURCES += \
	src/session/map_id.c include/cub3d/session/map_id.h \
	src/session/menu.c include/cub3d/session/menu.h \
	src/session/progress.c include/cub3d/session/progress.h \
	src/session/run.c include/cub3d/session/run.h \
	src/session/session.c include/cub3d/session/session.h \
	src/session/ticker.c include/cub3d/session/ticker.h \
	src/session/wording.c include/cub3d/session/wording.h
