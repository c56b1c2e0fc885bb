/* The lines and rings that show what creatures are about to do. They are rows of small sprites. */
#include "config.h"

#include "match/telegraphs.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"
#include "cub3d/world/ray.h"
#include "cub3d/world/relief.h"

#define SHOWN_WITHIN (24 * FIXED_ONE)
#define TOO_CLOSE (FIXED_ONE * 2 / 3) /* where a dot would fill the screen */

enum {
    RING_DOTS = 24,
    CORONA_STEP_TICKS = TICKS_PER_SECOND / 4,  /* a smooth one would be redrawn in every frame */
    LAST_WARNING_TICKS = TICKS_PER_SECOND / 2, /* a ring's dots swell this long before the blast */
};

typedef struct {
    ProjectileKind art;
    float size, lift;
    Rgb tint;
    Fixed spacing; /* along a line */
} Dots;

/* Whatever will hurt is drawn in the creatures' sparks. The lines pass below the eye. */
static const Dots AIM = {PROJECTILE_SPARK, 0.16F, 0.06F, .spacing = FIXED_ONE * 2 / 3};
static const Dots BEAM = {PROJECTILE_SPARK, 0.36F, 0.14F, .spacing = FIXED_ONE * 2 / 5};
static const Dots RING = {PROJECTILE_SPARK, 0.17F, .lift = 0.06F};
static const Dots SWOLLEN_RING = {PROJECTILE_SPARK, 0.28F, .lift = 0.1F};
static const Dots CORONA = {PROJECTILE_SPARK, 0.34F, .lift = -0.17F};
static const Dots THREAD = {PROJECTILE_BOLT, 0.26F, 0.2F, 0x80ff90, FIXED_ONE * 2 / 5};

/* A place, with the elevation of a body that would stand there. */
typedef struct {
    Vec place;
    Fixed elevation;
} Spot;

static void add_dot(Snapshot *snapshot, const Scene *scene, const Dots *dots, Spot spot)
{
    if (!scene_contains(scene, vec_tile(spot.place)) ||
        llabs(spot.elevation - snapshot->viewer.elevation) > SHOWN_WITHIN ||
        vec_is_within(snapshot->viewer.pose.position, spot.place, TOO_CLOSE))
        return;
    snapshot_add_entity(snapshot, (Entity){{spot.place, 0},
                                           SPRITE_PROJECTILE,
                                           (int)dots->art,
                                           .shrink = 1 - dots->size,
                                           .lift = (float)spot.elevation / FIXED_ONE + dots->lift,
                                           .own_light = OWN_LIGHT_PLAIN,
                                           .tint = dots->tint});
}

static void add_line(Snapshot *snapshot, const Scene *scene, const Dots *dots, Spot from, Spot to)
{
    const Vec direction = vec_between(from.place, to.place);
    const Fixed length = vec_distance(from.place, to.place);
    for (Fixed along = dots->spacing; along < length; along += dots->spacing)
        add_dot(snapshot, scene, dots,
                (Spot){{from.place.x + direction.x * along / length,
                        from.place.y + direction.y * along / length},
                       from.elevation + (to.elevation - from.elevation) * along / length});
}

static void add_beam(Snapshot *snapshot, const Scene *scene, const Thing *thing)
{
    const Creature *creature = &thing->creature;
    const Spot from = {thing->pose.position, relief_ground(scene, thing->pose.position)};
    const Fixed rise = creature->climb * vec_distance(from.place, creature->impact) / FIXED_ONE;
    add_line(snapshot, scene, creature->state == AI_SHINING ? &BEAM : &AIM, from,
             (Spot){creature->impact, from.elevation + rise});
}

/* The ring has gaps where walls will stop the blast. */
static void add_ring(Snapshot *snapshot, const World *world, const Creature *creature)
{
    const Fixed radius = FIXED_ONE * creature_blast(creature).radius / 10;
    for (int i = 0; i < RING_DOTS; i++) {
        const Vec direction = angle_direction(i * ANGLE_FULL / RING_DOTS);
        const Vec place = {creature->impact.x + direction.x * radius / FIXED_ONE,
                           creature->impact.y + direction.y * radius / FIXED_ONE};
        if (!world_blocks_shots(world, vec_tile(place)) &&
            ray_is_clear(world, creature->impact, place))
            add_dot(snapshot, world->scene,
                    creature->timer < LAST_WARNING_TICKS ? &SWOLLEN_RING : &RING,
                    (Spot){place, relief_ground(world->scene, place)});
    }
}

/* An upright ring that closes on the creature, and meets it as the glare comes. */
static void add_corona(Snapshot *snapshot, const Scene *scene, const Thing *thing)
{
    const Vec middle = thing->pose.position;
    const Vec across = angle_direction(
        angle_wrap(angle_toward(snapshot->viewer.pose.position, middle) + ANGLE_QUARTER));
    const Fixed height = FIXED_ONE * creature_def(thing->creature.kind)->height / 20;
    const Fixed radius = height + FIXED_HALF * (thing->creature.timer / CORONA_STEP_TICKS) / 2;
    for (int i = 0; i < RING_DOTS; i++) {
        const Vec direction = angle_direction(i * ANGLE_FULL / RING_DOTS);
        const Fixed aside = direction.x * radius / FIXED_ONE;
        const Fixed rise = height + direction.y * radius / FIXED_ONE;
        if (rise >= 0)
            add_dot(snapshot, scene, &CORONA,
                    (Spot){{middle.x + across.x * aside / FIXED_ONE,
                            middle.y + across.y * aside / FIXED_ONE},
                           thing->elevation + rise});
    }
}

static void add_warning(Snapshot *snapshot, const World *world, const Thing *thing)
{
    const Creature *creature = &thing->creature;
    if (!creature_is_warning(creature) && creature->state != AI_SHINING)
        return;
    const Attack *attack = creature_attack(creature);
    if (creature_blast(creature).radius > 0)
        add_ring(snapshot, world, creature);
    else if (attack->kind == ATTACK_BEAM)
        add_beam(snapshot, world->scene, thing);
    else if (attack->kind == ATTACK_GLARE)
        add_corona(snapshot, world->scene, thing);
}

static void add_thread(Snapshot *snapshot, const Game *game, const Thing *thing)
{
    const Thing *patient = &game->things.pool[thing->creature.patient];
    if (patient->state == THING_PRESENT)
        add_line(snapshot, game->world.scene, &THREAD,
                 (Spot){thing->pose.position, thing->elevation},
                 (Spot){patient->pose.position, patient->elevation});
}

static bool is_shown(const Snapshot *snapshot, const Thing *thing)
{
    return vec_is_within(snapshot->viewer.pose.position, thing->pose.position, SHOWN_WITHIN);
}

/* Warnings come first, since there may not be room for all. */
void telegraphs_add(Snapshot *snapshot, const Game *game)
{
    const Thing *pool = game->things.pool;
    for (int i = 0; i < game->awake_count; i++)
        if (is_shown(snapshot, &pool[game->awake[i]]))
            add_warning(snapshot, &game->world, &pool[game->awake[i]]);
    for (int i = 0; i < game->awake_count; i++)
        if (is_shown(snapshot, &pool[game->awake[i]]))
            add_thread(snapshot, game, &pool[game->awake[i]]);
}
