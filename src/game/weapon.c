/* Choosing and firing a player's weapons. */
#include "config.h"

#include "game/weapon.h"

#include "cub3d/base/numbers.h"
#include "game/aim.h"
#include "game/projectile.h"
#include "game/relic.h"

enum {
    FRENZY_PERCENT = -25, /* on the reload */
    LEAST_RELOAD_TICKS = TICKS_PER_SECOND / 8,
};

static void emit_for(Game *game, GameEventKind kind, int player, WeaponKind weapon)
{
    emit(game, (GameEvent){kind, player, tile_of(game_body(game, player)), .weapon = weapon});
}

/* The reload runs on, so changing weapons is no way to fire faster. */
void weapon_choose(Game *game, int player, WeaponKind kind)
{
    const bool can_fire = player_can_fire(&game->players[player], kind);
    if (can_fire)
        game->players[player].weapon = kind;
    emit_for(game, can_fire ? GAME_WEAPON_CHOSEN : GAME_OUT_OF_FUEL, player, kind);
}

static int reload_ticks(const Game *game, const Player *self, Boost boost)
{
    int ticks = add_percent(ticks_of(weapon_def(self->weapon)->reload), -boost.quicker_percent);
    if (has_map_rule(game, MAP_RULE_FRENZY))
        ticks = add_percent(ticks, FRENZY_PERCENT);
    return max_int(game->ticks < self->haste_ends_at ? ticks / 2 : ticks, LEAST_RELOAD_TICKS);
}

void weapon_fire(Game *game, int player)
{
    Player *self = &game->players[player];
    const WeaponKind kind = self->weapon;
    const WeaponDef *weapon = weapon_def(kind);
    const Aim aim = aim_find(game, player);
    Volley volley = weapon->volley;
    if (game->rules.is_pvp)
        volley.speed = weapon->pvp_speed;
    /* What a relic fires along with the shot gets the same boost. */
    const int first = game->projectile_count;
    const Boost boost = relics_on_fire(game, player, aim.heading);
    projectiles_fire(game, (Pose){game_body(game, player)->pose.position, aim.heading}, volley,
                     (DamageSource){SOURCE_PLAYER, player, kind, .tick = game->ticks}, aim.creature,
                     aim.is_found ? &aim.place : NULL);
    projectiles_boost(game, first, boost);
    self->reload = self->reload_ticks = reload_ticks(game, self, boost);
    self->reloaded_at = game->ticks + self->reload;
    self->has_dashed = false;
    self->fuel -= player_shot_cost(self, kind);
    emit_for(game, GAME_SHOT_FIRED, player, kind);
    /* The lantern works at any range, so it is the one that is safe to be handed in mid-fight. */
    if (!player_can_fire(self, kind)) {
        self->weapon = WEAPON_LANTERN;
        emit_for(game, GAME_OUT_OF_FUEL, player, kind);
    }
}
