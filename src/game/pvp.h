/* Shots that hit players, with lag compensation. */
#ifndef CUB3D_GAME_PVP_H
#define CUB3D_GAME_PVP_H

#include "game/common.h"

/* Where `viewer` sees `player`: the position of Player.lag ticks ago. */
Vec pvp_seen_position(const Game *game, int player, int viewer);

/* Hits the first rival whom the attacker sees within `radius` of `place`. False if there is none.
 */
bool pvp_damage_near(Game *game, Vec place, Fixed radius, Damage damage);

/* Records the players' positions, and ends the game once a player has enough tags. */
void pvp_tick(Game *game);

#endif
