libcub3d_a_SOURCES += \
	src/link/align.c include/cub3d/link/align.h \
	src/link/ansi.c include/cub3d/link/ansi.h \
	include/cub3d/link/brush.h \
	src/link/encoder.c include/cub3d/link/encoder.h \
	src/link/exact.c include/cub3d/link/exact.h \
	src/link/gauge.c include/cub3d/link/gauge.h \
	include/cub3d/link/lanes.h \
	src/link/ledger.c include/cub3d/link/ledger.h \
	include/cub3d/link/likeness.h \
	src/link/meter.c include/cub3d/link/meter.h \
	src/link/pacer.c include/cub3d/link/pacer.h \
	src/link/pens.c include/cub3d/link/pens.h \
	src/link/rate.c include/cub3d/link/rate.h \
	src/link/route.c include/cub3d/link/route.h \
	src/link/shift.c include/cub3d/link/shift.h \
	src/link/sketch.c include/cub3d/link/sketch.h \
	src/link/spell.c include/cub3d/link/spell.h \
	src/link/stroke.c include/cub3d/link/stroke.h \
	src/link/wanted.c include/cub3d/link/wanted.h \
	src/link/writer.c include/cub3d/link/writer.h
