/* Choosing and firing a player's weapons. */
#include "config.h"

#include "game/weapon.h"

#include "game/aim.h"
#include "game/projectile.h"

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

void weapon_fire(Game *game, int player)
{
    Player *self = &game->players[player];
    const WeaponKind kind = self->weapon;
    const WeaponDef *weapon = weapon_def(kind);
    const Aim aim = aim_find(game, player);
    Volley volley = weapon->volley;
    if (game->rules.is_pvp)
        volley.speed = weapon->pvp_speed;
    projectiles_fire(game, (Pose){game_body(game, player)->pose.position, aim.heading}, volley,
                     (DamageSource){SOURCE_PLAYER, player, kind, .tick = game->ticks}, aim.creature,
                     aim.is_found ? &aim.place : NULL);
    self->reload = ticks_of(weapon->reload);
    self->fuel -= weapon->cost;
    emit_for(game, GAME_SHOT_FIRED, player, kind);
    /* The lantern works at any range, so it is the one that is safe to be handed in mid-fight. */
    if (!player_can_fire(self, kind)) {
        self->weapon = WEAPON_LANTERN;
        emit_for(game, GAME_OUT_OF_FUEL, player, kind);
    }
}
