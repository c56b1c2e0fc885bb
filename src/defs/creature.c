/* The table of creatures. */
#include "config.h"

#include "cub3d/defs/creature.h"

_Static_assert(CREATURE_KIND_COUNT <= 32, "a set of kinds fits in 32 bits");

/* The attacks that a boss keeps from one phase to the next. Phases list them in their own order. */
#define QUEEN_CALL(kind, count)                                                                    \
    {                                                                                              \
        ATTACK_SUMMON, .reach = 140, .windup = 110, .recovery = 60, .brood = {                     \
            kind,                                                                                  \
            count,                                                                                 \
            count                                                                                  \
        }                                                                                          \
    }
#define QUEEN_FAN(sparks)                                                                          \
    {                                                                                              \
        ATTACK_SHOOT, .reach = 120, .windup = 90, .recovery = 40, .volley = {                      \
            PROJECTILE_SPARK,                                                                      \
            .count = (sparks),                                                                     \
            .spread = 18,                                                                          \
            .speed = 44,                                                                           \
            .damage = 1                                                                            \
        }                                                                                          \
    }
#define QUEEN_MORTAR                                                                               \
    {                                                                                              \
        ATTACK_MORTAR, .reach = 120, .windup = 170, .recovery = 70, .blast = {                     \
            .radius = 13,                                                                          \
            .damage = 3,                                                                           \
            .player_damage = 1                                                                     \
        }                                                                                          \
    }
#define BELL_CALL                                                                                  \
    {                                                                                              \
        ATTACK_SUMMON, .reach = 140, .windup = 100, .recovery = 90, .brood = {                     \
            CREATURE_PUFFBALL,                                                                     \
            2,                                                                                     \
            3                                                                                      \
        }                                                                                          \
    }
#define BELL_CHARGE                                                                                \
    {                                                                                              \
        ATTACK_LUNGE, .reach = 100, .windup = 110, .recovery = 90, .lunge = {                      \
            .speed = 90,                                                                           \
            .length = 160,                                                                         \
            .damage = 2                                                                            \
        }                                                                                          \
    }
#define BELL_TOLL                                                                                  \
    {                                                                                              \
        ATTACK_SHOOT, .reach = 120, .windup = 100, .recovery = 80, .volley = {                     \
            PROJECTILE_SPARK,                                                                      \
            .count = 11,                                                                           \
            .spread = 32,                                                                          \
            .speed = 35,                                                                           \
            .damage = 1                                                                            \
        }                                                                                          \
    }
#define ECLIPSE_GLARE                                                                              \
    {                                                                                              \
        ATTACK_GLARE, .reach = 140, .windup = 190, .recovery = 60, .glare_damage = 2               \
    }
#define ECLIPSE_RAYS(sparks, degrees)                                                              \
    {                                                                                              \
        ATTACK_SHOOT, .reach = 130, .windup = 90, .recovery = 130, .volley = {                     \
            PROJECTILE_SPARK,                                                                      \
            .count = (sparks),                                                                     \
            .spread = (degrees),                                                                   \
            .speed = 48,                                                                           \
            .damage = 1                                                                            \
        }                                                                                          \
    }
#define ECLIPSE_CALL                                                                               \
    {                                                                                              \
        ATTACK_SUMMON, .reach = 140, .windup = 100, .recovery = 80, .brood = {                     \
            CREATURE_STATUE,                                                                       \
            2,                                                                                     \
            2                                                                                      \
        }                                                                                          \
    }

