/* Carries a game over to an edited version of its map. */
#include "config.h"

#include "cub3d/game/game.h"

#include "cub3d/base/numbers.h"

static size_t count_matches(const Scene *scene, const Scene *old, Point shift)
{
    size_t count = 0;
    for (Point tile = {0, 0}; tile.y < scene->height; tile.y++)
        for (tile.x = 0; tile.x < scene->width; tile.x++)
            count += scene_type_at(scene, tile)->kind ==
                     scene_type_at(old, point_difference(tile, shift))->kind;
    return count;
}

/* How far the whole map has moved: as far as the start has, if more tiles then match. */
static Point find_shift(const Scene *scene, const Scene *old)
{
    const Point none = {0, 0};
    const Point shift =
        point_difference(vec_tile(scene->start.position), vec_tile(old->start.position));
    return !point_equals(shift, none) &&
                   count_matches(scene, old, shift) > count_matches(scene, old, none)
               ? shift
               : none;
}

static void migrate_tile(Game *game, Point tile, const World *old, Point old_tile)
{
    const TileType *type = scene_type_at(game->world.scene, tile);
    const TileKind kind = type->kind;
    const TileType *old_type = scene_type_at(old->scene, old_tile);
    if (!scene_contains(old->scene, old_tile) || kind != old_type->kind ||
        tile_type_item(type) != tile_type_item(old_type) || type->lock != old_type->lock ||
        (type->creature && game->has_creatures))
        return;
    if (world_has_mark(old, old_tile, MARK_OPEN))
        world_set_mark(&game->world, tile, MARK_OPEN);
    if (world_has_mark(old, old_tile, MARK_SPENT)) {
        world_set_mark(&game->world, tile, MARK_SPENT);
        const ItemDef *item = item_def(tile_type_item(type));
        game->teams[0].keys += (item->effect == GIVE_KEYS ? item->amount : 0) -
                               (kind == TILE_LOCKED_DOOR && type->lock == LOCK_PLAIN);
        game->teams[0].color_keys |= lock_bits_of(tile_type_item(type));
    }
}

static void keep_pickups(Player *self, const Player *old, bool has_weapons)
{
    self->has_dash = old->has_dash;
    self->gold = old->gold;
    if (!has_weapons)
        return;
    self->relics = old->relics;
    self->relic_memory = old->relic_memory;
    self->health = self->max_health = old->max_health > 0 ? old->max_health : self->max_health;
    self->weapon = old->weapon;
    self->weapons = old->weapons;
    self->fuel = old->fuel;
    self->max_fuel = old->max_fuel;
    if (!player_can_fire(self, self->weapon))
        self->weapon = WEAPON_LANTERN;
}

void game_migrate_state(Game *game, const Game *old)
{
    const Scene *scene = game->world.scene;
    const Point shift = find_shift(scene, old->world.scene);
    for (Point at = {0, 0}; at.y < scene->height; at.y++)
        for (at.x = 0; at.x < scene->width; at.x++)
            migrate_tile(game, at, &old->world, point_difference(at, shift));
    game->teams[0].keys = max_int(game->teams[0].keys, 0);
    keep_pickups(&game->players[0], &old->players[0],
                 game->map_needs_combat && scene->has_combat_tiles);
    Pose pose = game_body(old, 0)->pose;
    pose.position.x += shift.x * FIXED_ONE;
    pose.position.y += shift.y * FIXED_ONE;
    const Point tile = vec_tile(pose.position);
    const bool is_blocked =
        world_blocks(&game->world, tile) || !scene_allows_step(scene, tile, tile);
    game_teleport(game, 0, is_blocked ? scene->start : pose);
}
