libcub3d_a_SOURCES += \
	src/scene/art.c include/cub3d/scene/art.h \
	src/scene/cells.c include/cub3d/scene/cells.h \
	src/scene/closure.c include/cub3d/scene/closure.h \
	src/scene/flood.c include/cub3d/scene/flood.h \
	src/scene/goals.c include/cub3d/scene/goals.h \
	src/scene/header.c include/cub3d/scene/header.h \
	src/scene/identifier.c include/cub3d/scene/identifier.h \
	src/scene/labyrinth.c include/cub3d/scene/labyrinth.h \
	src/scene/lines.c include/cub3d/scene/lines.h \
	src/scene/load.c include/cub3d/scene/load.h \
	src/scene/maze.c include/cub3d/scene/maze.h \
	src/scene/pattern.c include/cub3d/scene/pattern.h \
	src/scene/report.c include/cub3d/scene/report.h \
	src/scene/rows.c include/cub3d/scene/rows.h \
	src/scene/scene.c include/cub3d/scene/scene.h \
	src/scene/search.c include/cub3d/scene/search.h \
	src/scene/value.c include/cub3d/scene/value.h
