/* A fallen player, whom a friend can bring back. */
#include "config.h"

#include "game/revival.h"

#include "cub3d/world/ray.h"

#define REACH (2 * FIXED_ONE)

static bool is_possible(const Game *game, int player)
{
    bool has_friend = false;
    for (int other = 0; other < game->player_count; other++)
        has_friend |= other != player && game_is_in_play(game, other);
    return game->rules.allows_revival && has_friend;
}

static bool has_friend_near(const Game *game, int player)
{
    const Vec place = game_body(game, player)->pose.position;
    for (int other = 0; other < game->player_count; other++) {
        const Vec near = game_body(game, other)->pose.position;
        if (game_is_in_play(game, other) && vec_is_within(place, near, REACH) &&
            ray_is_clear(&game->world, place, near))
            return true;
    }
    return false;
}

/* The count runs down as it ran up, so a friend may step away to dodge. */
void revival_tick(Game *game, int player)
{
    Player *self = &game->players[player];
    if (!is_possible(game, player)) {
        game_leave(game, player);
        return;
    }
    if (!has_friend_near(game, player)) {
        self->revival_ticks -= self->revival_ticks > 0;
    } else if (++self->revival_ticks == REVIVAL_TICKS) {
        self->revival_ticks = 0;
        self->health = player_revived_health(self);
        self->is_fallen = self->has_moved = false;
        self->hurt = HURT_TICKS / 3;
        emit_at(game, GAME_PLAYER_REVIVED, player, tile_of(game_body(game, player)));
    }
}
