libcub3d_a_SOURCES += \
	include/cub3d/ui/editor.h src/ui/editor/menus.h src/ui/editor/state.h \
	src/ui/editor/bar.c src/ui/editor/bar.h \
	src/ui/editor/camera.c src/ui/editor/camera.h \
	src/ui/editor/campaign_menu.c \
	src/ui/editor/cell_menu.c \
	src/ui/editor/commands.c src/ui/editor/commands.h \
	src/ui/editor/editor_screen.c \
	src/ui/editor/fault_menu.c \
	src/ui/editor/faults.c src/ui/editor/faults.h \
	src/ui/editor/file_menu.c \
	src/ui/editor/file_sync.c src/ui/editor/file_sync.h \
	src/ui/editor/grid_pane.c src/ui/editor/grid_pane.h \
	src/ui/editor/key_list.c \
	src/ui/editor/lamp_menu.c \
	src/ui/editor/level_menu.c \
	src/ui/editor/live_scene.c src/ui/editor/live_scene.h \
	src/ui/editor/map_picker.c \
	src/ui/editor/mouse.c src/ui/editor/mouse.h \
	src/ui/editor/outline.c src/ui/editor/outline.h \
	src/ui/editor/palette_screen.c src/ui/editor/palette_screen.h \
	src/ui/editor/panes.c src/ui/editor/panes.h \
	src/ui/editor/play_test.c src/ui/editor/play_test.h \
	src/ui/editor/presets.c src/ui/editor/presets.h
