/* What happened in a tick, for the layers above to show. */
#ifndef CUB3D_GAME_EVENT_H
#define CUB3D_GAME_EVENT_H

#include "cub3d/base/fixed.h"
#include "cub3d/defs/creature.h"
#include "cub3d/defs/item.h"
#include "cub3d/defs/relic.h"

typedef enum {
    GAME_DOOR_OPENED,
    GAME_DOOR_CLOSED,
    GAME_DOOR_UNLOCKED, /* GAME_DOOR_OPENED follows */
    GAME_ITEM_TAKEN,
    GAME_EXIT_REACHED,
    GAME_SECRET_FOUND,
    GAME_CHECKPOINT_REACHED,
    GAME_SHOT_FIRED,
    GAME_SHOT_BLOCKED, /* by a creature's shield */
    GAME_CREATURE_HIT,
    GAME_PLAYER_DIED,
    GAME_PLAYER_TAGGED,
    GAME_SWITCH_THROWN,
    GAME_CREATURE_OUT, /* a creature has died; it follows GAME_CREATURE_HIT */
    GAME_AMBUSH,       /* likewise, if the creature was unaware */
    GAME_PLAYER_HIT,   /* by a rival */
    GAME_WEAPON_CHOSEN,
    GAME_OUT_OF_FUEL, /* for the weapon that was just fired or asked for */
    GAME_DASHED,
    GAME_BLAST,
    GAME_BOSS_STUNNED, /* the player is its target */
    GAME_BOSS_PHASE,   /* likewise */
    GAME_PLATE_BROKEN,
    GAME_HUNT_BEGAN,
    GAME_TRAP_SPRUNG,
    GAME_GOLD_DROPPED, /* `total` is the player's gold */
    GAME_BOUGHT,       /* what was bought follows */
    GAME_RELIC_TAKEN,
    GAME_RELIC_HINTED, /* it acted by a rule with a hint */
    GAME_SHIELD_BROKEN,
    GAME_PLAYER_REVIVED,
    /* Those from here on are minor. */
    GAME_DOOR_TRIED,   /* without its key */
    GAME_SHOT_STOPPED, /* by the map */
    GAME_PLAYER_HURT,  /* and still alive */
    GAME_PLAYER_RESPAWNED,
    GAME_CREATURE_WOKE, /* the player is its target, as in the next two */
    GAME_CREATURE_WOUND_UP,
    GAME_CREATURE_ATTACKED,
    GAME_RELIC_ACTED,
    GAME_PURCHASE_REFUSED,
    GAME_EVENT_KIND_COUNT,
} GameEventKind;

typedef struct {
    GameEventKind kind;
    int player; /* who did it, or who died */
    Point tile;
    int victim;    /* GAME_PLAYER_HIT and GAME_PLAYER_TAGGED */
    ItemKind item; /* GAME_ITEM_TAKEN */
    union {
        int total; /* GAME_ITEM_TAKEN: the player's total of what the item gives */
        int phase; /* GAME_BOSS_PHASE: the one that begins */
        int rule;  /* GAME_RELIC_HINTED: an index into the relic's rules */
    };
    WeaponKind weapon;     /* that was fired or chosen, or has too little fuel */
    CreatureKind creature; /* that the event is about, or that held the item */
    AttackKind attack;     /* GAME_CREATURE_ATTACKED */
    RelicKind relic;
    DamageKind damage;        /* GAME_SHOT_BLOCKED */
    bool is_gold : 1;         /* GAME_ITEM_TAKEN: `total` is the gold that there is to spend */
    Vec position;             /* of a minor event */
    bool is_indirect : 1;     /* another creature did it, while attacking the player */
    bool is_from_outside : 1; /* GAME_SHOT_BLOCKED: no player is in the boss's arena */
} GameEvent;

/* A minor event is only heard. There may be many, so they are the first to be dropped. */
static inline bool event_is_minor(const GameEvent *event)
{
    return event->kind >= GAME_DOOR_TRIED;
}

static inline Vec event_position(const GameEvent *event)
{
    return event_is_minor(event) ? event->position : point_center(event->tile);
}

/* The words for an event. A string is NULL if there is nothing to say. */
typedef struct {
    const char *hint;       /* for the event's player */
    const char *feed;       /* for everyone, after the player's name */
    const char *subject;    /* goes before the hint, with a colon */
    bool hint_shows_total;  /* the hint is followed by a space and GameEvent.total */
    bool feed_names_victim; /* the feed is followed by a space and the victim's name */
} EventText;

EventText event_text(const GameEvent *event);

#endif
