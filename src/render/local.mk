libcub3d_a_SOURCES += \
	src/render/canvas.c include/cub3d/render/canvas.h \
	src/render/frame.c include/cub3d/render/frame.h \
	include/cub3d/render/light.h \
	src/render/minimap.c include/cub3d/render/minimap.h \
	src/render/palette.c include/cub3d/render/palette.h \
	src/render/panel.c include/cub3d/render/panel.h \
	src/render/picture.c include/cub3d/render/picture.h \
	src/render/slice.c include/cub3d/render/slice.h \
	src/render/status.c include/cub3d/render/status.h \
	src/render/surface.c include/cub3d/render/surface.h \
	src/render/view.c include/cub3d/render/view.h
