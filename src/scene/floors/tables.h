/*
 * The numbers of the descent's floors. Saved runs depend on all of them: a change after a release
 * needs a new FLOOR_GEN_EDITION.
 */
#ifndef CUB3D_SCENE_FLOORS_TABLES_H
#define CUB3D_SCENE_FLOORS_TABLES_H

#include "cub3d/defs/creature.h"
#include "cub3d/defs/rank.h"
#include "scene/rooms/room.h"

enum {
    MAX_SIDE_ROOMS = 3
};

/* What lies at a room's ! or is for sale. */
typedef enum {
    PRIZE_NONE,
    PRIZE_PURSE,
    PRIZE_HOARD,
    PRIZE_OIL,
    PRIZE_HEART,
    PRIZE_HEARTS,
    PRIZE_CAN,
    PRIZE_BOOTS,
    PRIZE_WEAPON, /* the next in an order that the run's seed gives */
    PRIZE_RELIC,
    PRIZE_KIND_COUNT,
} PrizeKind;

typedef struct {
    const char *text;  /* names it on the sign of a way down */
    const char *lines; /* that declare it; NULL for a weapon */
    int count;
    int price; /* in gold, in the first region; 0 if it is never for sale */
} PrizeDef;

typedef struct {
    int fights;         /* rooms on the route between the start and the exit or the shop */
    int locks;          /* on the route, each with a side room for its key or switch */
    int ambush_percent; /* of those rooms */
    int side_rooms;     /* drawn from `side_kinds` */
    RoomKind side_kinds[MAX_SIDE_ROOMS];
    int budget;          /* for the creatures of one room; see RosterEntry.cost */
    int variant_percent; /* of creatures */
    int hearts, oil;     /* pick-ups at the rooms' o */
    PrizeKind gift;      /* in front of the start */
    CreatureKind boss;
    const char *tip; /* on what is new here */
} DepthDef;

typedef struct {
    const char *places; /* the letters of a room at which it may stand */
    CreatureKind kind;
    int cost, group; /* the cost is that of the whole group */
    int first_depth; /* where it is thrice as common */
    int weights[REGION_COUNT];
} RosterEntry;

typedef struct {
    const char *name;
    int first_depth; /* where it is thrice as common */
    int weight;
} FloorVariant;

typedef struct {
    const char *title; /* NULL for a floor with no event */
    const char *risk;  /* for the sign of the way that leads to it */
    const char *tip;
    const char *rules;     /* words for RULE */
    int budget_percent;    /* added to 100 */
    int variant_percent;   /* added to the depth's */
    const char *variant;   /* if not NULL, the only one */
    CreatureKind favorite; /* stands at half of all places, whatever the region */
    char scattered;        /* a room's letter, of which each fight gets several more */
    bool is_dark, has_hunter, faces_away;
} EventDef;

/* The events and rewards that one of the two ways down may lead to. */
typedef struct {
    const EventDef *events;
    int event_count;
    const PrizeKind *rewards;
    int reward_count;
    int budget_percent; /* added to the event's */
} WayDef;

typedef struct {
    int gold_percent;          /* of the rooms' $ that have any */
    int vault_price;           /* in gold, in the first region */
    int shrine_price;          /* in hearts */
    int price_percent;         /* added to prices with each region */
    int lap_budget;            /* added to a room's budget each time the regions come round */
    int lap_variant_percent;   /* likewise */
    int side_budget_percent;   /* of a room that is no fight or ambush */
    int ambush_budget_percent; /* of what waits behind gates */
    int scattered;             /* by an event, in each room */
    int sky_percent;           /* of the rooms that may have any roof */
    int hazard_damage[REGION_COUNT];
    PrizeKind wares[6];     /* a shop has as many of them as it has room for */
    PrizeKind secrets[6];   /* one is drawn for a secret room */
    PrizeKind treasures[4]; /* and for a treasure room */
} FloorTuning;

extern const DepthDef FLOOR_DEPTHS[DESCENT_FLOORS];
extern const PrizeDef FLOOR_PRIZES[PRIZE_KIND_COUNT];
extern const RosterEntry FLOOR_ROSTER[];    /* ends with CREATURE_NONE */
extern const FloorVariant FLOOR_VARIANTS[]; /* ends with a NULL name */
extern const WayDef FLOOR_WAYS[2];
extern const FloorTuning FLOOR_TUNING;

#endif
