/* Small helpers that the files of game/ share. */
#ifndef CUB3D_GAME_COMMON_H
#define CUB3D_GAME_COMMON_H

#include "cub3d/game/game.h"
#include "cub3d/world/relief.h"

/* A player and a creature come no closer than this, centre to centre. */
#define CONTACT_DISTANCE (FIXED_ONE / 2)

enum {
    MAX_ADJACENT_CREATURES = 9, /* in 3x3 tiles, since a tile holds only one */
    MAX_TOUCHED = MAX_ADJACENT_CREATURES + GAME_MAX_PLAYERS, /* bodies, by one attack */
};

/* One hit on a player or a creature. */
typedef struct {
    int amount;
    Angle heading; /* in which the attack was moving */
    DamageSource source;
    Fixed elevation; /* of the thing that attacks */
    DamageKind kind;
} Damage;

/* What a player's relics make of one shot or one hit. {0} changes nothing. */
typedef struct {
    int added, factor; /* to the damage, in that order; a factor of 0 is as 1 */
    int pierces, bounces;
    int quicker_percent;
    bool breaks_armor;
    RelicKind relic; /* the last that had a part in it */
} Boost;

static inline int boosted_damage(Boost boost, int damage)
{
    return (damage + boost.added) * (boost.factor > 0 ? boost.factor : 1);
}

/* Rounds to the nearest. */
static inline int add_percent(int value, int percent)
{
    return (value * (100 + percent) + 50) / 100;
}

static inline bool has_map_rule(const Game *game, MapRule rule)
{
    return scene_has_rule(game->world.scene, rule);
}

static inline Thing *thing_at(Game *game, ThingId id)
{
    return &game->things.pool[id];
}

static inline Thing *body_of(Game *game, int player)
{
    return thing_at(game, game->players[player].body);
}

static inline Team *team_of(Game *game, int player)
{
    return &game->teams[game_team_index(game, player)];
}

static inline Point tile_of(const Thing *thing)
{
    return vec_tile(thing->pose.position);
}

static inline bool is_living_creature(const Thing *thing)
{
    return thing->state == THING_PRESENT && thing->kind == THING_CREATURE &&
           thing->creature.state != AI_DYING;
}

static inline const DifficultyDef *difficulty_of(const Game *game)
{
    return difficulty_def(game->rules.difficulty);
}

/* The source of an attack that a creature makes now. */
static inline DamageSource creature_source(const Game *game, const Thing *thing)
{
    return (DamageSource){SOURCE_CREATURE,
                          thing->creature.target,
                          .creature = thing->creature.kind,
                          .thing = (ThingId)(thing - game->things.pool),
                          .tick = game->ticks,
                          .variant = thing->creature.variant};
}

/* Converts a length from a row in defs/. */
static inline Fixed length_of(int tenths)
{
    return FIXED_ONE * tenths / 10;
}

/* One tick's movement at a speed from a row in defs/. */
static inline Vec step_along(Angle heading, int speed)
{
    const Vec ahead = angle_direction(heading);
    return (Vec){ahead.x * speed / 10 / TICKS_PER_SECOND, ahead.y * speed / 10 / TICKS_PER_SECOND};
}

static inline Angle bearing(const Thing *from, const Thing *to)
{
    return angle_toward(from->pose.position, to->pose.position);
}

/* Whether a move heads toward `other` and ends in contact with it. */
static inline bool pushes_against(Vec from, Vec to, Vec other)
{
    return vec_is_within(to, other, CONTACT_DISTANCE) &&
           vec_dot(vec_between(from, to), vec_between(from, other)) > 0;
}

/* Whether two bodies are near enough in height to get in each other's way. */
static inline bool are_level(const Game *game, Vec a, Vec b)
{
    return relief_is_level_with(game->world.scene, relief_ground(game->world.scene, a), b);
}

/* Whether an attack at `place` touches a body at `body`. */
static inline bool attack_touches(const Game *game, Vec place, Fixed radius, Damage damage,
                                  Vec body)
{
    return vec_is_within(place, body, radius) &&
           relief_is_level_with(game->world.scene, damage.elevation, body);
}

/* Queues an event, or drops it if the queue is full. */
static inline void emit(Game *game, GameEvent event)
{
    if (game->event_count < GAME_MAX_EVENTS)
        game->events[game->event_count++] = event;
}

/* Minor events may take only the first places in the queue. */
static inline void emit_minor(Game *game, GameEvent event)
{
    event.tile = vec_tile(event.position);
    if (game->event_count < GAME_MAX_MINOR_EVENTS)
        emit(game, event);
}

static inline void emit_minor_at(Game *game, GameEventKind kind, int player, Vec position)
{
    emit_minor(game, (GameEvent){.kind = kind, .player = player, .position = position});
}

static inline GameEvent creature_event(GameEventKind kind, const Thing *thing)
{
    return (GameEvent){.kind = kind,
                       .player = thing->creature.target,
                       .creature = thing->creature.kind,
                       .position = thing->pose.position};
}

static inline void emit_at(Game *game, GameEventKind kind, int player, Point tile)
{
    emit(game, (GameEvent){.kind = kind, .player = player, .tile = tile});
}

#endif
