/* All that a bot learns of a game. */
#include "config.h"

#include "glimpse.h"

#include "cub3d/base/numbers.h"
#include "cub3d/world/ray.h"
#include "support/must.h"

bool glimpse_covers(const World *world, Pose eye, Vec place, Angle half_view)
{
    return vec_is_within(eye.position, place, GLIMPSE_RANGE * FIXED_ONE) &&
           abs(angle_between(eye.heading, angle_of(vec_between(eye.position, place)))) <=
               half_view &&
           ray_is_clear(world, eye.position, place);
}

static Sighting sight_creature(const Game *game, ThingId id, Vec eye)
{
    const Thing *thing = &game->things.pool[id];
    const Creature *creature = &thing->creature;
    const Angle to_eye = angle_of(vec_between(thing->pose.position, eye));
    const int side = angle_sector(angle_wrap(to_eye - thing->pose.heading), SPRITE_SHEET_SIDES);
    return (Sighting){
        .id = id,
        .kind = creature->kind,
        .pose = {thing->pose.position, angle_wrap(to_eye - side * ANGLE_FULL / SPRITE_SHEET_SIDES)},
        .state = creature->state,
        .flinches = creature->flinch > 0,
        .holds_key = scene_type_at(game->world.scene, creature->home)->kind == TILE_KEY};
}

static void add_sightings(Glimpse *glimpse, const Game *game, ThingKind kind)
{
    ThingId near[GAME_MAX_AWAKE];
    const int count = things_near(&game->things, vec_tile(glimpse->pose.position), GLIMPSE_RANGE,
                                  kind, near, COUNT_OF(near));
    for (int i = 0; i < count && glimpse->count < GLIMPSE_MAX_SIGHTINGS; i++) {
        const Thing *thing = &game->things.pool[near[i]];
        if (!glimpse_covers(&game->world, glimpse->pose, thing->pose.position, GLIMPSE_HALF_VIEW))
            continue;
        if (kind == THING_CREATURE)
            glimpse->sightings[glimpse->count++] =
                sight_creature(game, near[i], glimpse->pose.position);
        else if (!thing->projectile.has_burst && thing->projectile.owner == NO_PLAYER)
            glimpse->sightings[glimpse->count++] = (Sighting){.id = near[i], .pose = thing->pose};
    }
}

static void copy_tiles(Glimpse *glimpse, const Run *run, bool knows_map)
{
    const size_t area = scene_area(run->scene);
    if (!glimpse->tiles) {
        glimpse->tiles = malloc(area);
        glimpse->marks = malloc(area);
    }
    must(glimpse->tiles && glimpse->marks, "a glimpse");
    const bool *is_seen = run->game.teams[0].seen.members;
    for (size_t i = 0; i < area; i++) {
        const bool is_known = knows_map || is_seen[i];
        glimpse->tiles[i] = is_known ? run->scene->tiles[i] : SCENE_VOID;
        glimpse->marks[i] = is_known ? run->game.world.marks[i] : 0;
    }
}

void glimpse_take(Glimpse *glimpse, const Run *run, bool knows_map)
{
    Hud hud;
    run_hud(run, RUN_PLAYER, &hud);
    glimpse->pose = game_body(&run->game, RUN_PLAYER)->pose;
    glimpse->keys = hud.status.keys;
    glimpse->damage = hud.damage;
    glimpse->count = 0;
    copy_tiles(glimpse, run, knows_map);
    add_sightings(glimpse, &run->game, THING_CREATURE);
    add_sightings(glimpse, &run->game, THING_PROJECTILE);
}

void glimpse_free(Glimpse *glimpse)
{
    free(glimpse->tiles);
    free(glimpse->marks);
    *glimpse = (Glimpse){0};
}
