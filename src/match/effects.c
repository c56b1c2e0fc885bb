/* How projectiles, beams, blasts and creatures' last sparks look. */
#include "config.h"

#include "match/effects.h"

#include <math.h>

#include "cub3d/base/numbers.h"

/* Lengths are in tiles. */
#define FLIGHT_HEIGHT 0.38F
#define BLAST_SIZE 0.1F           /* for each tenth of a tile of its radius */
#define HARMLESS_BLAST_SIZE 0.45F /* at most, for each tile from the viewer */
#define HAND_DISTANCE 0.8F
#define HAND_OFFSET 0.2F /* to the right of the line of sight, and below it */
#define FLINCH_OFFSET 0.14F
#define FLINCH_SQUASH 0.25F
#define SHAKE_OFFSET 0.07F
#define BURST_OFFSET 0.3F /* toward the viewer, so that the body does not hide it */

enum {
    SPARKS = 10,
    SPARK_LIGHT = 0xa0a0a0,
    BLAST_STAGES = 4, /* of growth; a smooth one would redraw much of the view in every frame */
};

/* A boss's end goes in steps, for the same reason. The times here are counted in them. */
enum {
    END_STEP_TICKS = TICKS_PER_SECOND / 12,
    END_STEPS = BOSS_END_TICKS / END_STEP_TICKS,
    BURST_INTERVAL = 4,
    BURST_STEPS = 6,
    SMALL_BURSTS = 5,
    BREAK_STEP = SMALL_BURSTS * BURST_INTERVAL, /* at which the body gives way to the last burst */
};

/* Lengths are in tiles. */
typedef struct {
    float right, up; /* of its centre, from the boss's as the viewer sees it */
    float radius;    /* that its pieces reach */
    int pieces;
    int start, steps;
} Burst;

static Vec moved(Vec from, Angle heading, float tiles)
{
    const Vec direction = angle_direction(angle_wrap(heading));
    return (Vec){from.x + (Fixed)((float)direction.x * tiles),
                 from.y + (Fixed)((float)direction.y * tiles)};
}

static float tiles_between(Vec a, Vec b)
{
    return hypotf((float)(b.x - a.x), (float)(b.y - a.y)) / FIXED_ONE;
}

/* A projectile's picture, `size` tall, with its centre at the height `middle`. */
static Entity picture(ProjectileKind kind, Vec position, float size, float middle)
{
    return (Entity){{position, 0},      SPRITE_PROJECTILE,         (int)kind,
                    .shrink = 1 - size, .lift = middle - size / 2, .own_light = OWN_LIGHT_PLAIN};
}

static float size_of(const Projectile *projectile, float distance)
{
    const ProjectileDef *def = projectile_def(projectile->kind);
    /* A shot that a relic has made heavier looks it. */
    if (!projectile->has_burst)
        return def->size * (projectile->relic && projectile->damage > 1 ? 1.6F : 1);
    if (projectile->kind != PROJECTILE_BLAST)
        return def->burst_size;
    const int stage = (BLAST_TICKS - projectile->timer) * BLAST_STAGES / BLAST_TICKS;
    /* Relics set off harmless blasts all through a fight, so those must not hide it. */
    const float limit =
        projectile->blast.player_damage == 0 ? HARMLESS_BLAST_SIZE * distance : INFINITY;
    const float full = fminf(BLAST_SIZE * (float)projectile->blast.radius, SPRITE_MAX_SCALE);
    return fminf(full, limit) * (float)(BLAST_STAGES + stage) / (2 * BLAST_STAGES - 1);
}

static float height_of(const Projectile *projectile)
{
    const ProjectileDef *def = projectile_def(projectile->kind);
    if (projectile->kind == PROJECTILE_BARREL)
        return def->size / 2;
    if (def->arc == 0 || projectile->has_burst)
        return FLIGHT_HEIGHT;
    const float left = (float)projectile->timer / (float)projectile->flight_ticks;
    return FLIGHT_HEIGHT + (float)def->arc / 10 * 4 * left * (1 - left);
}

