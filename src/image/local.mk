libcub3d_a_SOURCES += \
	src/image/color_name.c include/cub3d/image/color_name.h \
	src/image/decode.c include/cub3d/image/decode.h \
	src/image/image.c include/cub3d/image/image.h \
	src/image/png_read.c include/cub3d/image/png_read.h \
	src/image/reducer.c include/cub3d/image/reducer.h \
	src/image/texture.c include/cub3d/image/texture.h \
	src/image/xpm_palette.c include/cub3d/image/xpm_palette.h \
	src/image/xpm_read.c include/cub3d/image/xpm_read.h
