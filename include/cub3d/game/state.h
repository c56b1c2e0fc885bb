/* The state of a game, and the simple questions that can be asked of it. */
#ifndef CUB3D_GAME_STATE_H
#define CUB3D_GAME_STATE_H

#include "cub3d/base/random.h"
#include "cub3d/defs/rank.h"
#include "cub3d/game/command.h"
#include "cub3d/game/event.h"
#include "cub3d/game/flow_field.h"
#include "cub3d/game/ruleset.h"
#include "cub3d/game/thing.h"

enum {
    GAME_MAX_PLAYERS = 16,
    GAME_MAX_MINOR_EVENTS = 32,
    GAME_MAX_EVENTS =
        8 * GAME_MAX_PLAYERS + GAME_MAX_MINOR_EVENTS, /* in one tick; later ones are dropped */
    GAME_MAX_AWAKE = 256,                             /* further creatures stay asleep */
    GAME_MAX_PROJECTILES = 256,
    GAME_MAX_RESTOCKS = 128,
    PLAYER_MAX_HEALTH = 20,
    PLAYER_MAX_GOLD = 999,
    HURT_TICKS = TICKS_PER_SECOND,             /* a player is invulnerable this long after a hit */
    RESPAWN_TICKS = TICKS_PER_SECOND * 4 / 5,  /* from a player's death to the respawn */
    FLINCH_TICKS = TICKS_PER_SECOND / 6,       /* a creature stands still this long after a hit */
    DYING_TICKS = TICKS_PER_SECOND / 2,        /* from a creature's death to its removal */
    BOSS_END_TICKS = TICKS_PER_SECOND * 5 / 2, /* a boss is drawn this long after its death */
    REWIND_TICKS = TICKS_PER_SECOND / 4,       /* the most lag that is compensated */
    BURST_TICKS = TICKS_PER_SECOND / 10,       /* a projectile is drawn this long after it hits */
    BEAM_TICKS = TICKS_PER_SECOND / 5,
    BLAST_TICKS = TICKS_PER_SECOND / 3,
    REVIVAL_TICKS = TICKS_PER_SECOND * 3 / 2, /* for which a friend stands by a fallen player */
    DASH_TICKS = TICKS_PER_SECOND / 5,
    DASH_COOLDOWN_TICKS = TICKS_PER_SECOND * 5 / 4, /* from the start of one dash to the next */
    BURN_TICKS = TICKS_PER_SECOND,                  /* between two points of damage */
};

/* What a player has done so far. */
typedef struct {
    int keys, creatures, treasure, secrets;
    int damage_taken, deaths, tags;
} Stats;

/* What the players of a team share. */
typedef struct {
    int keys;            /* plain ones */
    unsigned color_keys; /* the bit 1 << LockKind, for each */
    TileSet seen;        /* the explored tiles; tracked only on a map with an exit */
    int seen_open;       /* how many of those can be stood on */
} Team;

/* What a player's relics keep from one floor to the next. */
typedef struct {
    uint8_t counts[RELIC_KIND_COUNT]; /* toward each one's RelicRule.every */
    RelicSet spent;                   /* used up, and never offered again */
    RelicSet passed;                  /* the last offer, which the next one leaves out */
    int depth;                        /* of the last floor on which HOOK_FLOOR ran */
    bool has_shield;
} RelicMemory;

typedef struct {
    ThingId body;
    bool finished;  /* left, reached the exit or lost the only life; commands are ignored */
    bool has_moved; /* since spawning; creatures ignore the player until then */
    bool is_fallen; /* dead, and waiting for a friend */
    int64_t ticks;  /* from this player's first command to the exit */
    Stats stats;
    int gold;
    int way;                /* by which exit the player left: 0 or 1 */
    uint32_t creatures_met; /* the bit 1 << CreatureKind, for each that woke to this player */
    RelicSet relics_met;    /* offered, seen on a stand, or taken */

    RelicSet relics;
    RelicMemory relic_memory;
    int offers_owed;                  /* choices of a relic that are owed */
    RelicKind offer[COMMAND_CHOICES]; /* the next of them; RELIC_NONE fills any empty place */
    uint64_t wares_taken;             /* among friends: a bit for each of Scene.wares */
    int64_t buys_again_at;            /* the tick; a key that repeats must not buy two things */

    /* What the relics' rules go by. The times are the game's ticks. */
    int64_t walked_at, reloaded_at, haste_ends_at;
    RelicSet acting_relics; /* those that acted at `relics_acted_at`, or just before */
    int64_t relics_acted_at;

    bool has_dash;
    bool has_dashed;   /* since the last shot */
    int dash_ticks;    /* left of a dash, during which nothing hurts the player */
    int dash_cooldown; /* ticks until the next */
    Angle dash_heading;

    /* The rest are for combat. The timers count down in ticks. */
    int health; /* 0 while dead */
    int max_health;
    int regen_timer, respawn_timer;
    int revival_ticks; /* for which a friend has stood by this fallen player */
    WeaponKind weapon; /* in the hand; there is always the fuel to fire it */
    unsigned weapons;  /* the bit 1 << WeaponKind, for each that is owned */
    int fuel, max_fuel;
    int extra_cost;       /* in fuel, of a shot that burns any */
    int reload_ticks;     /* in all, after the last shot */
    int reload;           /* ticks until the weapon can fire */
    int hurt;             /* ticks left of HURT_TICKS */
    Angle hurt_from;      /* the direction from the player to the source of the last hit */
    DamageSource hurt_by; /* that source */
    Pose spawn_point;     /* the start, or the last checkpoint */
    FlowField flow_field; /* leads creatures to this player */

    /* For lag compensation, where shots hit players. */
    int lag;                    /* the age in ticks of what this player sees; the caller sets it */
    Vec past[REWIND_TICKS + 1]; /* a ring of the body's recent positions, indexed by tick */
} Player;

