/* The table of relics. */
#include "config.h"

#include "cub3d/defs/relic.h"

_Static_assert(RELIC_KIND_COUNT < 64, "a RelicSet has a bit for each");

#define BOLTS(bolts, degrees)                                                                      \
    {                                                                                              \
        PROJECTILE_BOLT, .count = (bolts), .spread = (degrees), .speed = 90, .damage = 1           \
    }

/* No rule asks for quick hands or a released key, so each works over a slow link. */
static const RelicDef RELICS[RELIC_KIND_COUNT] = {
    [RELIC_NONE] = {"", "", ""},
    [RELIC_FORK] = {"fork", "Forked Wick", "Every third shot comes with two more bolts.", 0xffd070,
                    .rules = {{HOOK_FIRE, DO_FAN, .every = 3, .volley = BOLTS(2, 12)}}},
    [RELIC_NEEDLE] = {"needle", "Silver Needle",
                      "Shots go through two creatures, harder after each.", 0xd0e0f0,
                      .rules = {{HOOK_FIRE, DO_PIERCE, 2}}},
    [RELIC_MIRROR] = {"mirror", "Hand Mirror",
                      "Shots glance off walls and armour, toward a creature.", 0x90e0ff,
                      .rules = {{HOOK_FIRE, DO_BOUNCE, 2}}},
    [RELIC_SANDGLASS] = {"sandglass", "Sandglass",
                         "Hold fire for a second, and the next shot does triple.", 0xf0c878,
                         .rules = {{HOOK_FIRE, DO_MULTIPLY_DAMAGE, 3, IF_RESTED, 110}}},
    [RELIC_TRIPOD] = {"tripod", "Tripod", "Stand still, and you fire almost twice as fast.",
                      0xc89860, .rules = {{HOOK_FIRE, DO_QUICKEN, 45, IF_STILL, 50}}},
    [RELIC_EMBER] = {"ember", "Last Ember",
                     "At two hearts or fewer, every shot does 2 more damage.", 0xff5030,
                     .rules = {{HOOK_FIRE, DO_ADD_DAMAGE, 2, IF_WEAK, 2}}},
    [RELIC_PURSE] = {"purse", "Miser's Purse",
                     "With 8 gold, shots do 1 more damage. A wound costs 2.", 0xffd040,
                     .rules = {{HOOK_FIRE, DO_ADD_DAMAGE, 1, IF_RICH, 8},
                               {HOOK_HURT, DO_GOLD, -2},
                               {HOOK_TAKEN, DO_GOLD, 4}}},
    [RELIC_PICK] = {"pick", "Ice Pick", "Burning or chilled creatures take 1 more damage.",
                    0xb0d0ff, .rules = {{HOOK_HIT, DO_ADD_DAMAGE, 1, IF_AFFLICTED}},
                    .needs_one_of =
                        RELIC_BIT(RELIC_FLINT) | RELIC_BIT(RELIC_FROST) | RELIC_BIT(RELIC_WATCH)},
    [RELIC_KNUCKLE] = {"knuckle", "Brass Knuckle",
                       "Close hits do 1 more damage, and break off an attack.", 0xe0a848,
                       .rules = {{HOOK_HIT, DO_ADD_DAMAGE, 1, IF_CLOSE, 20},
                                 {HOOK_HIT, DO_STAGGER, 0, IF_CLOSE, 20}}},
    [RELIC_SLIPPERS] = {"slippers", "Felt Slippers",
                        "Creatures notice you late. Sleepers take 3 more damage.", 0xb090e0,
                        .rules = {{HOOK_HIT, DO_ADD_DAMAGE, 3, IF_UNAWARE}}, .notice_percent = -55},
    [RELIC_GLASS] = {"glass", "Glass Heart",
                     "All your damage is doubled, but you lose three hearts.", 0xff90c0,
                     .rules = {{HOOK_HIT, DO_MULTIPLY_DAMAGE, 2}, {HOOK_TAKEN, DO_MAX_HEALTH, -3}}},
    [RELIC_FLINT] = {"flint", "Flint", "What you hit burns, for 2 more damage.", 0xff8020,
                     .rules = {{HOOK_HIT, DO_BURN, 2}}},
    [RELIC_FROST] = {"frost", "Frosted Lens", "What you hit is chilled to half its speed.",
                     0x70c8ff, .rules = {{HOOK_HIT, DO_CHILL, 200}}},
    [RELIC_COIL] = {"coil", "Copper Coil", "Every second hit leaps on to another creature.",
                    0x80ffe0,
                    .rules = {{HOOK_HIT, DO_SEEK, .every = 2,
                               .volley = {PROJECTILE_BEAM, .count = 1, .speed = 150,
                                          .damage = 1}}}},
    [RELIC_CHISEL] = {"chisel", "Chisel", "Every second shot that meets armour goes through it.",
                      0xc0c8d0, .rules = {{HOOK_BLOCKED, DO_BREAK_ARMOR, .every = 2}}},
    [RELIC_KEG] = {"keg", "Powder Keg", "What you put out bursts, and hurts only its friends.",
                   0xffa040,
                   .rules = {{HOOK_KILL, DO_BLAST, .blast = {.radius = 22, .damage = 2}}}},
    [RELIC_JAR] = {"jar", "Wisp Jar", "What you put out frees two bolts that seek the rest.",
                   0xa0ffb0, .rules = {{HOOK_KILL, DO_SEEK, .volley = BOLTS(2, 0)}}},
    [RELIC_FANG] = {"fang", "Moth's Fang", "Every tenth creature put out gives back a heart.",
                    0xff6080, .rules = {{HOOK_KILL, DO_HEAL, 1, .every = 10}}},
    [RELIC_FUNNEL] = {"funnel", "Tin Funnel", "Every creature put out gives 2 oil.", 0xffc020,
                      .rules = {{HOOK_KILL, DO_FUEL, 2}}, .needs_fuel = true},
    [RELIC_HORN] = {"horn", "Hunting Horn",
                    "A kill doubles your rate of fire. You are noticed early.", 0xf0e0b0,
                    .rules = {{HOOK_KILL, DO_HASTE, 400}}, .notice_percent = 50},
    [RELIC_SHELL] = {"shell", "Snail Shell", "Stops the first hit on each floor.", 0x80e0d0,
                     .rules = {{HOOK_FLOOR, DO_SHIELD}}},
    [RELIC_THORNS] = {"thorns", "Crown of Thorns",
                      "A wound throws out a ring of fire. You gain a heart.", 0x90d060,
                      .rules = {{HOOK_HURT, DO_FAN,
                                 .volley = {PROJECTILE_EMBER, .count = 15, .spread = 24,
                                            .speed = 100, .damage = 2}},
                                {HOOK_TAKEN, DO_MAX_HEALTH, 1}}},
    [RELIC_WATCH] = {"watch", "Stopped Watch", "A wound freezes every creature for three seconds.",
                     0xc0e8ff, .rules = {{HOOK_HURT, DO_FREEZE, 300}}},
    [RELIC_PHOENIX] = {"phoenix", "Phoenix Feather",
                       "Once, you rise from death in a blast, with four hearts.", 0xff7030,
                       .rules = {{HOOK_DEATH, DO_HEAL, 4},
                                 {HOOK_DEATH, DO_BLAST, .blast = {.radius = 50, .damage = 6}},
                                 {HOOK_DEATH, DO_SPEND}}},
    [RELIC_COMET] = {"comet", "Comet's Tail", "You can dash, and each dash leaves a blast behind.",
                     0xc0a0ff,
                     .rules = {{HOOK_DASH, DO_BLAST, .blast = {.radius = 25, .damage = 2}},
                               {HOOK_TAKEN, DO_DASH}}},
    [RELIC_SPUR] = {"spur", "Spur", "A shot after a dash does 2 more. Kills renew the dash.",
                    0xe0e0ff,
                    .rules = {{HOOK_FIRE, DO_ADD_DAMAGE, 2, IF_DASHED}, {HOOK_KILL, DO_DASH}},
                    .needs_dash = true},
    [RELIC_LODESTONE] = {"lodestone", "Lodestone",
                         "Pick-ups fly to you. Every second treasure pays double.", 0xff7070,
                         .rules = {{HOOK_PULSE, DO_GATHER, 45},
                                   {HOOK_TREASURE, DO_GOLD, 1, .every = 2}}},
    [RELIC_CHART] = {"chart", "Surveyor's Chart",
                     "Every floor is mapped. A secret gives back two hearts.", 0xe8d8a0,
                     .rules = {{HOOK_FLOOR, DO_REVEAL}, {HOOK_SECRET, DO_HEAL, 2}}},
    [RELIC_LOAF] = {"loaf", "Warm Loaf", "You gain a heart, and each floor gives one back.",
                    0xe0a060, .rules = {{HOOK_TAKEN, DO_MAX_HEALTH, 1}, {HOOK_FLOOR, DO_HEAL, 1}}},
    [RELIC_FIREFLY] = {"firefly", "Firefly", "It throws a bolt at the nearest creature by itself.",
                       0xd0ff60,
                       .rules = {{HOOK_PULSE, DO_SEEK, 0, IF_HUNTED, 80, .every = 5,
                                  .volley = BOLTS(1, 0)}}},
};

const RelicDef *relic_def(RelicKind kind)
{
    return &RELICS[kind];
}

RelicKind relic_named(Span name)
{
    for (RelicKind kind = RELIC_NONE + 1; kind < RELIC_KIND_COUNT; kind++)
        if (span_equals(name, RELICS[kind].name))
            return kind;
    return RELIC_NONE;
}
