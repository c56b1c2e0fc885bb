/* All that a bot learns of a game. */
#include "config.h"

#include "observation.h"

#include "cub3d/base/numbers.h"
#include "cub3d/match/snapshot.h"
#include "cub3d/world/ray.h"
#include "support/must.h"

enum {
    CLOSE_HALF_WIDTH = 17 * ANGLE_DEGREE
};

bool observation_covers(const World *world, Pose eye, Vec place, Angle half_view)
{
    return vec_is_within(eye.position, place, OBSERVATION_RANGE * FIXED_ONE) &&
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
        .holds_key = !creature->is_spawned &&
                     scene_type_at(game->world.scene, creature->home)->kind == TILE_KEY,
        .is_mended = creature->mender != THING_NONE};
}

static void add_sighting(Observation *observation, const Game *game, ThingId id)
{
    const Thing *thing = &game->things.pool[id];
    const Vec place = thing->pose.position;
    /* What is close is wide enough to show from beyond the edge of the view. */
    const Angle half_width =
        vec_is_within(observation->pose.position, place, FIXED_ONE) ? CLOSE_HALF_WIDTH : 0;
    if (observation->count == OBSERVATION_MAX_SIGHTINGS ||
        !observation_covers(&game->world, observation->pose, place,
                            OBSERVATION_HALF_VIEW + half_width))
        return;
    if (thing->kind == THING_CREATURE)
        observation->sightings[observation->count++] =
            sight_creature(game, id, observation->pose.position);
    else if (!thing->projectile.has_burst && thing->projectile.source.kind == SOURCE_CREATURE)
        observation->sightings[observation->count++] = (Sighting){.id = id, .pose = thing->pose};
}

static void add_sightings(Observation *observation, const Game *game)
{
    observation->count = 0;
    for (int i = 0; i < game->awake_count; i++)
        add_sighting(observation, game, game->awake[i]);
    for (int i = 0; i < game->projectile_count; i++)
        add_sighting(observation, game, game->projectiles[i]);
    /* The map's own creatures follow the first player in the pool. */
    for (int id = 1; id <= game->creature_count + 1; id++) {
        const Thing *thing = &game->things.pool[id];
        if (thing->state == THING_PRESENT && thing->kind == THING_CREATURE &&
            thing->creature.state == AI_ASLEEP)
            add_sighting(observation, game, (ThingId)id);
    }
}

static void add_telegraphs(Observation *observation, const Game *game)
{
    observation->telegraph_count = 0;
    for (int i = 0;
         i < game->awake_count && observation->telegraph_count < OBSERVATION_MAX_TELEGRAPHS; i++) {
        const Thing *thing = &game->things.pool[game->awake[i]];
        const Creature *creature = &thing->creature;
        const int radius = creature_blast(creature).radius;
        const bool is_line = radius == 0 && creature_attack(creature)->kind == ATTACK_BEAM;
        if ((creature_is_warning(creature) || creature->state == AI_SHINING) &&
            (is_line || radius > 0))
            observation->telegraphs[observation->telegraph_count++] =
                (Telegraph){game->awake[i], is_line ? thing->pose.position : creature->impact,
                            creature->impact, radius * FIXED_ONE / 10};
    }
}

/* The ring closes in steps of a quarter of a second. */
static Time time_to_glare(const Game *game)
{
    for (int i = 0; i < game->awake_count; i++) {
        const Creature *creature = &game->things.pool[game->awake[i]].creature;
        if (creature->state == AI_WINDUP && creature_attack(creature)->kind == ATTACK_GLARE)
            return (creature->timer * 4 / TICKS_PER_SECOND + 1) * SECOND / 4;
    }
    return 0;
}

static void copy_tiles(Observation *observation, const Match *match, const TileSet *known)
{
    const size_t area = scene_area(match->map->scene);
    const uint64_t digest = hash_add(match->game.world.marks_digest, known ? known->count : 0);
    if (observation->tiles && observation->map_digest == digest)
        return;
    observation->map_digest = digest;
    if (!observation->tiles) {
        observation->tiles = malloc(area);
        observation->marks = malloc(area);
    }
    must(observation->tiles && observation->marks, "an observation");
    for (size_t i = 0; i < area; i++) {
        const bool is_known = !known || known->members[i];
        observation->tiles[i] = is_known ? match->map->scene->tiles[i] : SCENE_VOID;
        observation->marks[i] = is_known ? match->game.world.marks[i] : 0;
    }
}

static void add_equipment(Observation *observation, const Game *game)
{
    const Player *player = &game->players[SOLO_PLAYER];
    observation->weapon = player->weapon;
    observation->usable_weapons = observation->wanted_items = 0;
    for (WeaponKind weapon = 0; weapon < WEAPON_KIND_COUNT; weapon++)
        observation->usable_weapons |= (unsigned)player_can_fire(player, weapon) << weapon;
    for (ItemKind item = 0; item < ITEM_KIND_COUNT; item++)
        if (item != ITEM_NONE && game_wants_item(game, SOLO_PLAYER, item))
            observation->wanted_items |= 1U << item;
}

void observation_take(Observation *observation, const Match *match, const TileSet *known)
{
    Viewer viewer = {0};
    viewer_take(&viewer, match, SOLO_PLAYER, FIXED_ONE);
    observation->pose = game_body(&match->game, SOLO_PLAYER)->pose;
    observation->keys = viewer.keys;
    observation->color_keys = viewer.color_keys;
    observation->relics = viewer.relics;
    observation->gold = viewer.gold;
    observation->ware = viewer.ware;
    observation->glare_in = viewer.faces_glare ? time_to_glare(&match->game) : 0;
    observation->combat = viewer.combat;
    observation->auto_walks = viewer.kept.walk != 0;
    add_equipment(observation, &match->game);
    copy_tiles(observation, match, known);
    add_sightings(observation, &match->game);
    add_telegraphs(observation, &match->game);
}

void observation_free(Observation *observation)
{
    free(observation->tiles);
    free(observation->marks);
    *observation = (Observation){0};
}
