/* How each region of the descent looks. */
#include "config.h"

#include "scene/floors/regions.h"

#define ART(name) "textures/" name ".png"
#define WALL(name) "WALL @ " ART(name)
#define SPRITE(name) "SPRITE @ " ART(name)
#define FENCE(name) "FENCE @ " ART(name)
#define HEIGHT(height) "\nHEIGHT @ " #height
#define LIGHT(light) "\nLIGHT @ " light
#define FRAMES(name) "\nFRAME @ " ART(name "-2") "\nFRAME @ " ART(name "-3")
#define SOLID "\nSOLID @"
#define PICTURE(name, light) WALL(name) HEIGHT(1) LIGHT(light)

#define CANDLES SPRITE("crypt/candles") FRAMES("crypt/candles") LIGHT("240,200,120 4.5")
#define BRAZIER SPRITE("temple/prop") FRAMES("temple/prop") LIGHT("255,180,90 5")

const RegionDef REGIONS[REGION_COUNT] =
    {
        [REGION_CRYPT] =
            {
                .title = "The Crypt",
                .ambient = "250,245,255",
                .floor_light = "170,165,140 6",
                .sky = ART("crypt/sky"),
                .plain_wall = ART("crypt/wall"),
                .low_roof = ART("crypt/ribs"),
                .high_roof = ART("crypt/stars"),
                .path = ART("castle/carpet"),
                .inlay = ART("crypt/marble"),
                .steps = ART("castle/paving"),
                .pit = ART("crypt/marble"),
                .hazard = ART("crypt/spikes"),
                .accent = WALL("crypt/side"),
                .pillar = SPRITE("crypt/pillar") HEIGHT(2) SOLID,
                .prop = SPRITE("crypt/tomb") SOLID,
                .pool = WALL("cavern/water") HEIGHT(0.1),
                .fence = FENCE("crypt/railing"),
                .ledge = FENCE("crypt/parapet"),
                .styles =
                    {
                        {WALL("crypt/wall"), PICTURE("crypt/niche", "230,160,80 3.5"),
                         SPRITE("crypt/prop") LIGHT("255,190,100 5.5"), SPRITE("castle/knight"),
                         ART("crypt/secret"), ART("crypt/floor"), ART("crypt/ribs")},
                        {WALL("crypt/books"), PICTURE("crypt/rose-window", "110,150,240 4"),
                         CANDLES, SPRITE("crypt/lectern"), ART("crypt/secret-books"),
                         ART("castle/boards"), ART("crypt/coffers")},
                        {WALL("crypt/catacomb"), PICTURE("crypt/wall2", "130,150,240 3.5"), CANDLES,
                         SPRITE("temple/urn"), ART("crypt/secret-catacomb"), ART("crypt/floor"),
                         ART("cavern/rock")},
                        {WALL("crypt/wall") HEIGHT(1.6), WALL("crypt/spire") HEIGHT(5),
                         SPRITE("garden/lantern") LIGHT("240,210,140 5"),
                         SPRITE("garden/cypress") HEIGHT(1.6), ART("crypt/secret"),
                         ART("crypt/lawn"), NULL},
                    },
            },
        [REGION_GROTTO] =
            {
                .title = "The Grotto",
                .ambient = "245,245,255",
                .floor_light = "160,170,140 6",
                .sky = ART("cavern/sky"),
                .plain_wall = ART("cavern/wall"),
                .low_roof = ART("cavern/timbers"),
                .high_roof = ART("cavern/glimmer"),
                .path = ART("castle/boards"),
                .inlay = ART("cavern/moss"),
                .steps = ART("cavern/rock"),
                .pit = ART("cavern/moss"),
                .hazard = ART("cavern/slime"),
                .accent = WALL("cavern/side"),
                .pillar = SPRITE("cavern/stalagmite") HEIGHT(1.6) SOLID,
                .prop = SPRITE("cavern/cart") SOLID,
                .pool = WALL("cavern/water") HEIGHT(0.1),
                .fence = FENCE("cavern/fence"),
                .ledge = FENCE("cavern/ledge"),
                .styles =
                    {
                        {WALL("cavern/wall"), PICTURE("cavern/wall2", "70,110,220 3.5"),
                         SPRITE("cavern/pit-lamp") HEIGHT(1.3) LIGHT("255,190,90 6"),
                         SPRITE("cavern/crystals"), ART("cavern/secret"), ART("crypt/floor"),
                         ART("cavern/rock")},
                        {WALL("cavern/mossy"), PICTURE("cavern/grove", "100,150,80 4"),
                         SPRITE("cavern/prop") LIGHT("150,190,120 5"), SPRITE("temple/papyrus"),
                         ART("cavern/secret-mossy"), ART("cavern/floor"), ART("cavern/glimmer")},
                        {WALL("cavern/amethyst"), PICTURE("cavern/wall2", "70,110,220 3.5"),
                         SPRITE("cavern/crystals") LIGHT("130,150,220 5"), SPRITE("ice/quartz"),
                         ART("cavern/secret-amethyst"), ART("crypt/floor"), ART("cavern/glimmer")},
                        {WALL("cavern/crag") HEIGHT(2.2),
                         WALL("cavern/great-crystal") HEIGHT(4) LIGHT("100,150,220 6"),
                         SPRITE("cavern/prop") LIGHT("150,190,120 5"), SPRITE("cavern/crystals"),
                         ART("cavern/secret"), ART("crypt/lawn"), NULL},
                    },
            },
        [REGION_FOUNDRY] =
            {
                .title = "The Foundry",
                .ambient = "255,240,230",
                .floor_light = "190,150,100 6",
                .sky = ART("foundry/sky"),
                .plain_wall = ART("foundry/iron"),
                .low_roof = ART("foundry/girders"),
                .high_roof = ART("cavern/plates"),
                .path = ART("foundry/walkway"),
                .inlay = ART("foundry/floor"),
                .steps = ART("cavern/plates"),
                .pit = ART("foundry/floor"),
                .hazard = ART("embers"),
                .accent = WALL("foundry/blue-pipe"),
                .pillar = SPRITE("foundry/coil") HEIGHT(1.6) SOLID,
                .prop = SPRITE("foundry/anvil") SOLID,
                .pool = WALL("foundry/melt") HEIGHT(0.1),
                .fence = FENCE("castle/railing"),
                .ledge = FENCE("crypt/parapet"),
                .styles =
                    {
                        {WALL("foundry/iron"), PICTURE("foundry/furnace", "255,140,50 4"),
                         SPRITE("foundry/lamp") HEIGHT(1.3) LIGHT("255,220,150 5.5"),
                         SPRITE("foundry/drum"), ART("foundry/secret-iron"), ART("foundry/grating"),
                         ART("foundry/girders")},
                        {WALL("foundry/wall"),
                         PICTURE("foundry/wall2", "255,140,50 4") FRAMES("foundry/wall2"),
                         SPRITE("foundry/prop") LIGHT("255,160,60 5"), SPRITE("foundry/robot"),
                         ART("foundry/secret"), ART("foundry/grating"), ART("foundry/girders")},
                        {WALL("cavern/vault"),
                         PICTURE("cavern/gears", "220,190,110 3") FRAMES("cavern/gears"),
                         SPRITE("foundry/lamp") HEIGHT(1.3) LIGHT("255,220,150 5.5"),
                         SPRITE("foundry/flask"), ART("cavern/secret-vault"), ART("crypt/floor"),
                         ART("cavern/plates")},
                        {WALL("foundry/iron") HEIGHT(1.6), WALL("foundry/stack") HEIGHT(5),
                         SPRITE("foundry/lamp") HEIGHT(1.3) LIGHT("255,220,150 5.5"),
                         SPRITE("foundry/drum"), ART("foundry/secret-iron"), ART("foundry/grating"),
                         NULL},
                    },
            },
        [REGION_TEMPLE] =
            {
                .title = "The Temple",
                .ambient = "240,228,255",
                .floor_light = "170,150,190 6",
                .sky = ART("temple/eclipse-sky"),
                .plain_wall = ART("temple/sandstone"),
                .low_roof = ART("temple/night"),
                .high_roof = ART("crypt/stars"),
                .path = ART("temple/gilt"),
                .inlay = ART("temple/mosaic"),
                .steps = ART("temple/floor"),
                .pit = ART("temple/mosaic"),
                .hazard = ART("temple/starfire"),
                .accent = WALL("temple/jade"),
                .pillar = SPRITE("temple/column") HEIGHT(2) SOLID,
                .prop = SPRITE("temple/pharaoh") HEIGHT(1.2) SOLID,
                .pool = WALL("cavern/water") HEIGHT(0.1),
                .fence = FENCE("castle/railing"),
                .ledge = FENCE("crypt/parapet"),
                .styles =
                    {
                        {WALL("temple/sandstone"), PICTURE("temple/corona", "240,200,120 3.5"),
                         BRAZIER, SPRITE("temple/cat"), ART("temple/secret-sandstone"),
                         ART("temple/basalt"), ART("temple/night")},
                        {WALL("temple/lapis"), PICTURE("temple/corona", "240,200,120 3.5"), BRAZIER,
                         SPRITE("temple/urn"), ART("temple/secret-lapis"), ART("temple/basalt"),
                         ART("crypt/coffers")},
                        {WALL("temple/jade"), PICTURE("temple/corona", "240,200,120 3.5"), BRAZIER,
                         SPRITE("temple/papyrus"), ART("temple/secret-jade"), ART("temple/basalt"),
                         ART("temple/night")},
                        {WALL("temple/sandstone") HEIGHT(1.6), WALL("temple/pylon") HEIGHT(5),
                         BRAZIER, SPRITE("temple/obelisk") HEIGHT(1.6),
                         ART("temple/secret-sandstone"), ART("temple/basalt"), NULL},
                    },
            },
};
