# The PNG files are committed. `make textures` draws them again, into the source tree.

nobase_dist_pkgdata_DATA = \
	textures/door.png textures/exit.png textures/key.png textures/locked-door.png \
	textures/castle/floor.png textures/castle/prop.png textures/castle/wall.png \
	textures/castle/wall2.png \
	textures/foundry/floor.png textures/foundry/prop.png textures/foundry/wall.png \
	textures/foundry/wall2.png \
	textures/garden/floor.png textures/garden/prop.png textures/garden/wall.png \
	textures/garden/wall2.png \
	textures/harbor/floor.png textures/harbor/prop.png textures/harbor/wall.png \
	textures/harbor/wall2.png \
	textures/ice/floor.png textures/ice/prop.png textures/ice/wall.png \
	textures/ice/wall2.png \
	textures/temple/floor.png textures/temple/prop.png textures/temple/wall.png \
	textures/temple/wall2.png

EXTRA_DIST += textures/icon.png

ART_FILES = \
	textures/generator/castle.c textures/generator/catalog.c textures/generator/catalog.h \
	textures/generator/common.c textures/generator/draw.c textures/generator/draw.h \
	textures/generator/foundry.c textures/generator/garden.c textures/generator/harbor.c \
	textures/generator/ice.c textures/generator/motif.c textures/generator/motif.h \
	textures/generator/sheet.c textures/generator/sheet.h textures/generator/temple.c

EXTRA_PROGRAMS += textures/generator/generate
CLEANFILES += textures/generator/generate$(EXEEXT)
textures_generator_generate_SOURCES = textures/generator/main.c $(ART_FILES)
textures_generator_generate_LDADD = $(CORE_LIBS)

PHONY_TARGETS += textures
textures: textures/generator/generate$(EXEEXT)
	$(AM_V_GEN)textures/generator/generate$(EXEEXT) '$(srcdir)/textures'
