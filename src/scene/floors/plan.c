/* What a floor holds, before any of it has a place: its event, its reward and its list of rooms. */
#include "config.h"

#include "scene/floors/plan.h"

#include "cub3d/base/numbers.h"

enum {
    MAX_EVENTS = 32, /* of one way */
    MAX_FIGHTS = 8,
    GATE_PERCENT = 35, /* of first locks, after the first floor */
};

Random plan_random(uint64_t seed, Stream stream, int64_t number)
{
    Random mixer = {seed};
    return (Random){hash_add(hash_add(random_next(&mixer), stream), number)};
}

void plan_shuffle(Random *random, int *order, int count)
{
    for (int i = 0; i < count; i++) {
        const int other = random_below(random, i + 1);
        order[i] = i;
        order[i] = order[other];
        order[other] = i;
    }
}

static const DepthDef *depth_def(int depth)
{
    return &FLOOR_DEPTHS[(depth - 1) % DESCENT_FLOORS];
}

static FloorRegion region_at(int depth)
{
    return (FloorRegion)((depth - 1) / FLOORS_PER_REGION % REGION_COUNT);
}

bool floor_has_way_out(int depth)
{
    return depth >= DESCENT_FLOORS && depth_def(depth)->boss;
}

bool plan_has_two_ways(int depth)
{
    return !floor_has_way_out(depth) && !FLOOR_DEPTHS[depth % DESCENT_FLOORS].boss;
}

/* A run draws its events from one shuffled list, so none comes twice in its twelve floors. */
RiskReward plan_risk_reward(uint64_t seed, int depth, int way)
{
    if (depth == 1 || depth_def(depth)->boss)
        return (RiskReward){&FLOOR_WAYS[0].events[0], depth == 1 ? PRIZE_PURSE : PRIZE_HEART, 0};
    const int taken = way == 1 && plan_has_two_ways(depth - 1);
    const WayDef *const def = &FLOOR_WAYS[taken];
    int order[MAX_EVENTS] = {0};
    assert(def->event_count <= MAX_EVENTS);
    Random events = plan_random(seed, STREAM_EVENTS, taken);
    plan_shuffle(&events, order, def->event_count);
    Random reward = plan_random(seed, STREAM_REWARD, INT64_C(2) * depth + taken);
    const int floors_without_boss = depth - depth / FLOORS_PER_REGION;
    const EventDef *const event = &def->events[order[floors_without_boss % def->event_count]];
    return (RiskReward){event, def->rewards[random_below(&reward, def->reward_count)],
                        def->budget_percent + event->budget_percent};
}

static int add_room(FloorPlan *plan, RoomKind kind, int parent, bool is_needed)
{
    assert(plan->room_count < PLAN_MAX_ROOMS);
    plan->rooms[plan->room_count] = (PlannedRoom){kind, parent, .is_needed = is_needed};
    return plan->room_count++;
}

static void extend_route(FloorPlan *plan, RoomKind kind)
{
    plan->route_length = add_room(plan, kind, plan->room_count - 1, true) + 1;
}

/* A floor has one ambush at most on the way to its exit, so that it stays a surprise. */
static RoomKind draw_fight(const FloorPlan *plan, Random *random)
{
    for (int i = 0; i < plan->room_count; i++)
        if (plan->rooms[i].kind == ROOM_AMBUSH)
            return ROOM_FIGHT;
    return random_percent(random, plan->def->ambush_percent) ? ROOM_AMBUSH : ROOM_FIGHT;
}

static void add_lock(FloorPlan *plan, PlannedLock lock)
{
    assert(plan->lock_count < PLAN_MAX_LOCKS);
    plan->rooms[lock.room].is_locked = true;
    plan->locks[plan->lock_count++] = lock;
}

/* A key is one room away from its lock, so nobody walks far back. */
static void add_locks(FloorPlan *plan, Random *random)
{
    static const char *const colors[] = {"red", "green", "blue"};
    const int first_color = random_below(random, COUNT_OF(colors));
    int order[MAX_FIGHTS] = {0};
    assert(plan->def->locks < plan->def->fights && plan->def->fights <= MAX_FIGHTS);
    plan_shuffle(random, order, plan->def->fights - 1);
    for (int i = 0; i < plan->def->locks; i++) {
        const int hub = 2 + order[i];
        const bool is_gate = i == 0 && plan->spec.depth > 1 && random_percent(random, GATE_PERCENT);
        const RoomKind kind = is_gate ? ROOM_FIGHT : draw_fight(plan, random);
        const int key_room = add_room(plan, kind, hub, true);
        const char *const color = colors[(first_color + i) % COUNT_OF(colors)];
        add_lock(plan, (PlannedLock){hub + 1, key_room, is_gate ? NULL : color});
    }
    if (plan->def->boss)
        add_lock(plan, (PlannedLock){plan->route_length - 1, plan->route_length - 2,
                                     colors[(first_color + 2) % COUNT_OF(colors)]});
}

FloorPlan plan_floor(FloorSpec spec)
{
    FloorPlan plan = {.spec = spec,
                      .def = depth_def(spec.depth),
                      .region = region_at(spec.depth),
                      .lap = (spec.depth - 1) / DESCENT_FLOORS,
                      .risk_reward = plan_risk_reward(spec.seed, spec.depth, spec.way)};
    Random random = plan_random(spec.seed, STREAM_PLAN, spec.depth);
    extend_route(&plan, ROOM_START);
    for (int i = 0; i < plan.def->fights; i++)
        extend_route(&plan, i == 0 ? ROOM_FIGHT : draw_fight(&plan, &random));
    if (plan.def->boss) {
        extend_route(&plan, ROOM_SHOP);
        extend_route(&plan, ROOM_BOSS);
    }
    extend_route(&plan, ROOM_EXIT);
    add_locks(&plan, &random);
    int order[MAX_SIDE_ROOMS];
    plan_shuffle(&random, order, MAX_SIDE_ROOMS);
    for (int i = 0; i < plan.def->side_rooms; i++)
        add_room(&plan, plan.def->side_kinds[order[i]], NO_ROOM, false);
    add_room(&plan, ROOM_SECRET, NO_ROOM, false);
    return plan;
}