/* A reaction and a network round trip take 0.4 s, so every windup is at least twice that. */
static const CreatureDef CREATURES[CREATURE_KIND_COUNT] = {
    [CREATURE_NONE] = {.name = "", .title = "", .advice = ""},
    [CREATURE_CHASER] = {.name = "chaser",
                         .title = "a chaser",
                         .advice = "Throw first, or step aside when it flares.",
                         .id = 'c',
                         .health = 2,
                         .speed = 30,
                         .turn = 540,
                         .keep_distance = 12,
                         .rest = 40,
                         .attacks = {{ATTACK_LUNGE, .reach = 22, .windup = 85, .recovery = 70,
                                      .lunge = {.speed = 80, .length = 26, .damage = 1}}},
                         .height = 6,
                         .hover = 2,
                         .glow = 0xff7828},
    [CREATURE_THROWER] = {.name = "thrower",
                          .title = "a thrower",
                          .advice = "Step aside from its spark, or take cover.",
                          .id = 't',
                          .health = 3,
                          .speed = 18,
                          .turn = 360,
                          .keep_distance = 55,
                          .rest = 110,
                          .attacks = {{ATTACK_SHOOT, .reach = 90, .windup = 80, .recovery = 50,
                                       .volley = {PROJECTILE_SPARK, .count = 1, .speed = 40,
                                                  .damage = 1}}},
                          .height = 10,
                          .glow = 0xe040ff},
    [CREATURE_GUARD] = {.name = "guard",
                        .title = "a guard",
                        .advice = "Let it charge past, or dash through; hit its back.",
                        .id = 'g',
                        .health = 3,
                        .speed = 16,
                        .turn = 75,
                        .keep_distance = 15,
                        .rest = 50,
                        .attacks = {{ATTACK_LUNGE, .reach = 40, .windup = 110, .recovery = 160,
                                     .lunge = {.speed = 70, .length = 65, .damage = 2}}},
                        .shield = 80,
                        .height = 9,
                        .glow = 0x40e0d0},
    [CREATURE_STATUE] = {.name = "statue",
                         .title = "a statue",
                         .advice = "It cannot move while you look at it.",
                         .id = 's',
                         .health = 6,
                         .speed = 55,
                         .turn = 900,
                         .keep_distance = 9,
                         .rest = 60,
                         .attacks = {{ATTACK_LUNGE, .reach = 16, .windup = 90, .recovery = 80,
                                      .lunge = {.speed = 100, .length = 30, .damage = 2}}},
                         .moves_only_unseen = true,
                         .height = 9,
                         .glow = 0x60ff90},
    [CREATURE_WARDEN] = {.name = "warden",
                         .title = "the Warden",
                         .advice = "Its armour opens after each strike.",
                         .id = 'w',
                         .health = 30,
                         .speed = 15,
                         .turn = 110,
                         .keep_distance = 35,
                         .rest = 40,
                         .attacks = {{ATTACK_SHOOT, .reach = 110, .windup = 100, .recovery = 110,
                                      .volley = {PROJECTILE_SPARK, .count = 5, .spread = 24,
                                                 .speed = 45, .damage = 1}},
                                     {ATTACK_LUNGE, .reach = 80, .windup = 100, .recovery = 140,
                                      .lunge = {.speed = 80, .length = 110, .damage = 2}}},
                         .shield = 180,
                         .shield_drops = true,
                         .is_boss = true,
                         .height = 15,
                         .glow = 0xffc040,
                         .debris = 0xff3050},
    [CREATURE_MOTH] = {.name = "moth",
                       .title = "a moth",
                       .advice = "Back away until they bunch, then use the bellows.",
                       .id = 'm',
                       .health = 1,
                       .speed = 38,
                       .turn = 720,
                       .keep_distance = 14,
                       .rest = 70,
                       .attacks = {{ATTACK_LUNGE, .reach = 20, .windup = 85, .recovery = 60,
                                    .lunge = {.speed = 80, .length = 24, .damage = 1}}},
                       .swarms = true,
                       .is_frail = true,
                       .height = 6,
                       .hover = 3,
                       .glow = 0xfff070},
    [CREATURE_SPLITTER] = {.name = "splitter",
                           .title = "a splitter",
                           .advice = "It leaves three droplets, so split it from afar.",
                           .id = 'p',
                           .health = 5,
                           .speed = 17,
                           .turn = 270,
                           .keep_distance = 14,
                           .rest = 50,
                           .attacks = {{ATTACK_LUNGE, .reach = 30, .windup = 100, .recovery = 100,
                                        .lunge = {.speed = 65, .length = 36, .damage = 2}}},
                           .splits_into = {CREATURE_DROPLET, .count = 3},
                           .height = 10,
                           .glow = 0x68c8ff},
    [CREATURE_DROPLET] = {.name = "droplet",
                          .title = "a droplet",
                          .advice = "Catch them with the sling before they scatter.",
                          .id = 'd',
                          .health = 2,
                          .speed = 34,
                          .turn = 720,
                          .keep_distance = 12,
                          .rest = 60,
                          .attacks = {{ATTACK_LUNGE, .reach = 18, .windup = 85, .recovery = 80,
                                       .lunge = {.speed = 70, .length = 22, .damage = 1}}},
                          .height = 5,
                          .hover = 1,
                          .glow = 0x68c8ff},
    [CREATURE_MENDER] = {.name = "mender",
                         .title = "a mender",
                         .advice = "A mender's thread shields others: put it out first.",
                         .id = 'e',
                         .health = 3,
                         .speed = 22,
                         .turn = 360,
                         .keep_distance = 70,
                         .rest = 260,
                         .attacks = {{ATTACK_SHOOT, .reach = 80, .windup = 100, .recovery = 50,
                                      .volley = {PROJECTILE_SPARK, .count = 1, .speed = 32,
                                                 .damage = 1}}},
                         .flee_distance = 45,
                         .mend_range = 80,
                         .height = 9,
                         .hover = 1,
                         .glow = 0x40f050},
    [CREATURE_HIVE] = {.name = "hive",
                       .title = "a hive",
                       .advice = "Its moths go out with it: sling a pot over them.",
                       .id = 'h',
                       .health = 9,
                       .turn = 720,
                       .rest = 170,
                       .attacks = {{ATTACK_SUMMON, .reach = 120, .windup = 100, .recovery = 60,
                                    .brood = {CREATURE_MOTH, .count = 2, .most = 6}}},
                       .height = 12,
                       .glow = 0xffb828},
    [CREATURE_WATCHER] = {.name = "watcher",
                          .title = "a watcher",
                          .advice = "Step off its dotted line, and answer with the prism.",
                          .id = 'a',
                          .health = 3,
                          .speed = 15,
                          .turn = 240,
                          .keep_distance = 130,
                          .rest = 120,
                          .attacks = {{ATTACK_BEAM, .reach = 140, .windup = 120, .recovery = 110,
                                       .beam = {.length = 180, .damage = 2, .duration = 25}}},
                          .sight = 140,
                          .flee_distance = 40,
                          .height = 14,
                          .glow = 0xff2840},
    [CREATURE_PUFFBALL] = {.name = "puffball",
                           .title = "a puffball",
                           .advice = "Pop it among its friends, or dash out of its ring.",
                           .id = 'f',
                           .health = 1,
                           .speed = 26,
                           .turn = 540,
                           .keep_distance = 11,
                           .attacks = {{ATTACK_BURST, .reach = 14, .windup = 150,
                                        .blast = {.radius = 20, .damage = 5, .player_damage = 2}}},
                           .fuse = 20,
                           .height = 8,
                           .glow = 0xff68a8},
    [CREATURE_CRAB] = {.name = "crab",
                       .title = "a crab",
                       .advice = "Leave the ring that it draws, and close in.",
                       .id = 'o',
                       .health = 4,
                       .speed = 14,
                       .turn = 360,
                       .keep_distance = 75,
                       .rest = 130,
                       .attacks = {{ATTACK_MORTAR, .reach = 110, .windup = 170, .recovery = 80,
                                    .blast = {.radius = 13, .damage = 3, .player_damage = 1}}},
                       .height = 9,
                       .glow = 0xff9868},
    [CREATURE_QUEEN] = {.name = "queen",
                        .title = "the Queen",
                        .advice = "She falls open when the last of her brood goes out.",
                        .id = 'q',
                        .health = 36,
                        .speed = 20,
                        .turn = 240,
                        .keep_distance = 60,
                        .rest = 30,
                        .attacks = {QUEEN_FAN(3), QUEEN_CALL(CREATURE_MOTH, 5), QUEEN_FAN(5)},
                        .phases = {{24,
                                    "The Queen calls her puffballs",
                                    {QUEEN_FAN(5), QUEEN_FAN(3), QUEEN_CALL(CREATURE_PUFFBALL, 3),
                                     QUEEN_FAN(5), QUEEN_CALL(CREATURE_MOTH, 6)}},
                                   {12,
                                    "The Queen rains down light",
                                    {QUEEN_MORTAR, QUEEN_FAN(5), QUEEN_CALL(CREATURE_MOTH, 7),
                                     QUEEN_FAN(7)}}},
                        .opening = OPENING_BROOD,
                        .stun = 300,
                        .sight = 140,
                        .flee_distance = 35,
                        .is_boss = true,
                        .height = 18,
                        .glow = 0xc8a0ff,
                        .debris = 0x9050ff},
    [CREATURE_BELL] =
        {.name = "bell",
         .title = "the Bell",
         .advice = "Only a blast, or a charge into a wall, stuns it.",
         .id = 'l',
         .health = 42,
         .speed = 14,
         .turn = 140,
         .keep_distance = 45,
         .rest = 50,
         .attacks = {BELL_CHARGE, BELL_CALL},
         .phases = {{28, "The Bell begins to toll", {BELL_TOLL, BELL_CHARGE, BELL_CALL}},
                    {14,
                     "The Bell cracks, and light pours out",
                     {{ATTACK_BEAM, .reach = 130, .windup = 120, .recovery = 70,
                       .beam = {.length = 180, .damage = 1, .duration = 140, .sweep = 18}},
                      BELL_CHARGE,
                      BELL_TOLL,
                      BELL_CALL}}},
         .opening = OPENING_IMPACT,
         .stun = 350,
         .sight = 140,
         .is_boss = true,
         .height = 17,
         .glow = 0x78b0d0,
         .debris = 0xe89850},
    [CREATURE_ECLIPSE] =
        {.name = "eclipse",
         .title = "the Eclipse",
         .advice = "Look away from its glare, then turn and strike.",
         .id = 'x',
         .health = 75,
         .speed = 16,
         .turn = 200,
         .keep_distance = 60,
         .rest = 50,
         .attacks = {ECLIPSE_RAYS(3, 26), ECLIPSE_GLARE},
         .phases = {{50,
                     "Statues rise, and move when you look away",
                     {ECLIPSE_CALL, ECLIPSE_RAYS(5, 24), ECLIPSE_GLARE}},
                    {25,
                     "Totality: the corona lashes out",
                     {{ATTACK_BEAM, .reach = 130, .windup = 120, .recovery = 50,
                       .beam = {.length = 180, .damage = 1, .duration = 120, .sweep = 16}},
                      QUEEN_MORTAR,
                      ECLIPSE_CALL,
                      ECLIPSE_RAYS(7, 22),
                      ECLIPSE_GLARE}}},
         .opening = OPENING_UNSEEN,
         .stun = 500,
         .sight = 140,
         .flee_distance = 35,
         .is_boss = true,
         .height = 19,
         .glow = 0xfff0c0,
         .debris = 0xff8030},
};

const CreatureDef *creature_def(CreatureKind kind)
{
    return &CREATURES[kind];
}

uint32_t creature_offspring(CreatureKind kind)
{
    const CreatureDef *def = creature_def(kind);
    uint32_t kinds = UINT32_C(1) << def->splits_into.kind;
    for (int phase = 0; phase <= CREATURE_LATER_PHASES; phase++)
        for (int i = 0; i < CREATURE_MAX_ATTACKS; i++)
            kinds |= UINT32_C(1) << creature_attacks(def, phase)[i].brood.kind;
    return kinds & ~(UINT32_C(1) << CREATURE_NONE);
}
