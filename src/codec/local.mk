libcub3d_a_SOURCES += \
	src/codec/align.c include/cub3d/codec/align.h \
	src/codec/ansi.c include/cub3d/codec/ansi.h \
	include/cub3d/codec/cost.h \
	src/codec/encoder.c include/cub3d/codec/encoder.h \
	src/codec/exact.c include/cub3d/codec/exact.h \
	include/cub3d/codec/lanes.h \
	src/codec/lossy.c include/cub3d/codec/lossy.h \
	src/codec/pens.c include/cub3d/codec/pens.h \
	src/codec/rate.c include/cub3d/codec/rate.h \
	src/codec/route.c include/cub3d/codec/route.h \
	src/codec/shift.c include/cub3d/codec/shift.h \
	src/codec/stroke.c include/cub3d/codec/stroke.h \
	src/codec/target.c include/cub3d/codec/target.h \
	src/codec/writer.c include/cub3d/codec/writer.h
