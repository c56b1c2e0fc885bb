/* When pick-ups and barrels are on the map. */
#include "config.h"

#include "game/restock.h"

#include <string.h>

enum {
    BARREL_RETURN_TIME = 3000, /* in hundredths of a second */
};

void restock_start(Game *game)
{
    const Scene *scene = game->world.scene;
    if (!scene->has_combat_tiles || game_has_combat(game))
        return;
    for (Point tile = {0, 0}; tile.y < scene->height; tile.y++)
        for (tile.x = 0; tile.x < scene->width; tile.x++)
            if (tile_type_needs_combat(scene_type_at(scene, tile)))
                world_set_mark(&game->world, tile, MARK_SPENT);
}

/* A barrel waits until its tile is empty, or it would trap whoever stands there. */
static bool put_back(Game *game, Point tile)
{
    if (scene_type_at(game->world.scene, tile)->kind == TILE_BARREL &&
        things_touch(&game->things, tile))
        return false;
    world_put_marks(&game->world, tile, 0);
    return true;
}

static void remove_entry(Game *game, int index)
{
    game->restock_count--;
    memmove(&game->restocks[index], &game->restocks[index + 1],
            (size_t)(game->restock_count - index) * sizeof(Restock));
}

void restock_take(Game *game, Point tile)
{
    const TileType *type = scene_type_at(game->world.scene, tile);
    const int time =
        type->kind == TILE_BARREL ? BARREL_RETURN_TIME : item_def(type->item)->return_time;
    world_set_mark(&game->world, tile, MARK_SPENT);
    if (!game->rules.is_pvp || time == 0)
        return;
    /* With the list full, the oldest that can comes back early. */
    for (int i = 0; game->restock_count == GAME_MAX_RESTOCKS && i < GAME_MAX_RESTOCKS; i++)
        if (put_back(game, game->restocks[i].tile))
            remove_entry(game, i);
    if (game->restock_count < GAME_MAX_RESTOCKS)
        game->restocks[game->restock_count++] = (Restock){tile, ticks_of(time)};
}

void restock_tick(Game *game)
{
    for (int i = game->restock_count - 1; i >= 0; i--) {
        Restock *restock = &game->restocks[i];
        restock->timer -= restock->timer > 0;
        if (restock->timer == 0 && put_back(game, restock->tile))
            remove_entry(game, i);
    }
}
