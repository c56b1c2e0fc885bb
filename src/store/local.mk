# What touches no file is part of the core.
libcub3d_a_SOURCES += \
	src/store/memory_storage.c include/cub3d/store/memory_storage.h \
	src/store/profile.c src/store/profile_runs.c include/cub3d/store/profile.h \
	src/store/records.c src/store/records.h \
	src/store/saves.c include/cub3d/store/saves.h \
	src/store/settings.c include/cub3d/store/settings.h \
	include/cub3d/store/storage.h

noinst_LIBRARIES += libstore.a
libstore_a_SOURCES = \
	src/store/export_transaction.c include/cub3d/store/export_transaction.h \
	src/store/file_storage.c include/cub3d/store/file_storage.h \
	src/store/folder_state.c include/cub3d/store/folder_state.h \
	src/store/history_file.c src/store/history_file.h \
	src/store/path_set.c include/cub3d/store/path_set.h \
	src/store/paths.c include/cub3d/store/paths.h \
	src/store/recovery_file.c include/cub3d/store/recovery_file.h \
	src/store/replace.c include/cub3d/store/replace.h \
	src/store/save_files.c src/store/save_files.h \
	src/store/stored_file.c src/store/stored_file.h

# A header and not a -D flag, so that a change of prefix rebuilds what uses it.
BUILT_SOURCES += data_dir.h
CLEANFILES += data_dir.h
data_dir.h: Makefile
	$(AM_V_GEN)printf '#define %s "%s"\n' BIN_DIR '$(bindir)' DATA_DIR '$(pkgdatadir)' >$@

# The program finds its data here until it is installed.
BUILT_SOURCES += uninstalled
uninstalled:
	$(AM_V_GEN)$(MKDIR_P) $@ && $(LN_S) '$(abs_srcdir)/maps' '$(abs_srcdir)/textures' $@

clean-local:
	rm -rf uninstalled
