libcub3d_a_SOURCES += \
	src/link/ansi.c include/cub3d/link/ansi.h \
	src/link/encoder.c include/cub3d/link/encoder.h \
	src/link/exact.c include/cub3d/link/exact.h \
	src/link/sharpen.c include/cub3d/link/sharpen.h \
	src/link/spell.c include/cub3d/link/spell.h \
	src/link/writer.c include/cub3d/link/writer.h
