/* The lines along which a bot expects harm, and the tap that takes it off them. */
#include "config.h"

#include "dodge.h"

#include "cub3d/base/numbers.h"

#define LUNGE_WIDTH (FIXED_ONE * 58 / 100)
#define SPARK_WIDTH (FIXED_ONE * 42 / 100)
#define REMEMBERED (700 * MILLISECOND)

enum {
    TAP_TENTHS = 6, /* of a tile */
    SPARK_TILES = 6,
    TAPS_AHEAD = 3,
    DASH_TAPS = 5, /* that go as far as a dash */
    MILDNESS = 12, /* how many times less a mild threat counts */
};

/* By their quarter turns from the heading. */
static const Action STEPS[] = {ACTION_FORWARD, ACTION_STRAFE_RIGHT, ACTION_BACK,
                               ACTION_STRAFE_LEFT};

static Vec along(Pose pose, int tiles)
{
    const Vec ahead = angle_direction(pose.heading);
    return (Vec){pose.position.x + ahead.x * tiles, pose.position.y + ahead.y * tiles};
}

static void forget(Threats *threats, ThingId id, Time now)
{
    for (int i = threats->count - 1; i >= 0; i--)
        if (threats->list[i].id == id || threats->list[i].until < now)
            threats->list[i] = threats->list[--threats->count];
}

static void add(Threats *threats, Threat threat)
{
    if (threats->count < THREATS_MAX)
        threats->list[threats->count++] = threat;
}

void threats_update(Threats *threats, const Observation *observation, const EnemyMemory *enemies,
                    const World *known_map, Time now)
{
    threats->enemies = enemies;
    forget(threats, THING_NONE, now);
    for (const Sighting *seen = observation->sightings;
         seen < observation->sightings + observation->count; seen++) {
        forget(threats, seen->id, now);
        if (!seen->kind)
            add(threats, (Threat){seen->id, seen->pose.position, along(seen->pose, SPARK_TILES),
                                  SPARK_WIDTH, .until = now + REMEMBERED});
    }
    for (const Enemy *enemy = enemies->list; enemy < enemies->list + enemies->count; enemy++)
        if (enemy->is_in_view && enemy->last.state == AI_WINDUP)
            add(threats, (Threat){enemy->last.id, enemy->place, enemy_lunge_end(enemy, known_map),
                                  LUNGE_WIDTH, .until = now + REMEMBERED});
    for (const Telegraph *seen = observation->telegraphs;
         seen < observation->telegraphs + observation->telegraph_count; seen++)
        add(threats,
            (Threat){seen->id, seen->from, seen->to, seen->radius + SPARK_WIDTH, .until = now});
    for (int side = 0; side < SIDE_COUNT; side++) {
        const Pose line = {enemies->warned_at.position,
                           enemies->warned_at.heading + side * ANGLE_QUARTER};
        /* Once the player has turned, the mark says nothing new. */
        if (enemies->warned >> side & 1 && observation->pose.heading == enemies->warned_at.heading)
            add(threats,
                (Threat){THING_NONE, along(line, 2), along(line, -2), LUNGE_WIDTH, .until = now});
    }
}

void threats_add_crowding(Threats *threats, Time now)
{
    const EnemyMemory *enemies = threats->enemies;
    for (const Enemy *enemy = enemies->list; enemy < enemies->list + enemies->count; enemy++) {
        const CreatureDef *def = creature_def(enemy->last.kind);
        const bool is_harmless =
            (enemy->last.state == AI_ASLEEP && def->fuse == 0) || enemy->last.state == AI_STUNNED;
        const int tenths = def->is_boss ? 40 : def->attacks[0].kind == ATTACK_BURST ? 45 : 28;
        if (enemy->is_in_view && !is_harmless)
            add(threats, (Threat){THING_NONE, enemy->place, enemy->place, tenths * FIXED_ONE / 10,
                                  now, true});
    }
}

bool threats_are_pending(const Threats *threats)
{
    for (int i = 0; i < threats->count; i++)
        if (!threats->list[i].is_mild)
            return true;
    return false;
}

static Fixed distance_from(const Threat *threat, Vec place)
{
    const Vec line = vec_between(threat->from, threat->to);
    const Vec offset = vec_between(threat->from, place);
    const int64_t square = vec_dot(line, line) / FIXED_ONE + 1;
    const int64_t share = clamp_int64(vec_dot(offset, line) / square, 0, FIXED_ONE);
    const Vec away = {offset.x - line.x * share / FIXED_ONE, offset.y - line.y * share / FIXED_ONE};
    return integer_sqrt(vec_dot(away, away));
}

static Fixed danger_at(const Threats *threats, Vec place, bool counts_mild)
{
    Fixed danger = 0;
    for (const Threat *threat = threats->list; threat < threats->list + threats->count; threat++)
        if (counts_mild || !threat->is_mild)
            danger += max_int64(threat->width - distance_from(threat, place), 0) /
                      (threat->is_mild ? MILDNESS : 1);
    return danger;
}