/* Whether the player has a choice of relics open. */
static inline bool player_has_offer(const Player *player)
{
    return player->offer[0] != RELIC_NONE;
}

/* A pick-up or a barrel that is waiting to come back. */
typedef struct {
    Point tile;
    int timer;
} Restock;

/* A boss as it was when it went out. It is only drawn, so it changes no outcome. */
typedef struct {
    Thing body;   /* THING_FREE until then */
    int64_t tick; /* of the game */
} BossEnd;

typedef struct {
    Ruleset rules;
    Hardship hardship; /* of the rank and the depth */
    World world;
    Things things;
    Player players[GAME_MAX_PLAYERS];
    Team teams[GAME_MAX_PLAYERS]; /* indexed by game_team_index */
    int player_count;
    int creature_count;    /* at the start, on this difficulty */
    bool has_creatures;    /* stays true after the last one dies */
    bool map_needs_combat; /* for its pick-ups, barrels or floor that hurts, or as a descent */
    bool has_hunters;
    bool skips_minimap;                /* exploring is not tracked; it changes no outcome */
    bool is_sprung[SCENE_LEGEND_SIZE]; /* for the symbol of a trap's doors */
    ThingId awake[GAME_MAX_AWAKE], projectiles[GAME_MAX_PROJECTILES];
    int awake_count, projectile_count;
    Restock restocks[GAME_MAX_RESTOCKS]; /* the oldest first */
    int restock_count;
    int idle_ticks;   /* simulated since any player's last command */
    FlowField arena;  /* leads a boss of a descent home */
    BossEnd boss_end; /* the latest */
    Random random;
    int64_t ticks;                     /* since any player's first command */
    GameEvent events[GAME_MAX_EVENTS]; /* of the last tick */
    int event_count;
} Game;

/* Converts a time from a row in defs/. */
static inline int ticks_of(int hundredths)
{
    return hundredths * TICKS_PER_SECOND / 100;
}

static inline const Thing *game_body(const Game *game, int player)
{
    return &game->things.pool[game->players[player].body];
}

static inline int game_team_index(const Game *game, int player)
{
    return game->rules.is_free_for_all ? player : 0;
}

static inline const Team *game_team(const Game *game, int player)
{
    return &game->teams[game_team_index(game, player)];
}

/* Whether weapons and health are in use. */
static inline bool game_has_combat(const Game *game)
{
    return game->has_creatures || game->map_needs_combat || game->rules.is_pvp;
}

static inline bool game_is_dead(const Game *game, int player)
{
    return game_has_combat(game) && game->players[player].health == 0;
}

/* Whether the player is on the map and alive. */
static inline bool game_is_in_play(const Game *game, int player)
{
    return !game->players[player].finished && !game_is_dead(game, player);
}

/* The health with which a fallen player gets up. */
static inline int player_revived_health(const Player *player)
{
    return (player->max_health + 2) / 3;
}

static inline bool player_owns(const Player *player, WeaponKind kind)
{
    return (player->weapons >> kind & 1) != 0;
}

static inline int player_shot_cost(const Player *player, WeaponKind kind)
{
    return weapon_def(kind)->cost > 0 ? weapon_def(kind)->cost + player->extra_cost : 0;
}

static inline bool player_can_fire(const Player *player, WeaponKind kind)
{
    return player_owns(player, kind) && player->fuel >= player_shot_cost(player, kind);
}

static inline Loadout game_loadout(const Game *game, int player)
{
    const Player *self = &game->players[player];
    unsigned empty = 0;
    for (WeaponKind kind = 0; kind < WEAPON_KIND_COUNT; kind++)
        empty |= player_can_fire(self, kind) ? 0 : self->weapons & 1U << kind;
    return (Loadout){.weapons = game_has_combat(game) ? self->weapons : 0,
                     .empty = empty,
                     .weapon = (int)self->weapon + 1,
                     .has_dash = self->has_dash};
}

static inline bool player_has_only_lantern(const Player *player)
{
    return player->weapons == 1U << WEAPON_LANTERN;
}

/* Whether the player has any fuel, or a weapon that burns it. */
static inline bool player_uses_fuel(const Player *player)
{
    return player->fuel > 0 || !player_has_only_lantern(player);
}

/* Whether to draw the player firing, which lasts for the first half of the reload. */
static inline bool player_is_firing(const Player *player)
{
    return player->reload > player->reload_ticks / 2;
}

#endif
