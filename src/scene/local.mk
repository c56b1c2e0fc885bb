libcub3d_a_SOURCES += \
	src/scene/art.c include/cub3d/scene/art.h \
	src/scene/closure.c include/cub3d/scene/closure.h \
	src/scene/flood.c include/cub3d/scene/flood.h \
	src/scene/goals.c include/cub3d/scene/goals.h \
	src/scene/header.c include/cub3d/scene/header.h \
	src/scene/identifier.c include/cub3d/scene/identifier.h \
	src/scene/lines.c include/cub3d/scene/lines.h \
	src/scene/load.c include/cub3d/scene/load.h \
	src/scene/maze.c include/cub3d/scene/maze.h \
	src/scene/maze_plan.c include/cub3d/scene/maze_plan.h \
	src/scene/report.c include/cub3d/scene/report.h \
	src/scene/rows.c include/cub3d/scene/rows.h \
	include/cub3d/scene/scene.h \
	src/scene/search.c include/cub3d/scene/search.h \
	src/scene/tiles.c include/cub3d/scene/tiles.h \
	src/scene/value.c include/cub3d/scene/value.h
