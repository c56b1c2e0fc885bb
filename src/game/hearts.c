/* A player's hearts: losing them, growing them back, and falling. */
#include "config.h"

#include "game/tick.h"

#include "cub3d/base/numbers.h"

void hearts_take(Game *game, int player, int hearts, Angle from)
{
    Player *victim = &game->players[player];
    if (victim->hurt > 0 || !game_is_in_play(game, player))
        return;
    const int lost = min_int(hearts, victim->health);
    victim->health -= lost;
    victim->stats.damage_taken += lost;
    victim->hurt = HURT_TICKS;
    victim->hurt_from = angle_wrap(from);
    victim->regen_timer = difficulty_def(game->rules.difficulty)->regen_ticks;
    if (victim->health > 0)
        return;
    victim->respawn_timer = RESPAWN_TICKS;
    victim->stats.deaths++;
    game_report(game, GAME_PLAYER_DIED, player, vec_tile(body_of(game, player)->pose.position));
}

/* What was put out stays out, and what was taken is kept. */
static void rise(Game *game, int player)
{
    Player *fallen = &game->players[player];
    fallen->hurt = 0;
    if (game->rules.has_one_life) {
        game_leave(game, player);
        return;
    }
    game_respawn(game, player);
    if (game->player_count == 1 && game->has_creatures)
        herd_send_home(game);
}

void hearts_tick(Game *game, int player)
{
    const DifficultyDef *terms = difficulty_def(game->rules.difficulty);
    Player *owner = &game->players[player];
    owner->reload -= owner->reload > 0;
    owner->hurt -= owner->hurt > 0;
    if (owner->health == 0) {
        if (--owner->respawn_timer == 0)
            rise(game, player);
    } else if (owner->health < terms->health && --owner->regen_timer <= 0) {
        owner->health++;
        owner->regen_timer = terms->regen_ticks;
    }
}

bool hearts_are_at_rest(const Game *game, int player)
{
    const Player *owner = &game->players[player];
    return owner->finished || (owner->health == difficulty_def(game->rules.difficulty)->health &&
                               owner->reload == 0 && owner->hurt == 0);
}
