man_MANS = man/cub3d-tui.6 man/cub.5 man/cub3d-tui-state.5 man/cub3d-tui-edit.7 \
	man/cub3d-tui-guide.7
if ARCADE
man_MANS += man/cub3d-tui-arcade.6
endif
EXTRA_DIST += man/cub3d-tui.6.in man/cub3d-tui-arcade.6.in man/cub.5.in \
	man/cub3d-tui-state.5.in man/cub3d-tui-edit.7.in man/cub3d-tui-guide.7.in
CLEANFILES += $(man_MANS)

# make fills these in, because configure would leave ${prefix} in the path.
FILL_IN_MANUAL = $(MKDIR_P) man && \
	$(SED) -e 's|@pkgdatadir[@]|$(pkgdatadir)|g' -e 's|@VERSION[@]|$(VERSION)|g' \
	'$(srcdir)/$@.in' >$@.new && mv $@.new $@

man/cub3d-tui.6: man/cub3d-tui.6.in Makefile
	$(AM_V_GEN)$(FILL_IN_MANUAL)

man/cub3d-tui-arcade.6: man/cub3d-tui-arcade.6.in Makefile
	$(AM_V_GEN)$(FILL_IN_MANUAL)

man/cub.5: man/cub.5.in Makefile
	$(AM_V_GEN)$(FILL_IN_MANUAL)

man/cub3d-tui-state.5: man/cub3d-tui-state.5.in Makefile
	$(AM_V_GEN)$(FILL_IN_MANUAL)

man/cub3d-tui-edit.7: man/cub3d-tui-edit.7.in Makefile
	$(AM_V_GEN)$(FILL_IN_MANUAL)

man/cub3d-tui-guide.7: man/cub3d-tui-guide.7.in Makefile
	$(AM_V_GEN)$(FILL_IN_MANUAL)
