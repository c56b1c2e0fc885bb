libcub3d_a_SOURCES += \
	src/defs/creature.c include/cub3d/defs/creature.h \
	src/defs/item.c include/cub3d/defs/item.h \
	src/defs/lock.c include/cub3d/defs/lock.h \
	include/cub3d/defs/sound.h \
	src/defs/weapon.c include/cub3d/defs/weapon.h
