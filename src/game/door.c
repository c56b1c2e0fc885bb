/* Opening and closing doors, locks and secrets, and throwing switches. */
#include "config.h"

#include "game/door.h"

#include "cub3d/base/numbers.h"
#include "cub3d/world/ray.h"

#define DOOR_REACH (FIXED_ONE * 3 / 2)
#define HAND_HEIGHT (FIXED_ONE * 9 / 10)

/* Skips an open door with a thing in it, so that no door closes on a body. */
static bool find_door_along(const Game *game, Ray ray, Point *door)
{
    const Fixed highest = relief_ground(game->world.scene, ray.origin) + HAND_HEIGHT;
    for (ray_step(&ray); ray_distance(&ray) <= DOOR_REACH; ray_step(&ray)) {
        const TileKind kind = world_kind(&game->world, ray.tile);
        const bool is_secret = scene_type_at(game->world.scene, ray.tile)->kind == TILE_SECRET;
        if (scene_type_at(game->world.scene, ray.tile)->opens) {
            *door = ray.tile;
            return !world_has_mark(&game->world, ray.tile, MARK_SPENT);
        }
        if ((tile_is_solid(kind) && !is_secret) ||
            relief_ground(game->world.scene, point_center(ray.tile)) > highest)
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

static bool has_key_for(const Team *team, LockKind lock)
{
    return lock == LOCK_PLAIN ? team->keys > 0 : (team->color_keys >> lock & 1) != 0;
}

UseAction door_find_use(const Game *game, int player, Point *door)
{
    /* Aiming is coarse in a terminal, so a door a little to one side counts too. */
    static const Angle aims[] = {0, -20 * ANGLE_DEGREE, 20 * ANGLE_DEGREE};
    const Pose pose = game_body(game, player)->pose;
    for (int i = 0; i < COUNT_OF(aims); i++) {
        if (!find_door_along(
                game, ray_start(pose.position, angle_direction(pose.heading + aims[i])), door))
            continue;
        const TileType *type = scene_type_at(game->world.scene, *door);
        if (world_kind(&game->world, *door) == TILE_WALL)
            return type->opens ? USE_SWITCH : USE_SECRET;
        if (world_kind(&game->world, *door) == TILE_LOCKED_DOOR)
            return has_key_for(game_team(game, player), type->lock) ? USE_UNLOCK
                   : type->price.amount > 0                         ? USE_WARE
                                                                    : USE_NEEDS_KEY;
        return world_has_mark(&game->world, *door, MARK_OPEN) ? USE_CLOSE : USE_OPEN;
    }
    return USE_NOTHING;
}

LockKind game_lock_in_reach(const Game *game, int player)
{
    Point door;
    return door_find_use(game, player, &door) == USE_NOTHING
               ? LOCK_PLAIN
               : scene_type_at(game->world.scene, door)->lock;
}

void door_force_open(Game *game, Point door)
{
    if (world_kind(&game->world, door) == TILE_LOCKED_DOOR)
        world_set_mark(&game->world, door, MARK_SPENT);
    if (!world_has_mark(&game->world, door, MARK_OPEN))
        world_toggle_door(&game->world, door);
}

void door_open_all(Game *game, unsigned char symbol)
{
    const Scene *scene = game->world.scene;
    for (Point door = {0, 0}; door.y < scene->height; door.y++)
        for (door.x = 0; door.x < scene->width; door.x++)
            if (scene->tiles[scene_index(scene, door)] == symbol)
                door_force_open(game, door);
}

static void throw_switch(Game *game, int player, Point tile)
{
    world_set_mark(&game->world, tile, MARK_SPENT);
    emit_at(game, GAME_SWITCH_THROWN, player, tile);
    door_open_all(game, scene_type_at(game->world.scene, tile)->opens);
}

static bool has_event_at(const Game *game, Point tile)
{
    for (int i = 0; i < game->event_count; i++)
        if (!event_is_minor(&game->events[i]) && point_equals(game->events[i].tile, tile))
            return true;
    return false;
}

void door_use(Game *game, int player)
{
    Point door;
    const UseAction use = door_find_use(game, player, &door);
    if (use == USE_NEEDS_KEY)
        emit_minor_at(game, GAME_DOOR_TRIED, player, point_center(door));
    /* If two players use a door in the same tick, the second must not undo the first. */
    if (use == USE_NOTHING || use == USE_NEEDS_KEY || has_event_at(game, door))
        return;
    if (use == USE_SWITCH) {
        throw_switch(game, player, door);
        return;
    }
    if (use == USE_UNLOCK) {
        team_of(game, player)->keys -= scene_type_at(game->world.scene, door)->lock == LOCK_PLAIN;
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
