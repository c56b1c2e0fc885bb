libcub3d_a_SOURCES += \
	src/game/body.c include/cub3d/game/body.h \
	include/cub3d/game/command.h \
	src/game/game.c include/cub3d/game/game.h \
	src/game/ray.c include/cub3d/game/ray.h \
	src/game/sight.c include/cub3d/game/sight.h \
	src/game/world.c include/cub3d/game/world.h
