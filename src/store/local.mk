noinst_LIBRARIES += libstore.a
libstore_a_SOURCES = \
	src/store/export_transaction.c include/cub3d/store/export_transaction.h \
	src/store/folder_state.c include/cub3d/store/folder_state.h \
	src/store/path_set.c include/cub3d/store/path_set.h \
	src/store/paths.c include/cub3d/store/paths.h \
	src/store/profile_files.c include/cub3d/store/profile_files.h \
	src/store/progress_file.c include/cub3d/store/progress_file.h \
	src/store/replace.c include/cub3d/store/replace.h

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
