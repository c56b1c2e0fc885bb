# The PNG files are committed. `make textures` draws them again, into the source tree.

nobase_dist_pkgdata_DATA = \
	textures/blue-key.png textures/blue-lock.png textures/bolt.png textures/castle/beams.png \
	textures/castle/boards.png textures/castle/carpet.png textures/castle/dragon-1.png \
	textures/castle/dragon-2.png textures/castle/dragon-3.png textures/castle/floor.png \
	textures/castle/hall.png textures/castle/ivy.png textures/castle/knight.png \
	textures/castle/paving.png textures/castle/pennant.png textures/castle/poppies.png \
	textures/castle/prop.png textures/castle/railing.png textures/castle/rampart.png \
	textures/castle/side.png textures/castle/sky.png textures/castle/star-banner.png \
	textures/castle/torch-2.png textures/castle/torch-3.png textures/castle/torch.png \
	textures/castle/tower.png textures/castle/turret.png textures/castle/wall.png \
	textures/castle/wall2.png textures/castle/well.png textures/castle/window.png \
	textures/cavern/cart.png textures/cavern/crag.png textures/cavern/crystals.png \
	textures/cavern/dial.png textures/cavern/fence.png textures/cavern/floor.png \
	textures/cavern/gears-2.png textures/cavern/gears-3.png textures/cavern/gears.png \
	textures/cavern/glimmer.png textures/cavern/great-crystal.png textures/cavern/grove.png \
	textures/cavern/headframe.png textures/cavern/lake.png textures/cavern/ledge.png \
	textures/cavern/ore.png textures/cavern/pit-lamp.png textures/cavern/plates.png \
	textures/cavern/prop.png textures/cavern/rock.png textures/cavern/secret-side.png \
	textures/cavern/secret.png textures/cavern/side.png textures/cavern/sky.png \
	textures/cavern/stalagmite.png textures/cavern/timbers.png textures/cavern/vault.png \
	textures/cavern/wall.png textures/cavern/wall2.png textures/cavern/water.png \
	textures/checkpoint-lit.png textures/checkpoint.png textures/compass/east.png \
	textures/compass/east.xpm textures/compass/north.png textures/compass/north.xpm \
	textures/compass/south.png textures/compass/south.xpm textures/compass/west.png \
	textures/compass/west.xpm textures/creatures/bearer.png textures/creatures/chaser.png \
	textures/creatures/guard.png textures/creatures/statue.png textures/creatures/thrower.png \
	textures/creatures/warden.png textures/crypt/arcade.png textures/crypt/books.png \
	textures/crypt/candles-2.png textures/crypt/candles-3.png textures/crypt/candles.png \
	textures/crypt/catacomb.png textures/crypt/coffers.png textures/crypt/floor.png \
	textures/crypt/ivy.png textures/crypt/lectern.png textures/crypt/marble.png \
	textures/crypt/niche.png textures/crypt/parapet.png textures/crypt/pillar.png \
	textures/crypt/prop.png textures/crypt/railing.png textures/crypt/ribs.png \
	textures/crypt/rose-window.png textures/crypt/secret-books.png \
	textures/crypt/secret-catacomb.png textures/crypt/secret-side.png \
	textures/crypt/secret.png textures/crypt/side.png textures/crypt/sky.png \
	textures/crypt/spire.png textures/crypt/stars.png textures/crypt/tomb.png \
	textures/crypt/wall.png textures/crypt/wall2.png textures/door.png textures/embers.png \
	textures/exit.png textures/exit-down.png textures/way.png \
	textures/foundry/airship-1.png textures/foundry/airship-2.png \
	textures/foundry/airship-3.png textures/foundry/anvil.png textures/foundry/blue-pipe.png \
	textures/foundry/boiler.png textures/foundry/chimney.png textures/foundry/coil.png \
	textures/foundry/drum.png textures/foundry/dynamo.png textures/foundry/engine-1.png \
	textures/foundry/engine-2.png textures/foundry/engine-3.png textures/foundry/flask.png \
	textures/foundry/floor.png textures/foundry/gears.png textures/foundry/green-pipe.png \
	textures/foundry/hazard.png textures/foundry/lamp.png textures/foundry/pour.png \
	textures/foundry/prop.png textures/foundry/red-pipe.png textures/foundry/robot.png \
	textures/foundry/rocket.png textures/foundry/sawtooth.png textures/foundry/side.png \
	textures/foundry/sky.png textures/foundry/stack.png textures/foundry/submarine-1.png \
	textures/foundry/submarine-2.png textures/foundry/submarine-3.png textures/foundry/vat.png \
	textures/foundry/violet-pipe.png textures/foundry/wall.png textures/foundry/wall2-2.png \
	textures/foundry/wall2-3.png textures/foundry/wall2.png textures/foundry/window.png \
	textures/garden/arbor.png textures/garden/cherry.png textures/garden/cornflowers.png \
	textures/garden/cypress.png textures/garden/cypresses.png textures/garden/flamingo.png \
	textures/garden/floor.png textures/garden/fountain-2.png textures/garden/fountain-3.png \
	textures/garden/fountain.png textures/garden/glasshouse.png textures/garden/hedge.png \
	textures/garden/irises.png textures/garden/lake-1.png textures/garden/lake-2.png \
	textures/garden/lake-3.png textures/garden/lantern.png textures/garden/marble.png \
	textures/garden/marigolds.png textures/garden/peacock.png textures/garden/prop.png \
	textures/garden/side.png textures/garden/sky.png textures/garden/sunflower.png \
	textures/garden/trellis.png textures/garden/wall.png textures/garden/wall2.png \
	textures/gate.png textures/ghost.png textures/green-key.png textures/green-lock.png \
	textures/harbor/anchor.png textures/harbor/beacon.png textures/harbor/belfry.png \
	textures/harbor/blossom-wall.png textures/harbor/blue-crate.png \
	textures/harbor/blue-house.png textures/harbor/cargo.png textures/harbor/crane.png \
	textures/harbor/crate.png textures/harbor/floor.png textures/harbor/green-crate.png \
	textures/harbor/gull.png textures/harbor/lighthouse.png textures/harbor/palm.png \
	textures/harbor/pink-house.png textures/harbor/prop.png textures/harbor/sailboat.png \
	textures/harbor/sea.png textures/harbor/shed.png textures/harbor/ship-1.png \
	textures/harbor/ship-2.png textures/harbor/ship-3.png textures/harbor/side.png \
	textures/harbor/sky.png textures/harbor/stall.png textures/harbor/tiled-house.png \
	textures/harbor/wall.png textures/harbor/wall2.png textures/harbor/yellow-house.png \
	textures/ice/amethyst.png textures/ice/aurora-1.png textures/ice/aurora-2.png \
	textures/ice/aurora-3.png textures/ice/cabin.png textures/ice/emerald.png \
	textures/ice/fir.png textures/ice/floor.png textures/ice/geyser-2.png \
	textures/ice/geyser-3.png textures/ice/geyser.png textures/ice/igloo.png \
	textures/ice/mammoth-1.png textures/ice/mammoth-2.png textures/ice/mammoth-3.png \
	textures/ice/marker.png textures/ice/penguin.png textures/ice/prop.png \
	textures/ice/quartz.png textures/ice/reindeer.png textures/ice/sapphire.png \
	textures/ice/side.png textures/ice/sky.png textures/ice/snowman.png textures/ice/tent.png \
	textures/ice/wall.png textures/ice/wall2.png textures/ice/walrus.png \
	textures/ice/whale-1.png textures/ice/whale-2.png textures/ice/whale-3.png \
	textures/ice/wreck-1.png textures/ice/wreck-2.png textures/ice/wreck-3.png \
	textures/key.png textures/lantern.png textures/locked-door.png textures/red-key.png \
	textures/red-lock.png textures/sign.png textures/spark.png textures/switch-on.png \
	textures/switch.png textures/temple/barque-1.png textures/temple/barque-2.png \
	textures/temple/barque-3.png textures/temple/cat.png textures/temple/column.png \
	textures/temple/crocodile.png textures/temple/falcon.png textures/temple/floor.png \
	textures/temple/ibis.png textures/temple/lotus.png textures/temple/moon.png \
	textures/temple/night.png textures/temple/obelisk.png textures/temple/papyrus.png \
	textures/temple/parapet.png textures/temple/pharaoh.png textures/temple/phases-1.png \
	textures/temple/phases-2.png textures/temple/phases-3.png textures/temple/prop-2.png \
	textures/temple/prop-3.png textures/temple/prop.png textures/temple/pylon.png \
	textures/temple/pyramids-1.png textures/temple/pyramids-2.png \
	textures/temple/pyramids-3.png textures/temple/river.png textures/temple/scarab.png \
	textures/temple/serpent-1.png textures/temple/serpent-2.png textures/temple/serpent-3.png \
	textures/temple/side.png textures/temple/sky.png textures/temple/stars.png \
	textures/temple/sun-wall.png textures/temple/sun.png textures/temple/treasure.png \
	textures/temple/urn.png textures/temple/wall.png textures/temple/wall2.png \
	textures/temple/wings-1.png textures/temple/wings-2.png textures/temple/wings-3.png \
	textures/treasure.png
