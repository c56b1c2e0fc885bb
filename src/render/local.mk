libcub3d_a_SOURCES += \
	src/render/bilinear.h \
	src/render/blocks.c src/render/blocks.h \
	src/render/canvas.c include/cub3d/render/canvas.h \
	src/render/cards.c include/cub3d/render/cards.h \
	src/render/sidebar.c include/cub3d/render/sidebar.h \
	src/render/chat_hud.c include/cub3d/render/chat_hud.h \
	src/render/column.c src/render/column.h \
	src/render/descent_hud.c include/cub3d/render/descent_hud.h \
	src/render/frame.c include/cub3d/render/frame.h \
	src/render/gallery.c include/cub3d/render/gallery.h \
	src/render/hand.c src/render/hand.h \
	src/render/hud.c include/cub3d/render/hud.h \
	src/render/light.h \
	src/render/lightmap.c src/render/lightmap.h \
	src/render/logo.c src/render/logo.h \
	src/render/map_symbols.c src/render/map_symbols.h \
	src/render/minimap.c src/render/minimap.h \
	src/render/palette.c include/cub3d/render/palette.h \
	src/render/panel.c include/cub3d/render/panel.h \
	src/render/combat_gauges.c src/render/combat_overlay.c include/cub3d/render/combat_hud.h \
	src/render/picture.c src/render/picture.h \
	src/render/planes.c src/render/planes.h \
	src/render/projection.h \
	src/render/report.c include/cub3d/render/report.h \
	src/render/sprites.c src/render/sprites.h \
	src/render/surface.c src/render/surface.h \
	src/render/thumbnail.c src/render/thumbnail.h \
	src/render/track.c include/cub3d/render/track.h \
	src/render/view.c include/cub3d/render/view.h \
	src/render/walls.c src/render/walls.h
