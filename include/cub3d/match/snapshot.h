/*
 * What one player may know of a match at one moment. It has no pointer, and nothing of a creature
 * but its looks, so it can be sent to another process of the same build as it lies in memory.
 */
#ifndef CUB3D_MATCH_SNAPSHOT_H
#define CUB3D_MATCH_SNAPSHOT_H

#include "cub3d/campaign/run_summary.h"
#include "cub3d/game/ware.h"
#include "cub3d/image/sprite_sheet.h"
#include "cub3d/match/state.h"
#include "cub3d/render/combat_hud.h"
#include "cub3d/render/view.h"

typedef enum {
    SPRITE_ITEM,       /* `index` is a tile's symbol: its picture, which a creature carries */
    SPRITE_CREATURE,   /* `index` is a tile's symbol: the sheet of the creature that starts there */
    SPRITE_PROJECTILE, /* `index` is a ProjectileKind */
    SPRITE_PLAYER,
    SPRITE_GHOST,
    SPRITE_SPAWNED, /* `index` is a CreatureKind: its built-in sheet */
    SPRITE_PLAYER_MARKER,
    SPRITE_ICON,  /* `index` is an IconId */
    SPRITE_RELIC, /* `index` is a RelicKind */
    SPRITE_KIND_COUNT,
} SpriteKind;

/* Something in sight. The fields from `shrink` on are as in a Billboard. */
typedef struct {
    Pose pose;
    SpriteKind sprite;
    int index;
    Stance stance;
    float shrink, lift;
    Rgb own_light, tint;
    bool is_ghostly : 1;
    bool is_part_of_body : 1; /* a boss's debris, enlarged with distance as a creature is */
} Entity;

/* The flags here and below are bit-fields, since then any bytes are a valid value. */
typedef struct {
    char name[PLAYER_NAME_SIZE];
    int64_t score;
    Point tile;
    bool is_present : 1; /* the slot is taken */
    bool is_on_map : 1;
    bool is_fallen : 1; /* and waits for a friend */
} PlayerInfo;

/* The player through whose eyes the match is seen. */
typedef struct {
    int player;
    Pose pose;       /* between the last two ticks */
    Fixed elevation; /* likewise */
    Angle heading;   /* at the last tick, for the compass */
    int64_t ticks;   /* on this player's own clock */
    int keys;
    unsigned color_keys; /* as in a Team */
    WeaponKind weapon;
    CombatHud combat;
    DamageSource hurt_by; /* the last hit */
    int gold;
    RelicSet relics;
    RelicSet acting_relics;           /* those that have just acted */
    RelicKind offer[COMMAND_CHOICES]; /* as in a Player */
    Loadout loadout;
    UseAction use;
    LockKind lock;       /* of the door that `use` speaks of */
    Ware ware;           /* for USE_WARE */
    int revival_percent; /* of the friend who is nearest to getting up */
    Kept kept;
    int sighted; /* the player who is straight ahead, or NO_PLAYER */
    int64_t hint_ticks;
    HintEvent hint;
    bool holds_weapon : 1;
    bool is_firing : 1;
    bool faces_glare : 1;        /* a creature in front is about to hurt whoever looks at it */
    bool has_opening_behind : 1; /* a creature behind the player has lowered its shield */
} Viewer;

typedef struct {
    GameModeId mode;
    MatchPhase phase;
    int phase_ticks;
    int64_t game_ticks; /* from anyone's first move */
    int64_t run_ticks;  /* the same, with the floors above in a descent */
    int64_t match_ticks;
    int64_t anim_frame;
    bool has_combat : 1;
    bool is_won : 1;

    /* Whom the snapshot is for. A player who is out or fallen has another as the viewer. */
    int slot;
    bool is_out : 1;
    bool has_arrived : 1;
    Viewer viewer;
    /* The viewer's, in a descent. The receiver puts its own map's id in `run.floor`. */
    RunSummary run;
    Stats floor_above;

    PlayerInfo players[GAME_MAX_PLAYERS]; /* in a mode for several */
    FeedLine feed[MATCH_FEED_LINES];
    int feed_count;
    MovingLamp lamps[VIEW_MAX_LAMPS];
    int lamp_count;
    int entity_count;
    Entity entities[VIEW_MAX_BILLBOARDS]; /* last, so that the unused ones need not be sent */
} Snapshot;

/* Drops the entity if the snapshot is full. */
static inline void snapshot_add_entity(Snapshot *snapshot, Entity entity)
{
    if (snapshot->entity_count < VIEW_MAX_BILLBOARDS)
        snapshot->entities[snapshot->entity_count++] = entity;
}

/* `lerp` is how far through the last tick to place things, out of FIXED_ONE. */
void snapshot_take(Snapshot *snapshot, const Match *match, int slot, Fixed lerp);

/* The part of a snapshot that is about one player. `viewer` starts as {0}. */
void viewer_take(Viewer *viewer, const Match *match, int player, Fixed lerp);

#endif