nobase_dist_pkgdata_DATA += \
	textures/barrel-lit.png textures/barrel.png textures/beam.png textures/bellows.png \
	textures/blast.png textures/boots.png textures/can.png textures/ember.png \
	textures/heart.png textures/held/bellows.png textures/held/prism.png \
	textures/held/sling.png textures/oil.png textures/pot.png textures/prism.png \
	textures/sling.png
nobase_dist_pkgdata_DATA += \
	textures/creatures/bell.png textures/creatures/crab.png textures/creatures/droplet.png \
	textures/creatures/hive.png textures/creatures/mender.png textures/creatures/moth.png \
	textures/creatures/puffball.png textures/creatures/queen.png \
	textures/creatures/splitter.png textures/creatures/watcher.png textures/player-mark.png
nobase_dist_pkgdata_DATA += \
	textures/creatures/eclipse.png textures/icons/armored.png textures/icons/burning.png \
	textures/icons/chilled.png textures/icons/fallen.png textures/icons/giant.png \
	textures/icons/gilded.png textures/icons/gold-price.png textures/icons/heart-price.png \
	textures/icons/hunter.png textures/icons/swift.png textures/icons/volatile.png \
	textures/icons/memorial.png \
	textures/relic.png textures/relics/buckler.png textures/relics/chalice.png \
	textures/relics/chart.png textures/relics/chisel.png textures/relics/coil.png \
	textures/relics/comet.png textures/relics/ember.png textures/relics/fan.png \
	textures/relics/fang.png textures/relics/firefly.png textures/relics/flint.png \
	textures/relics/fork.png textures/relics/frost.png textures/relics/funnel.png \
	textures/relics/glass.png textures/relics/horn.png textures/relics/icicle.png \
	textures/relics/ingot.png textures/relics/jar.png textures/relics/keg.png \
	textures/relics/knuckle.png textures/relics/laurel.png textures/relics/loaf.png \
	textures/relics/lodestone.png textures/relics/mirror.png textures/relics/needle.png \
	textures/relics/phoenix.png textures/relics/pick.png textures/relics/purse.png \
	textures/relics/quiver.png textures/relics/rocket.png textures/relics/sandglass.png \
	textures/relics/shell.png textures/relics/slippers.png textures/relics/spur.png \
	textures/relics/spyglass.png textures/relics/thorns.png textures/relics/tonic.png \
	textures/relics/tripod.png textures/relics/watch.png
