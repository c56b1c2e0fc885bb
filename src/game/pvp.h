/* Shots that hit players, with lag compensation. */
#ifndef CUB3D_GAME_PVP_H
#define CUB3D_GAME_PVP_H

#include "cub3d/base/numbers.h"
#include "game/common.h"

/* The place of a tick in Player.past. */
static inline int pvp_past_index(int64_t tick)
{
    return (int)((tick + REWIND_TICKS + 1) % (REWIND_TICKS + 1));
}

/* Where `viewer` sees `player`: the position of Player.lag ticks ago. */
static inline Vec pvp_seen_position(const Game *game, int player, int viewer)
{
    const int lag = clamp_int(game->players[viewer].lag, 0, REWIND_TICKS);
    return lag == 0 ? game_body(game, player)->pose.position
                    : game->players[player].past[pvp_past_index(game->ticks - lag)];
}

/* Whether `player` is a rival whom the attacker sees within `radius` of `place`. */
bool pvp_touches(const Game *game, int player, Vec place, Fixed radius, Damage damage);

/* Hits a rival of the source's player, at `place`, and counts any tag. */
void pvp_damage(Game *game, int player, Damage damage, Vec place);

/* Records the players' positions, and ends the game once a player has enough tags. */
void pvp_tick(Game *game);

#endif
