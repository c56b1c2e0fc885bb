libcub3d_a_SOURCES += \
	include/cub3d/input/action.h \
	src/input/autorepeat.c include/cub3d/input/autorepeat.h \
	src/input/bindings.c include/cub3d/input/bindings.h \
	src/input/controls.c include/cub3d/input/controls.h \
	src/input/decoder.c include/cub3d/input/decoder.h \
	include/cub3d/input/event.h \
	src/input/held.c include/cub3d/input/held.h \
	include/cub3d/input/kept.h \
	src/input/layout.c src/input/layout.h \
	src/input/pointer.c include/cub3d/input/pointer.h \
	src/input/sequence.c src/input/sequence.h \
	include/cub3d/input/turn_ease.h
