/* The parts of a tick, which the game's own files share. */
#ifndef CUB3D_GAME_TICK_H
#define CUB3D_GAME_TICK_H

#include "cub3d/game/game.h"

/* A player and a creature come no closer than this. */
#define TOUCH (FIXED_ONE / 2)

enum {
    PATIENCE_TICKS = 12 * TICKS_PER_SECOND, /* of a creature that has lost sight of its quarry */
};

static inline Thing *thing_at(Game *game, ThingId id)
{
    return &game->things.pool[id];
}

static inline Team *team_of(Game *game, int player)
{
    return &game->teams[game_team_index(game, player)];
}

static inline Thing *body_of(Game *game, int player)
{
    return thing_at(game, game->players[player].body);
}

/* From a CreatureDef's units. */
static inline Fixed length_of(int tenths)
{
    return FIXED_ONE * tenths / 10;
}

static inline Vec step_along(Angle heading, int speed)
{
    const Vec ahead = angle_direction(heading);
    return (Vec){ahead.x * speed / 10 / TICKS_PER_SECOND, ahead.y * speed / 10 / TICKS_PER_SECOND};
}

static inline Angle bearing(const Thing *from, const Thing *to)
{
    return angle_of(vec_between(from->pose.position, to->pose.position));
}

static inline bool presses_into(Vec from, Vec to, Vec other)
{
    return vec_is_within(to, other, TOUCH) &&
           vec_dot(vec_between(from, to), vec_between(from, other)) > 0;
}

void game_emit(Game *game, GameEvent event);
void item_give(Game *game, int player, ItemKind kind, Point tile);
void game_report(Game *game, GameEventKind kind, int player, Point tile);

/* use.c */
void use_door(Game *game, int player);

/* walk.c */
void walk_player(Game *game, int player, Command command);

/* hearts.c. `from` is the way from the player to whatever struck. */
void hearts_take(Game *game, int player, int hearts, Angle from);
void hearts_tick(Game *game, int player);
bool hearts_are_at_rest(const Game *game, int player);

/* missile.c */
void missile_throw_bolt(Game *game, int player);
void missile_throw_spark(Game *game, Pose from, const Attack *strike);
void missiles_tick(Game *game);

/* tag.c */
void tag_tick(Game *game);
Pose tag_find_refuge(Game *game, int player);

/* Where `viewer` sees another player to be. */
Vec tag_place_seen(const Game *game, int player, int viewer);

/* False if the bolt is near nobody. */
bool tag_strike(Game *game, const Thing *bolt);

/* herd.c: which creatures there are, and which are awake */
void herd_place(Game *game);
void herd_wake(Game *game, ThingId id, int player);
void herd_notice(Game *game, int player, bool hears);
void herd_send_home(Game *game);
void herd_tick(Game *game);

/* creature.c: what one does. A bolt's `heading` is that of its flight. */
void creature_tick(Game *game, ThingId id);
void creature_take_bolt(Game *game, ThingId id, int player, Angle heading);

/* roam.c: how one gets about */
void roam_choose_goal(Game *game, ThingId id);
void roam_walk(Game *game, ThingId id);
void roam_halt(Thing *thing);

/* Whether another creature stands on a tile beside this one's, or is making for it. */
bool roam_is_claimed(const Game *game, ThingId id, Point tile);

/* The trail to a player, as things stand. */
const FlowField *roam_trail(Game *game, int player);

#endif
