libcub3d_a_SOURCES += \
	src/match/ghost.c include/cub3d/match/ghost.h
