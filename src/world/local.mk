libcub3d_a_SOURCES += \
	src/world/ray.c include/cub3d/world/ray.h \
	src/world/world.c include/cub3d/world/world.h
