/* Shots that hit players, judged by what the shooter saw. */
#include "config.h"

#include "game/pvp.h"

#include "cub3d/base/numbers.h"
#include "game/health.h"

enum {
    INVULNERABLE_TICKS = TICKS_PER_SECOND / 5, /* to other players, after a hit */
};

bool pvp_touches(const Game *game, int player, Vec place, Fixed radius, Damage damage)
{
    return game->rules.is_pvp && player != damage.source.player && game_is_in_play(game, player) &&
           game->players[player].dash_ticks == 0 &&
           attack_touches(game, place, radius, damage,
                          pvp_seen_position(game, player, damage.source.player));
}

void pvp_damage(Game *game, int player, Damage damage, Vec place)
{
    Player *victim = &game->players[player];
    const int attacker = damage.source.player;
    const int health = victim->health;
    if (damage.source.kind == SOURCE_PLAYER)
        damage.amount = weapon_def(damage.source.weapon)->pvp_damage;
    /* The hurt timer also times the flash, so it is cut short only by the next hit. */
    if (victim->hurt <= HURT_TICKS - INVULNERABLE_TICKS)
        victim->hurt = 0;
    health_damage(game, player, damage);
    if (victim->health == health)
        return;
    emit(game, (GameEvent){GAME_PLAYER_HIT, attacker, vec_tile(place), .victim = player});
    if (victim->health == 0) {
        game->players[attacker].stats.tags++;
        emit(game, (GameEvent){GAME_PLAYER_TAGGED, attacker, vec_tile(place), .victim = player});
    }
}

void pvp_tick(Game *game)
{
    bool is_won = false;
    for (int player = 0; player < game->player_count; player++) {
        game->players[player].past[pvp_past_index(game->ticks)] =
            body_of(game, player)->pose.position;
        is_won |= game->rules.tags_to_win > 0 &&
                  game->players[player].stats.tags >= game->rules.tags_to_win;
    }
    for (int player = 0; player < game->player_count && is_won; player++)
        game_leave(game, player);
}
