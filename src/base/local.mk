libcub3d_a_SOURCES += \
	src/base/block.c include/cub3d/base/block.h \
	src/base/buffer.c include/cub3d/base/buffer.h \
	include/cub3d/base/color.h \
	src/base/diagnostics.c include/cub3d/base/diagnostics.h \
	src/base/file.c include/cub3d/base/file.h \
	src/base/fixed.c include/cub3d/base/fixed.h \
	src/base/grid.c include/cub3d/base/grid.h \
	include/cub3d/base/file_magic.h \
	include/cub3d/base/lanes.h \
	include/cub3d/base/numbers.h \
	include/cub3d/base/random.h \
	src/base/short_string.c include/cub3d/base/short_string.h \
	src/base/span.c include/cub3d/base/span.h \
	src/base/text.c include/cub3d/base/text.h \
	include/cub3d/base/time.h
