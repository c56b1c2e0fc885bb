libcub3d_a_SOURCES += \
	src/scene/foreign.c src/scene/foreign.h \
	src/scene/line_shape.c src/scene/line_shape.h \
	src/scene/lines.c src/scene/lines.h \
	src/scene/load.c include/cub3d/scene/load.h \
	src/scene/report.c src/scene/report.h \
	include/cub3d/scene/scene.h include/cub3d/scene/sector.h

# The lines that are not rows.
libcub3d_a_SOURCES += \
	src/scene/header/basic.c src/scene/header/basic.h \
	src/scene/header/caption.c src/scene/header/caption.h include/cub3d/scene/caption.h \
	src/scene/header/combat.c src/scene/header/combat.h \
	src/scene/header/directive.c src/scene/header/directive.h \
	src/scene/header/gameplay.c src/scene/header/gameplay.h \
	src/scene/header/header.h \
	src/scene/header/heights.c src/scene/header/heights.h \
	src/scene/header/identifier.c src/scene/header/identifier.h \
	src/scene/header/parse.c src/scene/header/parse.h \
	src/scene/header/scenery.c src/scene/header/scenery.h \
	src/scene/header/skipped.c src/scene/header/skipped.h \
	src/scene/header/triggers.c src/scene/header/triggers.h \
	src/scene/header/value.c src/scene/header/value.h

# The rows, and what each character means.
libcub3d_a_SOURCES += \
	src/scene/grid/flood.c src/scene/grid/flood.h \
	src/scene/grid/guess.c src/scene/grid/guess.h \
	src/scene/grid/locate.c include/cub3d/scene/locate.h \
	src/scene/grid/masonry.c \
	src/scene/grid/outline.c src/scene/grid/outline.h \
	src/scene/grid/props.c src/scene/grid/props.h \
	src/scene/grid/rows.c src/scene/grid/rows.h \
	src/scene/grid/sectors.c src/scene/grid/sectors.h \
	src/scene/grid/tiles.c src/scene/grid/tiles.h \
	src/scene/grid/unknowns.c src/scene/grid/unknowns.h \
	src/scene/grid/wares.c src/scene/grid/wares.h

# Whether the map is closed, and can be won.
libcub3d_a_SOURCES += \
	src/scene/check/detour.c src/scene/check/detour.h \
	src/scene/check/doors.c src/scene/check/doors.h \
	src/scene/check/goals.c src/scene/check/goals.h \
	src/scene/check/key_order.c src/scene/check/key_order.h \
	src/scene/check/leaks.c src/scene/check/leaks.h \
	src/scene/check/obstacles.c src/scene/check/obstacles.h \
	src/scene/check/reach.c src/scene/check/reach.h \
	src/scene/check/regions.c src/scene/check/regions.h

# The map's images.
libcub3d_a_SOURCES += \
	src/scene/art/art.c src/scene/art/art.h \
	src/scene/art/fetch.c src/scene/art/fetch.h \
	src/scene/art/portability.c src/scene/art/portability.h \
	src/scene/art/search.c src/scene/art/search.h

# Maps that are made from a seed.
libcub3d_a_SOURCES += \
	src/scene/generate/dungeon_gen.c include/cub3d/scene/dungeon_gen.h \
	src/scene/generate/maze.c include/cub3d/scene/maze.h \
	src/scene/generate/maze_plan.c src/scene/generate/maze_plan.h

# The descent's rooms, and the floors that are made of them.
libcub3d_a_SOURCES += include/cub3d/scene/floor_gen.h \
	src/scene/floors/creatures.c src/scene/floors/creatures.h src/scene/floors/floor_gen.c \
	src/scene/floors/items.c src/scene/floors/items.h src/scene/floors/layout.c \
	src/scene/floors/layout.h src/scene/floors/legend.c src/scene/floors/legend.h \
	src/scene/floors/passages.c src/scene/floors/passages.h src/scene/floors/places.c \
	src/scene/floors/places.h src/scene/floors/plan.c src/scene/floors/plan.h \
	src/scene/floors/regions.c src/scene/floors/regions.h src/scene/floors/sampler.c \
	src/scene/floors/scenery.c src/scene/floors/scenery.h src/scene/floors/tables.c \
	src/scene/floors/tables.h src/scene/rooms/room.h src/scene/rooms/room_check.c \
	src/scene/rooms/room_check.h src/scene/rooms/room_grid.c src/scene/rooms/room_grid.h \
	src/scene/rooms/room_read.c src/scene/rooms/room_set.c