/* What it costs to step from one place to another, apart from threats. */
static Fixed toll(const World *known_map, Vec from, Vec to)
{
    const Scene *scene = known_map->scene;
    const TileType *type = scene_type_at(scene, vec_tile(to));
    if (type->damage > 0 || type->kind == TILE_EXIT)
        return FIXED_ONE;
    /* There is no way back from a drop, and no room to step aside in a doorway. */
    const bool enters_door =
        tile_is_door(type->kind) && !point_equals(vec_tile(from), vec_tile(to));
    return enters_door || !scene_allows_step(scene, vec_tile(to), vec_tile(from)) ? FIXED_ONE / 6
                                                                                  : 0;
}

static Vec after_tap(const EnemyMemory *enemies, const World *known_map, Vec position,
                     Angle direction)
{
    const Vec ahead = angle_direction(direction);
    for (int i = 0; i < TAP_TENTHS / 2; i++)
        position =
            enemy_memory_slide(enemies, known_map, position, (Vec){ahead.x / 5, ahead.y / 5});
    return position;
}

/* What taps in one direction would come to. */
typedef struct {
    Fixed cost;
    bool escapes_on_foot;
    Fixed dash_cost;
} Outlook;

static Outlook look_along(const Threats *threats, const World *known_map, Vec start,
                          Angle direction, int taps)
{
    Outlook outlook = {0};
    Fixed least = INT32_MAX;
    Fixed tolls = 0;
    Vec place = start;
    for (int tap = 0; tap < taps; tap++) {
        place = after_tap(threats->enemies, known_map, place, direction);
        const Fixed danger = danger_at(threats, place, true);
        outlook.dash_cost = danger + toll(known_map, start, place);
        if (tap >= TAPS_AHEAD)
            continue;
        tolls = max_int64(tolls, toll(known_map, start, place));
        outlook.cost += tap == 0 ? danger + tolls : 0;
        least = min_int64(least, danger + tolls + tap * FIXED_ONE / 100);
        outlook.escapes_on_foot |= tap < 2 && tolls == 0 && danger_at(threats, place, false) == 0;
    }
    outlook.cost += 3 * least;
    return outlook;
}

Dodge dodge_choose(const Threats *threats, const World *known_map, Pose pose, Dashing dashing)
{
    const Fixed here =
        danger_at(threats, pose.position, true) + toll(known_map, pose.position, pose.position);
    const bool is_urgent = danger_at(threats, pose.position, false) > 0;
    Dodge walk = {.is_urgent = is_urgent};
    Dodge dash = {.is_dash = true, .is_urgent = true};
    Fixed least_walk = 4 * here;
    Fixed least_dash = here / 2;
    bool needs_dash = dashing != DASHES_NEVER && is_urgent;
    for (int i = 0; i < COUNT_OF(STEPS) && here > 0; i++) {
        const Outlook outlook =
            look_along(threats, known_map, pose.position, pose.heading + i * ANGLE_QUARTER,
                       needs_dash ? DASH_TAPS : TAPS_AHEAD);
        needs_dash &= dashing == DASHES_GLADLY || !outlook.escapes_on_foot;
        walk.step = outlook.cost < least_walk ? STEPS[i] : walk.step;
        least_walk = min_int64(least_walk, outlook.cost);
        dash.step = outlook.dash_cost < least_dash ? STEPS[i] : dash.step;
        least_dash = min_int64(least_dash, outlook.dash_cost);
    }
    return needs_dash && dash.step ? dash : walk;
}

bool dodge_has_room(const Threats *threats, const World *known_map, Vec position, Vec from)
{
    const Angle heading = angle_of(vec_between(from, position));
    const Threat lunge = {.from = from, .to = along((Pose){position, heading}, 2)};
    for (Angle side = -ANGLE_QUARTER; side <= ANGLE_QUARTER; side += ANGLE_HALF) {
        const Vec once = after_tap(threats->enemies, known_map, position, heading + side);
        if (distance_from(&lunge, after_tap(threats->enemies, known_map, once, heading + side)) >=
            LUNGE_WIDTH)
            return true;
    }
    return false;
}

Action dodge_step_toward(const Threats *threats, const World *known_map, Pose pose, Vec place)
{
    const Angle off = angle_of(vec_between(pose.position, place)) - pose.heading;
    const int quarters = angle_sector(angle_wrap(off), COUNT_OF(STEPS));
    const Vec end = after_tap(threats->enemies, known_map, pose.position,
                              pose.heading + quarters * ANGLE_QUARTER);
    const bool is_blocked = vec_is_within(pose.position, end, FIXED_ONE / 5);
    return is_blocked || toll(known_map, pose.position, end) >= FIXED_ONE ? ACTION_NONE
                                                                          : STEPS[quarters];
}
