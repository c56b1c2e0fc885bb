/* Shots that hit players, judged by what the shooter saw. */
#include "config.h"

#include "game/pvp.h"

#include "cub3d/base/numbers.h"
#include "game/health.h"

enum {
    INVULNERABLE_TICKS = TICKS_PER_SECOND / 5, /* to other players, after a hit */
};

static int past_index(int64_t tick)
{
    return (int)((tick + REWIND_TICKS + 1) % (REWIND_TICKS + 1));
}

Vec pvp_seen_position(const Game *game, int player, int viewer)
{
    const int lag = clamp_int(game->players[viewer].lag, 0, REWIND_TICKS);
    return lag == 0 ? game_body(game, player)->pose.position
                    : game->players[player].past[past_index(game->ticks - lag)];
}

bool pvp_damage_near(Game *game, Vec place, Fixed radius, Damage damage)
{
    for (int player = 0; player < game->player_count; player++) {
        if (player == damage.attacker || !game_is_in_play(game, player) ||
            !attack_touches(game, place, radius, damage,
                            pvp_seen_position(game, player, damage.attacker)))
            continue;
        /* The hurt timer also times the flash, so it is cut short only by the next hit. */
        Player *victim = &game->players[player];
        if (victim->hurt <= HURT_TICKS - INVULNERABLE_TICKS)
            victim->hurt = 0;
        health_damage(game, player, damage);
        if (game_is_dead(game, player)) {
            game->players[damage.attacker].stats.tags++;
            emit(game, (GameEvent){GAME_PLAYER_TAGGED, damage.attacker, vec_tile(place),
                                   .victim = player});
        }
        return true;
    }
    return false;
}

void pvp_tick(Game *game)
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
