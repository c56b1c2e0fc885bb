/* Lantern tag: bolts against players, judged by what the thrower saw. */
#include "config.h"

#include "game/tick.h"

#include "cub3d/base/numbers.h"
#include "cub3d/world/ray.h"

enum {
    REFUGE_TRIES = 200, /* of tiles, most of which may be walls */
    REFUGE_CHOICES = 6,
    IMMUNE_TICKS = TICKS_PER_SECOND / 5,
};

#define BOLT_HITS (FIXED_ONE * 2 / 5)

static int past_index(int64_t tick)
{
    return (int)((tick + REWIND_TICKS + 1) % (REWIND_TICKS + 1));
}

Vec tag_place_seen(const Game *game, int player, int viewer)
{
    const int lag = clamp_int(game->players[viewer].lag, 0, REWIND_TICKS);
    return lag == 0 ? game_body(game, player)->pose.position
                    : game->players[player].past[past_index(game->ticks - lag)];
}

bool tag_strike(Game *game, const Thing *bolt)
{
    const int thrower = bolt->projectile.owner;
    for (int player = 0; player < game->player_count; player++) {
        if (player == thrower || !game_is_in_play(game, player) ||
            !vec_is_within(bolt->pose.position, tag_place_seen(game, player, thrower), BOLT_HITS))
            continue;
        /* A blow shows for as long as ever, but shields from the next for less. */
        Player *victim = &game->players[player];
        victim->hurt = victim->hurt > HURT_TICKS - IMMUNE_TICKS ? victim->hurt : 0;
        hearts_take(game, player, 1, bolt->pose.heading + ANGLE_HALF);
        if (game_is_dead(game, player)) {
            game->players[thrower].stats.tags++;
            game_emit(game, (GameEvent){GAME_PLAYER_TAGGED, thrower, vec_tile(bolt->pose.position),
                                        .victim = player});
        }
        return true;
    }
    return false;
}

static int64_t distance_to_nearest(Game *game, int player, Vec place)
{
    int64_t nearest = INT64_MAX;
    for (int other = 0; other < game->player_count; other++) {
        const Vec away = vec_between(place, body_of(game, other)->pose.position);
        if (other != player && game_is_in_play(game, other))
            nearest = min_int64(nearest, vec_dot(away, away));
    }
    return nearest;
}

/* Toward the middle, and square to the walls. */
static Angle inward(const Scene *scene, Vec place)
{
    const Vec middle = point_center((Point){scene->width / 2, scene->height / 2});
    return angle_sector(angle_of(vec_between(place, middle)), COMPASS_COUNT) * ANGLE_QUARTER;
}

Pose tag_find_refuge(Game *game, int player)
{
    const Scene *scene = game->world.scene;
    Vec best = scene->start.position;
    for (int i = 0, choices = 0; i < REFUGE_TRIES && choices < REFUGE_CHOICES; i++) {
        const int x = random_below(&game->random, scene->width);
        const Point tile = {x, random_below(&game->random, scene->height)};
        const Vec ahead = angle_direction(inward(scene, point_center(tile)));
        const Vec view = {point_center(tile).x + 3 * ahead.x, point_center(tile).y + 3 * ahead.y};
        if (scene_type_at(scene, tile)->kind != TILE_FLOOR ||
            !ray_is_clear(&game->world, point_center(tile), view))
            continue;
        if (choices++ == 0 || distance_to_nearest(game, player, point_center(tile)) >
                                  distance_to_nearest(game, player, best))
            best = point_center(tile);
    }
    return (Pose){best, inward(scene, best)};
}

void tag_tick(Game *game)
{
    bool is_won = false;
    for (int player = 0; player < game->player_count; player++) {
        game->players[player].past[past_index(game->ticks)] = body_of(game, player)->pose.position;
        is_won |= game->rules.tags_to_win > 0 &&
                  game->players[player].stats.tags >= game->rules.tags_to_win;
    }
    for (int player = 0; player < game->player_count && is_won; player++)
        game_leave(game, player);
}
