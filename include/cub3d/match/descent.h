/* A descent: one match that goes from floor to floor, and what its players carry down. */
#ifndef CUB3D_MATCH_DESCENT_H
#define CUB3D_MATCH_DESCENT_H

#include "cub3d/campaign/run_summary.h"
#include "cub3d/match/state.h"

static inline bool match_is_descent(const Match *match)
{
    return match->map->id.kind == MAP_FLOOR;
}

/* Adds to a mode's rules what the floor and its descent decide. */
Ruleset descent_rules(MapId floor, Ruleset rules);

/* Gives a new player their kit, and what suits the present depth. descent_equip applies it. */
void descent_init_player(Match *match, int slot);

/* Gives the slot's player what they brought to this floor. */
void descent_equip(Match *match, int slot);

/* Whether the floor, which has ended, leads to another. */
bool descent_goes_on(const Match *match);

/* The floor that it leads to. */
MapId descent_next_floor(const Match *match);

/* What the players bring to that floor, with the one that has ended added to their totals. */
Descent descent_carry_down(const Match *match);

/* The player's totals over all floors so far. On any other map, they are that map's. */
Stats descent_stats(const Match *match, int slot);

/* What the player has now, with the totals over all floors so far. */
DescentPlayer descent_player(const Match *match, int slot);

RunSummary descent_summary(const Match *match, int slot);

#endif