void effects_add_projectile(Snapshot *snapshot, const Thing *thing, Pose pose, float elevation)
{
    const Projectile *projectile = &thing->projectile;
    /* Against a wall, a burst would fill the screen. */
    if (projectile->has_burst &&
        vec_is_within(snapshot->viewer.pose.position, thing->pose.position, FIXED_ONE))
        return;
    const float distance = tiles_between(snapshot->viewer.pose.position, pose.position);
    Entity entity = picture(projectile->kind, pose.position, size_of(projectile, distance),
                            elevation + height_of(projectile));
    entity.tint = relic_def(projectile->relic)->glyph.color;
    entity.own_light = entity.tint ? SPARK_LIGHT : entity.own_light;
    entity.is_ghostly = projectile->has_burst && (projectile->kind != PROJECTILE_BLAST ||
                                                  projectile->timer < BLAST_TICKS / 2);
    snapshot_add_entity(snapshot, entity);
}

void effects_add_going_out(Snapshot *snapshot, const Scene *scene, const Thing *thing, float middle)
{
    const CreatureDef *def = creature_def(thing->creature.kind);
    const Vec eye = snapshot->viewer.pose.position;
    const Angle across = angle_toward(eye, thing->pose.position) + ANGLE_QUARTER;
    const float left = fminf((float)thing->creature.timer / (float)DYING_TICKS, 1);
    /* The further off, the larger, or the sparks would fall between the pixels. */
    const float scale = 0.6F + 0.1F * fminf(tiles_between(eye, thing->pose.position), 14);
    const float radius = scale * (0.3F + (float)def->height / 25) * (1.2F - left * left);
    for (int i = 0; i < SPARKS; i++) {
        const Vec direction = angle_direction(ANGLE_FULL * i / SPARKS);
        const float reach = radius * (i % 2 ? 0.65F : 1) / FIXED_ONE;
        const Vec place = moved(thing->pose.position, across, reach * (float)direction.x);
        Entity spark = picture(PROJECTILE_BEAM, place, scale * (0.05F + 0.2F * left),
                               middle + reach * (float)direction.y);
        spark.tint = i % 2 ? 0 : def->glow;
        spark.own_light = SPARK_LIGHT;
        if (scene_contains(scene, vec_tile(place)))
            snapshot_add_entity(snapshot, spark);
    }
}

static float boss_height(const Thing *boss)
{
    return variant_sprite_height(creature_def(boss->creature.kind),
                                 variant_def(boss->creature.variant));
}

static float boss_foot(const Thing *boss)
{
    return (float)boss->elevation / FIXED_ONE +
           (float)creature_def(boss->creature.kind)->hover / 10;
}

/* Leaves out what is off the map, or so close that it would fill the screen. */
static void add_if_clear(Snapshot *snapshot, const Scene *scene, Entity entity)
{
    entity.is_part_of_body = true; /* or a far body would be drawn in front of its bursts */
    if (scene_contains(scene, vec_tile(entity.pose.position)) &&
        !vec_is_within(snapshot->viewer.pose.position, entity.pose.position, FIXED_HALF))
        snapshot_add_entity(snapshot, entity);
}

/* A flash, and then two rings of pieces that slow down and shrink as they fly. */
static void add_burst(Snapshot *snapshot, const Scene *scene, const Thing *boss, Burst burst,
                      int step)
{
    if (step < burst.start || step >= burst.start + burst.steps)
        return;
    const CreatureDef *def = creature_def(boss->creature.kind);
    const Vec eye = snapshot->viewer.pose.position;
    const Angle away = angle_toward(eye, boss->pose.position);
    const Vec front = moved(boss->pose.position, away, -BURST_OFFSET);
    const float middle = boss_foot(boss) + boss_height(boss) / 2 + burst.up;
    const float left = 1 - (float)(step - burst.start) / (float)burst.steps;
    const float size = 0.28F * (0.5F + left);
    /* Close by, a flash of the full size would fill the view. */
    const float flash = fminf(fminf(1.3F * burst.radius, boss_height(boss)),
                              0.1F + 0.35F * tiles_between(eye, front));
    if (left > 0.75F)
        add_if_clear(snapshot, scene,
                     picture(PROJECTILE_BOLT, moved(front, away + ANGLE_QUARTER, burst.right),
                             flash, middle));
    for (int i = 0; i < burst.pieces; i++) {
        const Vec direction = angle_direction(ANGLE_FULL * i / burst.pieces);
        const float reach = burst.radius * (i % 2 ? 0.6F : 1) * (1.3F - left * left) / FIXED_ONE;
        const float right = burst.right + reach * (float)direction.x;
        Entity piece = picture(PROJECTILE_BOLT, moved(front, away + ANGLE_QUARTER, right), size,
                               middle + reach * (float)direction.y);
        piece.tint = i % 2 ? def->glow : def->debris;
        piece.own_light = SPARK_LIGHT;
        add_if_clear(snapshot, scene, piece);
    }
}

