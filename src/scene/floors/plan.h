/* What a floor holds, before any of it has a place: its event, its reward and its list of rooms. */
#ifndef CUB3D_SCENE_FLOORS_PLAN_H
#define CUB3D_SCENE_FLOORS_PLAN_H

#include "cub3d/base/random.h"
#include "scene/floors/tables.h"

enum {
    PLAN_MAX_ROOMS = 16,
    PLAN_MAX_LOCKS = 2,
    NO_ROOM = -1,
};

typedef struct {
    RoomKind kind;
    int parent;     /* the earlier room from which it is entered; NO_ROOM lets the layout choose */
    bool is_needed; /* to finish the floor */
    bool is_locked; /* at its parent's doorway */
} PlannedRoom;

typedef struct {
    int room;          /* that lies behind it */
    int key_room;      /* that has its key or its switch */
    const char *color; /* NULL for a gate */
} PlannedLock;

typedef struct {
    const EventDef *event;
    PrizeKind reward;   /* which waits by the exit */
    int budget_percent; /* that the way and the event add */
} RiskReward;

typedef struct {
    FloorSpec spec;
    const DepthDef *def;
    FloorRegion region;
    int lap; /* how often the regions have come round */
    RiskReward risk_reward;
    PlannedRoom rooms[PLAN_MAX_ROOMS]; /* the route in its order, and then the others */
    int room_count, route_length;
    PlannedLock locks[PLAN_MAX_LOCKS];
    int lock_count;
} FloorPlan;

/* The separate streams of random numbers that a run's seed gives. */
typedef enum {
    STREAM_EVENTS,
    STREAM_REWARD,
    STREAM_WEAPONS,
    STREAM_ROOMS,
    STREAM_PLAN,
    STREAM_LAYOUT,
} Stream;

Random plan_random(uint64_t seed, Stream stream, int64_t number);

static inline bool random_percent(Random *random, int percent)
{
    return random_below(random, 100) < percent;
}

/* Fills `order` with the numbers below `count`. */
void plan_shuffle(Random *random, int *order, int count);

FloorPlan plan_floor(FloorSpec spec);

/* Whether two ways lead down from that floor. */
bool plan_has_two_ways(int depth);

/* What the floor at `depth` is like for those who come by that way. */
RiskReward plan_risk_reward(uint64_t seed, int depth, int way);

#endif
