/* A player's health: damage, regeneration and death. */
#include "config.h"

#include "game/health.h"

#include "cub3d/base/numbers.h"
#include "game/relic.h"

/* A player who is reading an offer is safe, since in co-op the game goes on meanwhile. */
static bool is_untouchable(const Player *player)
{
    return player->dash_ticks > 0 || (player->offers_owed > 0 && !player->has_moved);
}

void health_damage(Game *game, int player, Damage damage)
{
    Player *victim = &game->players[player];
    if (victim->hurt > 0 || is_untouchable(victim) || !game_is_in_play(game, player))
        return;
    victim->hurt = HURT_TICKS;
    victim->hurt_from = angle_wrap(damage.heading + ANGLE_HALF);
    if (victim->relic_memory.has_shield) {
        victim->relic_memory.has_shield = false;
        emit_at(game, GAME_SHIELD_BROKEN, player, tile_of(game_body(game, player)));
        return;
    }
    const int lost = min_int(damage.amount, victim->health);
    victim->health -= lost;
    victim->stats.damage_taken += lost;
    victim->hurt_by = damage.source;
    victim->regen_timer = difficulty_of(game)->regen_ticks;
    relics_on_player(game, victim->health > 0 ? HOOK_HURT : HOOK_DEATH, player);
    if (victim->health > 0) {
        emit_minor_at(game, GAME_PLAYER_HURT, player, game_body(game, player)->pose.position);
        return;
    }
    victim->respawn_timer = RESPAWN_TICKS;
    victim->stats.deaths++;
    emit_at(game, GAME_PLAYER_DIED, player, tile_of(game_body(game, player)));
}

bool health_is_touched(const Game *game, int player, Vec place, Fixed radius, Damage damage)
{
    return game_is_in_play(game, player) && !is_untouchable(&game->players[player]) &&
           attack_touches(game, place, radius, damage, game_body(game, player)->pose.position);
}

bool health_damage_near(Game *game, Vec place, Fixed radius, Damage damage)
{
    for (int player = 0; player < game->player_count; player++) {
        if (health_is_touched(game, player, place, radius, damage)) {
            health_damage(game, player, damage);
            return true;
        }
    }
    return false;
}

/* A player who is still falling toward such a floor is not hurt yet. */
static void stand_on_hazard(Game *game, int player)
{
    const Scene *scene = game->world.scene;
    const Thing *body = game_body(game, player);
    const int damage = scene_type_at(scene, tile_of(body))->damage;
    if (damage > 0 && game->players[player].has_moved &&
        relief_is_level_with(scene, body->elevation, body->pose.position))
        health_damage(game, player,
                      (Damage){damage, body->pose.heading + ANGLE_HALF,
                               .source = {SOURCE_FLOOR, player, .tick = game->ticks}});
}

static bool is_healing(const Game *game, const Player *self)
{
    return self->health < self->max_health && !game->rules.has_inventory;
}

bool health_tick(Game *game, int player)
{
    const DifficultyDef *difficulty = difficulty_of(game);
    Player *self = &game->players[player];
    self->hurt -= self->hurt > 0;
    if (self->health == 0)
        return !self->is_fallen && --self->respawn_timer == 0;
    stand_on_hazard(game, player);
    if (self->health > 0 && is_healing(game, self) && --self->regen_timer <= 0) {
        self->health++;
        self->regen_timer = difficulty->regen_ticks;
    }
    return false;
}

bool health_is_at_rest(const Game *game, int player)
{
    const Player *self = &game->players[player];
    return !game_is_dead(game, player) && !is_healing(game, self) && self->hurt == 0;
}
