/* Where a player respawns when shots hit players. */
#include "config.h"

#include "game/spawn.h"

#include "cub3d/base/numbers.h"
#include "cub3d/world/ray.h"

enum {
    MAX_TRIES = 200, /* random tiles, most of which may be walls */
    CANDIDATES = 6,
};

static int64_t squared_distance_to_nearest(Game *game, int player, Vec place)
{
    int64_t nearest = INT64_MAX;
    for (int other = 0; other < game->player_count; other++) {
        const Vec away = vec_between(place, body_of(game, other)->pose.position);
        if (other != player && game_is_in_play(game, other))
            nearest = min_int64(nearest, vec_dot(away, away));
    }
    return nearest;
}

/* The compass direction that points most nearly at the centre of the map. */
static Angle inward(const Scene *scene, Vec place)
{
    const Vec middle = point_center((Point){scene->width / 2, scene->height / 2});
    return angle_sector(angle_toward(place, middle), COMPASS_COUNT) * ANGLE_QUARTER;
}

Pose spawn_choose(Game *game, int player)
{
    const Scene *scene = game->world.scene;
    Vec best = scene->start.position;
    for (int i = 0, candidates = 0; i < MAX_TRIES && candidates < CANDIDATES; i++) {
        const int x = random_below(&game->random, scene->width);
        const Point tile = {x, random_below(&game->random, scene->height)};
        const Vec ahead = angle_direction(inward(scene, point_center(tile)));
        const Vec view = {point_center(tile).x + 3 * ahead.x, point_center(tile).y + 3 * ahead.y};
        if (scene_type_at(scene, tile)->kind != TILE_FLOOR ||
            scene_type_at(scene, tile)->damage > 0 || !scene_is_within_climb(scene, tile) ||
            !ray_is_clear(&game->world, point_center(tile), view))
            continue;
        if (candidates++ == 0 || squared_distance_to_nearest(game, player, point_center(tile)) >
                                     squared_distance_to_nearest(game, player, best))
            best = point_center(tile);
    }
    return (Pose){best, inward(scene, best)};
}
