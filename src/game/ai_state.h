/* Small helpers that the files of the creatures' behaviour share. */
#ifndef CUB3D_GAME_AI_STATE_H
#define CUB3D_GAME_AI_STATE_H

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/world/ray.h"
#include "game/common.h"

enum {
    FRENZY_SPEED_PERCENT = 30,
    THINK_TICKS = 6,  /* between a creature's decisions */
    POINT_BLANK = 30, /* in tenths of a tile: a shot from closer is too fast to react to */
    WATCHED = 48 * ANGLE_DEGREE, /* a player watches this far to each side, in any window */
    WATCHED_WITHIN = 24,         /* in tiles */
};

static inline void ai_set_state(Thing *thing, AiState state, int ticks)
{
    thing->creature.state = state;
    thing->creature.timer = ticks;
}

/* Converts a windup or a rest, which the difficulty scales. */
static inline int ai_scaled_ticks(const Game *game, int hundredths)
{
    return ticks_of(hundredths) * difficulty_of(game)->windup_percent / 100;
}

/* Of a creature's walk and of its projectiles, beside what its row gives. */
static inline int ai_speed_percent(const Game *game)
{
    return difficulty_of(game)->speed_percent + game->hardship.speed_percent +
           (has_map_rule(game, MAP_RULE_FRENZY) ? FRENZY_SPEED_PERCENT : 0);
}

static inline bool ai_is_hunter(const Creature *creature)
{
    return variant_def(creature->variant)->hunts_after > 0 || creature->has_joined_hunt;
}

/* Whether a player looks toward a creature, and has it in sight. */
static inline bool ai_is_watched_by(const Game *game, const Thing *thing, int player)
{
    const Thing *body = game_body(game, player);
    return game_is_in_play(game, player) &&
           vec_is_within(body->pose.position, thing->pose.position, WATCHED_WITHIN * FIXED_ONE) &&
           abs(angle_between(body->pose.heading, bearing(body, thing))) <= WATCHED &&
           ray_is_clear(&game->world, body->pose.position, thing->pose.position);
}

static inline bool ai_sees_target_within(const Game *game, const Thing *thing, int tenths)
{
    return thing->creature.sees_target &&
           vec_is_within(thing->pose.position,
                         game_body(game, thing->creature.target)->pose.position, length_of(tenths));
}

/* Turns toward its aim for one tick, at `speed` degrees a second. */
static inline void ai_turn(Thing *thing, int speed)
{
    const Angle most = speed * ANGLE_DEGREE / TICKS_PER_SECOND;
    const Angle off = angle_between(thing->pose.heading, thing->creature.aim);
    thing->pose.heading = angle_wrap(thing->pose.heading + clamp_int(off, -most, most));
}

#endif