# For the descent's regions.
nobase_dist_pkgdata_DATA += \
	textures/cavern/amethyst.png textures/cavern/moss.png textures/cavern/mossy.png \
	textures/cavern/secret-amethyst.png textures/cavern/secret-mossy.png \
	textures/cavern/secret-vault.png textures/cavern/slime.png textures/crypt/lawn.png \
	textures/crypt/spikes.png textures/foundry/furnace.png textures/foundry/girders.png \
	textures/foundry/grating.png textures/foundry/iron.png textures/foundry/melt.png \
	textures/foundry/secret.png textures/foundry/secret-iron.png \
	textures/foundry/walkway.png textures/temple/basalt.png textures/temple/corona.png \
	textures/temple/eclipse-sky.png textures/temple/gilt.png textures/temple/jade.png \
	textures/temple/lapis.png textures/temple/mosaic.png textures/temple/sandstone.png \
	textures/temple/secret-jade.png textures/temple/secret-lapis.png \
	textures/temple/secret-sandstone.png textures/temple/starfire.png
EXTRA_DIST += textures/icon.png

ART_FILES = \
	textures/generator/eclipse.c textures/generator/emblem.h textures/generator/icons.c \
	textures/generator/relics.c \
	textures/generator/bell.c textures/generator/crab.c textures/generator/hive.c \
	textures/generator/mender.c textures/generator/moth.c textures/generator/puffball.c \
	textures/generator/queen.c textures/generator/splitter.c textures/generator/watcher.c \
	textures/generator/bearer.c textures/generator/castle.c textures/generator/catalog.c \
	textures/generator/catalog.h textures/generator/cavern.c textures/generator/chaser.c \
	textures/generator/common.c textures/generator/crypt.c textures/generator/draw.c \
	textures/generator/draw.h textures/generator/figure.c textures/generator/figure.h \
	textures/generator/foundry.c textures/generator/garden.c textures/generator/guard.c \
	textures/generator/harbor.c textures/generator/ice.c textures/generator/items.c \
	textures/generator/parts.c textures/generator/parts.h textures/generator/drawing.c \
	textures/generator/drawing.h textures/generator/skies.c textures/generator/statue.c \
	textures/generator/temple.c textures/generator/thrower.c textures/generator/towers.c \
	textures/generator/warden.c textures/generator/weapons.c textures/generator/compass.c \
	textures/generator/planes.c textures/generator/triggers.c
ART_FILES += textures/generator/descent.c

EXTRA_PROGRAMS += textures/generator/generate
CLEANFILES += textures/generator/generate$(EXEEXT)
textures_generator_generate_SOURCES = textures/generator/main.c $(ART_FILES) \
	textures/generator/xpm.c textures/generator/xpm.h
textures_generator_generate_LDADD = $(CORE_LIBS)

PHONY_TARGETS += textures
textures: textures/generator/generate$(EXEEXT)
	$(AM_V_GEN)textures/generator/generate$(EXEEXT) '$(srcdir)/textures'
