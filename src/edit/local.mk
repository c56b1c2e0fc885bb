libcub3d_a_SOURCES += \
	src/edit/catalog.c include/cub3d/edit/catalog.h \
	src/edit/choices.c include/cub3d/edit/choices.h \
	src/edit/clipboard.c include/cub3d/edit/clipboard.h \
	src/edit/document.c include/cub3d/edit/document.h \
	src/edit/elements.c include/cub3d/edit/elements.h \
	src/edit/excerpt.c include/cub3d/edit/excerpt.h \
	src/edit/heights.c include/cub3d/edit/heights.h \
	src/edit/legend.c include/cub3d/edit/legend.h \
	src/edit/line.c src/edit/line.h \
	src/edit/paint.c include/cub3d/edit/paint.h \
	src/edit/patch.c include/cub3d/edit/patch.h \
	src/edit/recovery.c include/cub3d/edit/recovery.h \
	src/edit/rewrite.c src/edit/rewrite.h \
	src/edit/shape.c include/cub3d/edit/shape.h \
	src/edit/tile_def.c include/cub3d/edit/tile_def.h \
	src/edit/tools.c include/cub3d/edit/tools.h \
	src/edit/undo.c src/edit/undo.h
