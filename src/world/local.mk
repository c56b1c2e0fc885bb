libcub3d_a_SOURCES += \
	src/world/face.c src/world/face.h \
	src/world/gaps.h \
	src/world/ray.c include/cub3d/world/ray.h \
	src/world/relief.c include/cub3d/world/relief.h \
	src/world/tile_run.c src/world/tile_run.h \
	src/world/trace.c include/cub3d/world/trace.h \
	src/world/trace_sectors.c src/world/trace_sectors.h \
	src/world/viewpoint.c include/cub3d/world/viewpoint.h \
	src/world/world.c include/cub3d/world/world.h
