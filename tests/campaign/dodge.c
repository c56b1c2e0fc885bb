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
    forget(threats, THING_NONE, now);
    for (const Sighting *seen = observation->sightings;
         seen < observation->sightings + observation->count; seen++) {
        forget(threats, seen->id, now);
        if (!seen->kind)
            add(threats, (Threat){seen->id, seen->pose.position, along(seen->pose, SPARK_TILES),
                                  SPARK_WIDTH, now + REMEMBERED});
    }
    for (const Enemy *enemy = enemies->list; enemy < enemies->list + enemies->count; enemy++)
        if (enemy->is_in_view && enemy->last.state == AI_WINDUP)
            add(threats, (Threat){enemy->last.id, enemy->place, enemy_lunge_end(enemy, known_map),
                                  LUNGE_WIDTH, now + REMEMBERED});
    for (const Telegraph *seen = observation->telegraphs;
         seen < observation->telegraphs + observation->telegraph_count; seen++)
        add(threats, (Threat){seen->id, seen->from, seen->to, seen->radius + SPARK_WIDTH, now});
    for (int side = 0; side < SIDE_COUNT; side++) {
        const Pose line = {enemies->warned_at.position,
                           enemies->warned_at.heading + side * ANGLE_QUARTER};
        /* Once the player has turned, the mark says nothing new. */
        if (enemies->warned >> side & 1 && observation->pose.heading == enemies->warned_at.heading)
            add(threats, (Threat){THING_NONE, along(line, 2), along(line, -2), LUNGE_WIDTH, now});
    }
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

static Fixed danger_at(const Threats *threats, Vec place)
{
    Fixed danger = 0;
    for (int i = 0; i < threats->count; i++)
        danger += max_int64(threats->list[i].width - distance_from(&threats->list[i], place), 0);
    return danger;
}

static Vec after_tap(const World *known_map, Vec position, Angle direction)
{
    const Vec ahead = angle_direction(direction);
    for (int i = 0; i < TAP_TENTHS; i++)
        position = thing_slide(known_map, position, (Vec){ahead.x / 10, ahead.y / 10});
    return position;
}

Action dodge_choose(const Threats *threats, const World *known_map, Pose pose)
{
    Action best = ACTION_NONE;
    Fixed least = 4 * danger_at(threats, pose.position);
    for (int i = 0; i < COUNT_OF(STEPS) && least > 0; i++) {
        const Angle direction = pose.heading + i * ANGLE_QUARTER;
        const Vec once = after_tap(known_map, pose.position, direction);
        const Fixed first = danger_at(threats, once);
        const Fixed second = danger_at(threats, after_tap(known_map, once, direction));
        const Fixed danger = first + 3 * min_int64(first, second);
        if (danger < least) {
            least = danger;
            best = STEPS[i];
        }
    }
    return best;
}

bool dodge_has_room(const World *known_map, Vec position, Vec from)
{
    const Angle heading = angle_of(vec_between(from, position));
    const Threat lunge = {.from = from, .to = along((Pose){position, heading}, 2)};
    for (Angle side = -ANGLE_QUARTER; side <= ANGLE_QUARTER; side += ANGLE_HALF) {
        const Vec once = after_tap(known_map, position, heading + side);
        if (distance_from(&lunge, after_tap(known_map, once, heading + side)) >= LUNGE_WIDTH)
            return true;
    }
    return false;
}

Action dodge_step_toward(Pose pose, Vec place)
{
    const Angle off = angle_of(vec_between(pose.position, place)) - pose.heading;
    return STEPS[angle_sector(angle_wrap(off), COUNT_OF(STEPS))];
}
