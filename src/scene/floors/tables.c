/* The numbers of the descent's floors. */
#include "config.h"

#include "scene/floors/tables.h"

#include "cub3d/base/numbers.h"

/* clang-format off */
const DepthDef FLOOR_DEPTHS[DESCENT_FLOORS] = {
/* fights, locks, ambush %, side rooms and their kinds,       budget, variant %, hearts, oil */
    {3, 1,  0, 1, {ROOM_TREASURE, ROOM_TREASURE, ROOM_TREASURE},  7,  0, 2, 2, PRIZE_WEAPON,
     .tip = "The carpet shows the way. A cracked wall hides a secret"},
    {3, 1, 15, 2, {ROOM_TREASURE, ROOM_SHRINE, ROOM_AMBUSH},      7,  8, 1, 2, PRIZE_BOOTS,
     .tip = "Let a guard charge past, then aim at its back"},
    {2, 0, 40, 1, {ROOM_TREASURE, ROOM_VAULT, ROOM_VAULT},       10, 10, 1, 2, PRIZE_OIL,
     CREATURE_WARDEN, "Statues move while you look away. The Warden opens after a strike"},

    {3, 1, 15, 2, {ROOM_TREASURE, ROOM_SHRINE, ROOM_VAULT},      11, 10, 1, 2, PRIZE_WEAPON,
     .tip = "Moths bunch up if you back away. Green slime burns"},
    {4, 1, 20, 2, {ROOM_TREASURE, ROOM_SHOP, ROOM_AMBUSH},       12, 14, 1, 2, PRIZE_OIL,
     .tip = "Pop a puffball while it is among its friends"},
    {2, 0, 40, 1, {ROOM_TREASURE, ROOM_VAULT, ROOM_SHRINE},      16, 20, 1, 2, PRIZE_OIL,
     CREATURE_QUEEN, "A hive's moths go out with it. Put out the Queen's brood to stun her"},

    {3, 2, 15, 2, {ROOM_TREASURE, ROOM_SHRINE, ROOM_VAULT},      17, 22, 1, 2, PRIZE_WEAPON,
     .tip = "Leave the ring that a crab draws, and close in"},
    {4, 1, 25, 2, {ROOM_TREASURE, ROOM_SHOP, ROOM_AMBUSH},       18, 25, 1, 2, PRIZE_OIL,
     .tip = "Step off a watcher's dotted line"},
    {2, 0, 40, 1, {ROOM_TREASURE, ROOM_VAULT, ROOM_SHRINE},      20, 30, 1, 2, PRIZE_OIL,
     CREATURE_BELL, "Only a blast, or a charge into a wall, stuns the Bell"},

    {3, 2, 20, 2, {ROOM_TREASURE, ROOM_SHRINE, ROOM_VAULT},      22, 35, 1, 2, PRIZE_CAN,
     .tip = "A mender's thread shields another: put it out first"},
    {4, 1, 25, 2, {ROOM_TREASURE, ROOM_SHOP, ROOM_AMBUSH},       24, 40, 1, 3, PRIZE_OIL,
     .tip = "Giants walk here. The pink fire takes two hearts"},
    {2, 0, 50, 1, {ROOM_TREASURE, ROOM_VAULT, ROOM_SHRINE},      26, 45, 1, 2, PRIZE_OIL,
     CREATURE_ECLIPSE, "Look away when the Eclipse glares"},
};

const RosterEntry FLOOR_ROSTER[] = {
/*   places, kind,              cost, group, first depth, weights by region */
    {"mhsa", CREATURE_CHASER,   2, 1,  1, {6, 2, 4, 3}},
    {"rua",  CREATURE_THROWER,  3, 1,  1, {4, 3, 2, 2}},
    {"ha",   CREATURE_GUARD,    4, 1,  2, {4, 0, 5, 3}},
    {"hu",   CREATURE_STATUE,   4, 1,  3, {3, 0, 0, 4}},
    {"msa",  CREATURE_MOTH,     3, 3,  4, {0, 4, 0, 2}},
    {"mha",  CREATURE_SPLITTER, 5, 1,  4, {0, 2, 0, 2}},
    {"msa",  CREATURE_PUFFBALL, 2, 1,  5, {0, 2, 3, 1}},
    {"u",    CREATURE_HIVE,     5, 1,  5, {0, 5, 0, 1}},
    {"ru",   CREATURE_CRAB,     4, 1,  7, {0, 0, 3, 2}},
    {"ru",   CREATURE_WATCHER,  4, 1,  8, {0, 0, 3, 3}},
    {"ur",   CREATURE_MENDER,   4, 1, 10, {0, 0, 0, 3}},
    {0},
};

const FloorVariant FLOOR_VARIANTS[] = {
    {"gilded", 2, 2}, {"swift", 3, 3}, {"armored", 6, 3}, {"volatile", 9, 3}, {"giant", 11, 2}, {0},
};

