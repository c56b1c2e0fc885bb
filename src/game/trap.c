/* Traps: tiles that open doors, and wake what is behind them. */
#include "config.h"

#include "game/trap.h"

#include "cub3d/base/numbers.h"
#include "game/ai_wake.h"
#include "game/door.h"

enum {
    WAKING_STEPS = 6
};

static void wake_around(Game *game, int player, Point door)
{
    ThingId near[(2 * WAKING_STEPS + 1) * (2 * WAKING_STEPS + 1)];
    const int count =
        things_near(&game->things, door, WAKING_STEPS, THING_CREATURE, near, COUNT_OF(near));
    FlowField field = {0};
    if (count > 0)
        flow_field_update(&field, &game->world, door);
    for (int i = 0; i < count; i++)
        if (flow_field_distance(&field, tile_of(thing_at(game, near[i]))) <= WAKING_STEPS)
            ai_wake(game, near[i], player);
}

void trap_spring(Game *game, int player, Point tile)
{
    const Scene *scene = game->world.scene;
    const unsigned char symbol = scene_type_at(scene, tile)->trap;
    if (!symbol || game->is_sprung[symbol])
        return;
    game->is_sprung[symbol] = true;
    emit_at(game, GAME_TRAP_SPRUNG, player, tile);
    door_open_all(game, symbol);
    for (Point door = {0, 0}; game->has_creatures && door.y < scene->height; door.y++)
        for (door.x = 0; door.x < scene->width; door.x++)
            if (scene->tiles[scene_index(scene, door)] == symbol)
                wake_around(game, player, door);
}
