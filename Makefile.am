# One Makefile builds everything. Each folder lists its own files in a local.mk.

AM_CPPFLAGS = -I$(srcdir)/include -I$(srcdir)/src -I$(srcdir)/tests \
	$(PNG_CFLAGS) $(CHECK_CFLAGS) $(VTERM_CFLAGS) $(SSH_CFLAGS) $(SQLITE_CFLAGS)
AM_CFLAGS = -std=c11 -Wall -Wextra -Wconversion -Wshadow -Wformat=2 -Wvla \
	-Wstrict-prototypes -Wmissing-prototypes $(WERROR)

# The core: all that needs no terminal, clock or environment.
noinst_LIBRARIES = libcub3d.a
libcub3d_a_SOURCES =
CORE_LIBS = libcub3d.a $(PNG_LIBS)

BUILT_SOURCES =
CLEANFILES =
EXTRA_DIST = README.md NEWS setup.sh build-aux/film.sh
EXTRA_PROGRAMS =
PHONY_TARGETS =

include src/base/local.mk
include src/image/local.mk
include src/scene/local.mk
include src/world/local.mk
include src/defs/local.mk
include src/game/local.mk
include src/render/local.mk
include src/input/local.mk
include src/campaign/local.mk
include src/match/local.mk
include src/edit/local.mk
include src/ui/local.mk
include src/ui/editor/local.mk
include src/codec/local.mk
include src/link/local.mk
include src/term/local.mk
include src/audio/local.mk
include src/store/local.mk
include src/cli/local.mk
include src/client/local.mk
include src/app/local.mk
include src/server/local.mk

include maps/local.mk
include textures/local.mk
include man/local.mk
include packaging/local.mk
include tests/local.mk

.PHONY: $(PHONY_TARGETS)