const PrizeDef FLOOR_PRIZES[PRIZE_KIND_COUNT] = {
    [PRIZE_PURSE]  = {"3 gold",        "TREASURE @",     3,  0},
    [PRIZE_HOARD]  = {"6 gold",        "TREASURE @",     6,  0},
    [PRIZE_OIL]    = {"oil",           "PICKUP @ oil",   1,  3},
    [PRIZE_HEART]  = {"some healing",  "PICKUP @ heart", 1,  8},
    [PRIZE_HEARTS] = {"much healing",  "PICKUP @ heart", 3,  0},
    [PRIZE_CAN]    = {"a can of oil",  "PICKUP @ can",   1,  7},
    [PRIZE_BOOTS]  = {"winged boots",  "PICKUP @ boots", 1,  0},
    [PRIZE_WEAPON] = {"a weapon",      NULL,             1, 12},
    [PRIZE_RELIC]  = {"a relic",       "RELIC @",        1, 28},
};
/* clang-format on */

static const EventDef MILD_EVENTS[] = {
    {.risk = "Nothing unusual"},
    {"Slumber", "Creatures that sleep facing away", "Creep up: a sleeper takes triple damage",
     "ambush", .budget_percent = 10, .variant_percent = -100, .faces_away = true},
    {"Powder", "Barrels everywhere", "Shoot a barrel while they are beside it, and you are not",
     .scattered = 'b'},
    {"Feud", "Creatures that hurt each other", "Put one creature between you and another",
     "crossfire", .budget_percent = 10, .favorite = CREATURE_THROWER},
    {"Fog", "No map", "The map remembers nothing here: follow the path", .rules = "blind"},
    {"Flood", "Pools in the way", "Shots fly over a pool, but nothing walks through it",
     .scattered = '~'},
    {"Gold Rush", "More creatures, which drop gold", "Every creature drops gold", "bounty",
     .budget_percent = 20},
    {"Drought", "Shots that cost more oil", "Shots cost more oil here; the lantern is still free",
     .rules = "drought"},
};

static const EventDef HARSH_EVENTS[] = {
    {"Darkness", "Darkness", "The lamps are low. Watch for what glows", .budget_percent = 10,
     .is_dark = true},
    {"The Hunt", "A hunter on your trail", "Something knows where you are. Do not linger",
     .has_hunter = true},
    {"Alarm", "Creatures that wake from afar", "They hear you from afar. Hold a doorway", "alarm",
     .budget_percent = 10},
    {"Frenzy", "Everything is faster", "Everything is faster here", .rules = "frenzy"},
    {"Champions", "Many stronger creatures", "A mark over a creature shows its power",
     .variant_percent = 45},
    {"Eruption", "Ground that hurts, all over", "Watch your step: the ground has broken open",
     .budget_percent = 15, .scattered = '^'},
    {"The Swarm", "Swarms of moths", "Back away until the moths bunch", .budget_percent = 35,
     .favorite = CREATURE_MOTH},
    {"The Gallery", "Statues in every room", "Statues move only while you look away",
     .budget_percent = 25, .favorite = CREATURE_STATUE},
    {"Short Fuses", "Creatures that burst", "They burst as they go out: keep your distance",
     .variant_percent = 60, .variant = "volatile"},
};

static const PrizeKind SMALL_REWARDS[] = {PRIZE_HEART, PRIZE_PURSE, PRIZE_HEART, PRIZE_CAN};
static const PrizeKind LARGE_REWARDS[] = {PRIZE_RELIC, PRIZE_HOARD, PRIZE_RELIC, PRIZE_HEARTS};

const WayDef FLOOR_WAYS[2] = {
    {MILD_EVENTS, COUNT_OF(MILD_EVENTS), SMALL_REWARDS, COUNT_OF(SMALL_REWARDS), 0},
    {HARSH_EVENTS, COUNT_OF(HARSH_EVENTS), LARGE_REWARDS, COUNT_OF(LARGE_REWARDS), 25},
};

const FloorTuning FLOOR_TUNING = {
    .gold_percent = 30,
    .vault_price = 24,
    .shrine_price = 2,
    .price_percent = 25,
    .lap_budget = 8,
    .lap_variant_percent = 20,
    .side_budget_percent = 50,
    .ambush_budget_percent = 110,
    .scattered = 6,
    .sky_percent = 30,
    .hazard_damage = {1, 1, 1, 2},
    .wares = {PRIZE_RELIC, PRIZE_HEART, PRIZE_WEAPON, PRIZE_OIL, PRIZE_RELIC, PRIZE_OIL},
    .secrets = {PRIZE_HOARD, PRIZE_HOARD, PRIZE_PURSE, PRIZE_HEART, PRIZE_CAN, PRIZE_RELIC},
    .treasures = {PRIZE_PURSE, PRIZE_PURSE, PRIZE_PURSE, PRIZE_HEART},
};
