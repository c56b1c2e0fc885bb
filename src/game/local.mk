libcub3d_a_SOURCES += \
	include/cub3d/game/ticks.h \
	src/game/assist.c include/cub3d/game/assist.h \
	src/game/bot.c include/cub3d/game/bot.h \
	include/cub3d/game/command.h \
	src/game/creature.c \
	src/game/event.c include/cub3d/game/event.h \
	src/game/flow_field.c include/cub3d/game/flow_field.h \
	src/game/game.c include/cub3d/game/game.h \
	src/game/hearts.c \
	src/game/herd.c \
	src/game/missile.c \
	src/game/recording.c include/cub3d/game/recording.h \
	src/game/roam.c \
	src/game/ruleset.c include/cub3d/game/ruleset.h \
	src/game/sight.c include/cub3d/game/sight.h \
	include/cub3d/game/state.h \
	src/game/tag.c \
	src/game/thing.c include/cub3d/game/thing.h \
	src/game/tick.h \
	src/game/use.c \
	src/game/walk.c
