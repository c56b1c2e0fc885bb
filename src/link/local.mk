libcub3d_a_SOURCES += \
	src/link/gauge.c include/cub3d/link/gauge.h \
	src/link/pacer.c include/cub3d/link/pacer.h
