/* Which creatures there are, and which are awake. Those asleep cost nothing. */
#include "config.h"

#include "game/tick.h"

#include <stdlib.h>

#include "cub3d/world/ray.h"

enum {
    SIGHT = 9,  /* in tiles */
    GLARE = 14, /* likewise: as far as a bolt flies */
    GLARE_CONE = 10 * ANGLE_DEGREE,
    HEARING = 7, /* in steps, round walls and through doors */
    WAKING_TICKS = TICKS_PER_SECOND / 2,
    QUIET_TICKS = 60 * TICKS_PER_SECOND, /* after which all sleep, so that any game comes to rest */
    MAX_NEARBY = (2 * GLARE + 1) * (2 * GLARE + 1),
};

_Static_assert(SCENE_MAX_CREATURES + GAME_MAX_PROJECTILES + GAME_MAX_PLAYERS <= THINGS_MAX,
               "all fit in the pool");

/* It faces the way that a player is likely to come. */
static void settle_at(Game *game, ThingId id, Point home)
{
    const Scene *scene = game->world.scene;
    const CreatureKind kind = scene_type_at(scene, home)->creature;
    Thing *thing = thing_at(game, id);
    things_place(&game->things, id, point_center(home));
    thing->pose.heading = angle_of(vec_between(thing->pose.position, scene->start.position));
    thing->previous = thing->pose;
    thing->creature =
        (Creature){.home = home, .kind = kind, .health = creature_def(kind)->health, .goal = home};
}

void herd_place(Game *game)
{
    const Scene *scene = game->world.scene;
    for (Point tile = {0, 0}; game->has_creatures && tile.y < scene->height; tile.y++) {
        for (tile.x = 0; tile.x < scene->width; tile.x++) {
            const TileType *type = scene_type_at(scene, tile);
            if (!type->creature)
                continue;
            settle_at(game,
                      things_add(&game->things, THING_CREATURE, (Pose){point_center(tile), 0}),
                      tile);
            if (type->kind == TILE_KEY)
                world_set_mark(&game->world, tile, MARK_SPENT);
        }
    }
}

void herd_wake(Game *game, ThingId id, int player)
{
    Thing *thing = thing_at(game, id);
    if (thing->creature.state != AI_ASLEEP || game->awake_count == GAME_MAX_AWAKE)
        return;
    thing->creature.state = AI_CHASING;
    thing->creature.timer = WAKING_TICKS;
    thing->creature.target = player;
    thing->creature.search_timer = PATIENCE_TICKS;
    thing->creature.aim = thing->pose.heading;
    game->awake[game->awake_count++] = id;
}

/* It sees a bolt that is thrown its way from further off, and so can be aimed at like any other. */
static bool notices(Game *game, const Thing *thing, int player, bool hears)
{
    const Thing *body = body_of(game, player);
    const Vec place = thing->pose.position;
    const bool is_lit =
        hears && abs(angle_between(body->pose.heading, bearing(body, thing))) <= GLARE_CONE;
    return (vec_is_within(body->pose.position, place, (is_lit ? GLARE : SIGHT) * FIXED_ONE) &&
            ray_is_clear(&game->world, place, body->pose.position)) ||
           (hears && flow_field_distance(roam_trail(game, player), vec_tile(place)) <= HEARING);
}

void herd_notice(Game *game, int player, bool hears)
{
    if (game->idle_ticks >= QUIET_TICKS)
        return;
    ThingId near[MAX_NEARBY];
    const int count = things_near(&game->things, vec_tile(body_of(game, player)->pose.position),
                                  hears ? GLARE : SIGHT, THING_CREATURE, near, MAX_NEARBY);
    for (int i = 0; i < count; i++) {
        const Thing *thing = thing_at(game, near[i]);
        if (thing->creature.state == AI_ASLEEP && notices(game, thing, player, hears))
            herd_wake(game, near[i], player);
    }
}

void herd_send_home(Game *game)
{
    for (int i = 0; i < game->projectile_count; i++)
        things_remove(&game->things, game->projectiles[i]);
    game->projectile_count = game->awake_count = 0;
    /* They took the first places after the first player's. */
    for (int id = 1; id <= game->world.scene->creature_count + 1; id++) {
        const Thing *thing = thing_at(game, (ThingId)id);
        if (thing->state != THING_PRESENT || thing->kind != THING_CREATURE)
            continue;
        if (thing->creature.state == AI_DYING)
            things_remove(&game->things, (ThingId)id);
        else
            settle_at(game, (ThingId)id, thing->creature.home);
    }
}

void herd_tick(Game *game)
{
    int kept = 0;
    for (int i = 0; i < game->awake_count; i++) {
        const ThingId id = game->awake[i];
        Thing *thing = thing_at(game, id);
        Creature *creature = &thing->creature;
        thing->previous = thing->pose;
        if (creature->state == AI_CHASING && creature->flinch == 0 &&
            (creature->search_timer <= 0 || game->idle_ticks >= QUIET_TICKS)) {
            creature->state = AI_ASLEEP;
            roam_halt(thing);
        } else if (creature->state == AI_DYING && creature->timer == 0) {
            things_remove(&game->things, id);
        } else {
            creature_tick(game, id);
            game->awake[kept++] = id;
        }
    }
    game->awake_count = kept;
}
