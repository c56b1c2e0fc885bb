libcub3d_a_SOURCES += \
	src/defs/creature.c include/cub3d/defs/creature.h \
	include/cub3d/defs/icon.h \
	src/defs/item.c include/cub3d/defs/item.h \
	src/defs/kit.c include/cub3d/defs/kit.h \
	src/defs/lock.c include/cub3d/defs/lock.h \
	src/defs/rank.c include/cub3d/defs/rank.h \
	src/defs/relic.c include/cub3d/defs/relic.h \
	include/cub3d/defs/sound.h \
	src/defs/variant.c include/cub3d/defs/variant.h \
	src/defs/weapon.c include/cub3d/defs/weapon.h