void effects_add_boss_end(Snapshot *snapshot, const Scene *scene, const Thing *boss, int symbol,
                          int age)
{
    static const Burst bursts[SMALL_BURSTS + 1] = {
        {-0.4F, 0.3F, 0.7F, 10, 0 * BURST_INTERVAL, BURST_STEPS},
        {0.45F, -0.2F, 0.7F, 10, 1 * BURST_INTERVAL, BURST_STEPS},
        {0.3F, 0.45F, 0.8F, 10, 2 * BURST_INTERVAL, BURST_STEPS},
        {-0.45F, -0.25F, 0.9F, 12, 3 * BURST_INTERVAL, BURST_STEPS},
        {0.1F, 0.1F, 1, 12, 4 * BURST_INTERVAL, BURST_STEPS},
        {0, 0, 2, 28, BREAK_STEP, END_STEPS - BREAK_STEP},
    };
    const int step = age / END_STEP_TICKS;
    const Angle across =
        angle_toward(snapshot->viewer.pose.position, boss->pose.position) + ANGLE_QUARTER;
    const Vec place = moved(boss->pose.position, across, step % 2 ? SHAKE_OFFSET : -SHAKE_OFFSET);
    if (step < BREAK_STEP)
        add_if_clear(snapshot, scene,
                     (Entity){{place, boss->pose.heading},
                              SPRITE_CREATURE,
                              symbol,
                              STANCE_STAND,
                              .shrink = 1 - boss_height(boss),
                              .lift = boss_foot(boss),
                              .own_light = OWN_LIGHT_PLAIN});
    for (int i = 0; i < COUNT_OF(bursts); i++)
        add_burst(snapshot, scene, boss, bursts[i], step);
}

/* A row of dots from the hand. Its owner sees it end on, so theirs are closest at the near end. */
static void add_beam(Snapshot *snapshot, const Scene *scene, const Thing *thing)
{
    const Projectile *beam = &thing->projectile;
    const bool is_own = beam->source.player == snapshot->viewer.player && !beam->is_stray;
    const float length = tiles_between(beam->origin, thing->pose.position);
    const float start =
        (float)height_to_fixed(scene_sector_at(scene, vec_tile(beam->origin))->ground) / FIXED_ONE;
    const float end = (float)thing->elevation / FIXED_ONE;
    const float width =
        projectile_def(beam->kind)->size * (0.5F + (float)beam->timer / (float)BEAM_TICKS);
    float along = HAND_DISTANCE;
    while (along < length) {
        const float left = 1 - along / length;
        const Vec place = moved(moved(beam->origin, thing->pose.heading, along),
                                thing->pose.heading + ANGLE_QUARTER, HAND_OFFSET * left);
        const float height =
            end + FLIGHT_HEIGHT + (start - end + 0.5F - HAND_OFFSET - FLIGHT_HEIGHT) * left;
        if (scene_contains(scene, vec_tile(place)))
            snapshot_add_entity(snapshot, picture(beam->kind, place,
                                                  width * (is_own ? 0.6F + along / 4 : 2), height));
        along += is_own ? fminf(along * along / 10, 2) : 0.3F;
    }
}

void effects_add_beams(Snapshot *snapshot, const Game *game)
{
    for (int i = 0; i < game->projectile_count; i++) {
        const Thing *thing = &game->things.pool[game->projectiles[i]];
        if (projectile_def(thing->projectile.kind)->damage_kind == DAMAGE_BEAM)
            add_beam(snapshot, game->world.scene, thing);
    }
}

void effects_apply_flinch(Entity *entity, const Creature *creature, Vec eye)
{
    if (creature->flinch == 0 || creature->state == AI_DYING)
        return;
    const float share = fminf((float)creature->flinch / (float)FLINCH_TICKS, 1);
    const Angle side = creature->health % 2 ? ANGLE_QUARTER : -ANGLE_QUARTER;
    entity->pose.position =
        moved(entity->pose.position, angle_toward(eye, entity->pose.position) + side,
              FLINCH_OFFSET * share);
    entity->shrink += (1 - entity->shrink) * FLINCH_SQUASH * share;
}
