/* Opening and closing doors, locks and secrets. */
#include "config.h"

#include "game/door.h"

#include "cub3d/base/numbers.h"
#include "cub3d/world/ray.h"

#define DOOR_REACH (FIXED_ONE * 3 / 2)

/* Skips an open door with a thing in it, so that no door closes on a body. */
static bool find_door_along(const Game *game, Ray ray, Point *door)
{
    for (ray_step(&ray); ray_distance(&ray) <= DOOR_REACH; ray_step(&ray)) {
        const TileKind kind = world_kind(&game->world, ray.tile);
        const bool is_secret = scene_type_at(game->world.scene, ray.tile)->kind == TILE_SECRET;
        if (tile_is_solid(kind) && !is_secret)
            return false;
        /* A secret, once found, stays open. */
        if (is_secret ? kind == TILE_WALL
                      : tile_is_door(kind) && (world_blocks(&game->world, ray.tile) ||
                                               !things_touch(&game->things, ray.tile))) {
            *door = ray.tile;
            return true;
        }
    }
    return false;
}

static UseAction find_use(const Game *game, int player, Point *door)
{
    /* Aiming is coarse in a terminal, so a door a little to one side counts too. */
    static const Angle aims[] = {0, -20 * ANGLE_DEGREE, 20 * ANGLE_DEGREE};
    const Pose pose = game_body(game, player)->pose;
    for (int i = 0; i < COUNT_OF(aims); i++) {
        if (!find_door_along(
                game, ray_start(pose.position, angle_direction(pose.heading + aims[i])), door))
            continue;
        if (world_kind(&game->world, *door) == TILE_WALL)
            return USE_SECRET;
        if (world_kind(&game->world, *door) == TILE_LOCKED_DOOR)
            return game_team(game, player)->keys > 0 ? USE_UNLOCK : USE_NEEDS_KEY;
        return world_has_mark(&game->world, *door, MARK_OPEN) ? USE_CLOSE : USE_OPEN;
    }
    return USE_NOTHING;
}

UseAction game_use_in_reach(const Game *game, int player)
{
    Point door;
    return find_use(game, player, &door);
}

static bool has_event_at(const Game *game, Point tile)
{
    for (int i = 0; i < game->event_count; i++)
        if (point_equals(game->events[i].tile, tile))
            return true;
    return false;
}

void door_use(Game *game, int player)
{
    Point door;
    const UseAction use = find_use(game, player, &door);
    /* If two players use a door in the same tick, the second must not undo the first. */
    if (use == USE_NOTHING || use == USE_NEEDS_KEY || has_event_at(game, door))
        return;
    if (use == USE_UNLOCK) {
        team_of(game, player)->keys--;
        world_set_mark(&game->world, door, MARK_SPENT);
        emit_at(game, GAME_DOOR_UNLOCKED, player, door);
    }
    if (use == USE_SECRET) {
        game->players[player].stats.secrets++;
        emit_at(game, GAME_SECRET_FOUND, player, door);
    }
    world_toggle_door(&game->world, door);
    emit_at(game, use == USE_CLOSE ? GAME_DOOR_CLOSED : GAME_DOOR_OPENED, player, door);
}
