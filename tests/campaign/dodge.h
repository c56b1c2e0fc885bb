/* The lines along which a bot expects harm, and the tap that takes it off them. */
#ifndef TESTS_CAMPAIGN_DODGE_H
#define TESTS_CAMPAIGN_DODGE_H

#include "cub3d/input/action.h"
#include "enemy_memory.h"

typedef struct {
    ThingId id; /* none for a warning at the edge of the view */
    Vec from, to;
    Fixed width; /* to each side */
    Time until;
} Threat;

enum {
    THREATS_MAX = 32
};

/* Starts as {0}. */
typedef struct {
    Threat list[THREATS_MAX];
    int count;
} Threats;

void threats_update(Threats *threats, const Observation *observation, const EnemyMemory *enemies,
                    const World *known_map, Time now);

/* ACTION_NONE if the pose is safe, or no step would help. */
Action dodge_choose(const Threats *threats, const World *known_map, Pose pose);

/* Whether there is room to step out of a lunge from that place. */
bool dodge_has_room(const World *known_map, Vec position, Vec from);

/* The tap that leads most nearly to a place. */
Action dodge_step_toward(Pose pose, Vec place);

#endif
