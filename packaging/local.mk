# What the shells, the desktop and systemd need. Each folder can be overridden: make install zshdir=...

bashdir = $(datarootdir)/bash-completion/completions
dist_bash_DATA = packaging/completions/cub3d-tui.bash

zshdir = $(datarootdir)/zsh/site-functions
dist_zsh_DATA = packaging/completions/_cub3d-tui

fishdir = $(datarootdir)/fish/vendor_completions.d
dist_fish_DATA = packaging/completions/cub3d-tui.fish

desktopdir = $(datarootdir)/applications
dist_desktop_DATA = packaging/cub3d-tui.desktop

icondir = $(datarootdir)/icons/hicolor/128x128/apps
icon_DATA = packaging/cub3d-tui.png
CLEANFILES += $(icon_DATA)
packaging/cub3d-tui.png: textures/icon.png
	$(AM_V_GEN)$(MKDIR_P) packaging && cat '$(srcdir)/textures/icon.png' >$@

# Under the prefix, and not where pkg-config says, so that an install needs no root.
systemdunitdir = $(prefix)/lib/systemd/system
CLEANFILES += packaging/cub3d-tui-arcade.service
packaging/cub3d-tui-arcade.service: packaging/cub3d-tui-arcade.service.in Makefile
	$(AM_V_GEN)$(MKDIR_P) packaging && \
	$(SED) 's|@bindir[@]|$(bindir)|g' '$(srcdir)/$@.in' >$@.new && mv $@.new $@

if ARCADE
dist_bash_DATA += packaging/completions/cub3d-tui-arcade.bash
dist_zsh_DATA += packaging/completions/_cub3d-tui-arcade
dist_fish_DATA += packaging/completions/cub3d-tui-arcade.fish
systemdunit_DATA = packaging/cub3d-tui-arcade.service
endif

# Automake removes files only. The folders under pkgdatadir are ours alone.
uninstall-hook:
	test ! -d '$(DESTDIR)$(pkgdatadir)' || find '$(DESTDIR)$(pkgdatadir)' -type d -empty -delete

# Debugging information names files from the top of the source tree, wherever the build is.
if MAP_PATHS
AM_CFLAGS += -ffile-prefix-map="$$PWD"=. -ffile-prefix-map='$(srcdir)'/=
endif

# The README's film would be most of the tarball, and of a package.
dist-hook:
	rm -f '$(distdir)/docs/play.gif'

EXTRA_DIST += docs \
	packaging/cub3d-tui-arcade.service.in packaging/cub3d-tui.spec \
	packaging/debian/changelog packaging/debian/control packaging/debian/copyright \
	packaging/debian/clean packaging/debian/cub3d-tui.docs packaging/debian/cub3d-tui-arcade.docs \
	packaging/debian/cub3d-tui.install packaging/debian/cub3d-tui-arcade.install \
	packaging/debian/cub3d-tui-arcade.links \
	packaging/debian/cub3d-tui-arcade.prerm packaging/debian/rules packaging/debian/source/format
