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
    bool is_mild; /* a place to edge out of, where no attack is yet aimed */
} Threat;

enum {
    THREATS_MAX = 64
};

/* Starts as {0}. */
typedef struct {
    Threat list[THREATS_MAX];
    int count;
    const EnemyMemory *enemies; /* borrowed; their bodies are in the way */
} Threats;

void threats_update(Threats *threats, const Observation *observation, const EnemyMemory *enemies,
                    const World *known_map, Time now);

/* Adds the reach of each creature that is worth backing away from. */
void threats_add_crowding(Threats *threats, Time now);

/* Whether any attack is on its way. */
bool threats_are_pending(const Threats *threats);

typedef struct {
    Action step; /* ACTION_NONE if the pose is safe, or no step would help */
    bool is_dash, is_urgent;
} Dodge;

typedef enum {
    DASHES_NEVER,
    DASHES_AT_NEED, /* when two steps would not get it clear */
    DASHES_GLADLY,
} Dashing;

Dodge dodge_choose(const Threats *threats, const World *known_map, Pose pose, Dashing dashing);

/* Whether there is room to step out of a lunge from that place. */
bool dodge_has_room(const Threats *threats, const World *known_map, Vec position, Vec from);

/* The tap that leads most nearly to a place, unless it meets a wall or floor that hurts. */
Action dodge_step_toward(const Threats *threats, const World *known_map, Pose pose, Vec place);

#endif
