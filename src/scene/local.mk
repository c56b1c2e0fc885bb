libcub3d_a_SOURCES += \
	include/cub3d/scene/load.h \
	src/scene/scene.c include/cub3d/scene/scene.h
