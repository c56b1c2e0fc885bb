/* The host's own maps, as rooms play them. */
#include "config.h"

#include "server/host_maps.h"

#include <stdlib.h>

#include "cub3d/base/numbers.h"

void host_map_borrow_art(Scene *scene, const Scene *arena)
{
    scene->player_sprite = arena->player_sprite;
    scene->player_marker = arena->player_marker;
    for (int i = 0; i < COUNT_OF(scene->weapons); i++)
        scene->weapons[i] = scene->weapons[i] ? scene->weapons[i] : arena->weapons[i];
    for (int i = 0; i < COUNT_OF(scene->projectiles); i++)
        scene->projectiles[i] =
            scene->projectiles[i] ? scene->projectiles[i] : arena->projectiles[i];
}

static bool is_spawn_tile(const Scene *scene, Point tile)
{
    return scene_type_at(scene, tile)->kind == TILE_FLOOR && scene_is_within_climb(scene, tile);
}

/* `queue` and `is_reached` have a place for each tile. */
static size_t count_reached_spawn_tiles(const Scene *scene, Point *queue, bool *is_reached)
{
    size_t added = 1;
    size_t count = 0;
    queue[0] = vec_tile(scene->start.position);
    is_reached[scene_index(scene, queue[0])] = true;
    for (size_t taken = 0; taken < added; taken++) {
        count += is_spawn_tile(scene, queue[taken]);
        for (int i = 0; i < SIDE_STEP_COUNT; i++) {
            const Point next = point_sum(queue[taken], side_step(i));
            if (!scene_contains(scene, next) || is_reached[scene_index(scene, next)])
                continue;
            const TileKind kind = scene_type_at(scene, next)->kind;
            is_reached[scene_index(scene, next)] = true;
            if (!tile_stops_bodies(kind) && kind != TILE_LOCKED_DOOR)
                queue[added++] = next;
        }
    }
    return count;
}

bool host_map_suits_tag(const Scene *scene)
{
    if (scene->has_exit || scene_has_danger(scene))
        return false;
    size_t spawn_tiles = 0;
    for (int y = 0; y < scene->height; y++)
        for (int x = 0; x < scene->width; x++)
            spawn_tiles += is_spawn_tile(scene, (Point){x, y});
    Point *queue = calloc(scene_area(scene), sizeof *queue);
    bool *is_reached = calloc(scene_area(scene), sizeof *is_reached);
    const bool suits =
        queue && is_reached && count_reached_spawn_tiles(scene, queue, is_reached) == spawn_tiles;
    free(queue);
    free(is_reached);
    return suits;
}
