/* Small helpers that the files of the creatures' behaviour share. */
#ifndef CUB3D_GAME_AI_STATE_H
#define CUB3D_GAME_AI_STATE_H

#include "cub3d/base/numbers.h"
#include "game/common.h"

enum {
    THINK_TICKS = 6,  /* between a creature's decisions */
    POINT_BLANK = 30, /* in tenths of a tile: a shot from closer is too fast to react to */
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
