libcub3d_a_SOURCES += \
	src/image/color_name.c src/image/color_name.h \
	src/image/decode.c include/cub3d/image/decode.h \
	src/image/sprite_sheet.c include/cub3d/image/sprite_sheet.h \
	src/image/image.c include/cub3d/image/image.h \
	src/image/texture_cache.c include/cub3d/image/texture_cache.h \
	src/image/pattern.c include/cub3d/image/pattern.h \
	src/image/png_read.c src/image/png_read.h \
	src/image/downscaler.c include/cub3d/image/downscaler.h \
	src/image/texture.c include/cub3d/image/texture.h \
	src/image/xpm_palette.c src/image/xpm_palette.h \
	src/image/xpm_read.c src/image/xpm_read.h
