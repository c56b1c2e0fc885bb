noinst_LIBRARIES += libcli.a
libcli_a_SOURCES = \
	src/cli/command_line.c include/cub3d/cli/command_line.h \
	src/cli/config_file.c include/cub3d/cli/config_file.h \
	src/cli/options.c include/cub3d/cli/options.h \
	src/cli/print.c include/cub3d/cli/print.h \
	src/cli/typography.c src/cli/typography.h \
	src/cli/values.c src/cli/values.h
