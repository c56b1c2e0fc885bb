/* The rules, one fixed tick at a time. The same commands always give the same game. */
#ifndef CUB3D_GAME_GAME_H
#define CUB3D_GAME_GAME_H

#include "cub3d/game/state.h"

/* What Command.use would do. */
typedef enum {
    USE_NOTHING,
    USE_OPEN,
    USE_CLOSE,
    USE_UNLOCK,
    USE_NEEDS_KEY,
    USE_SECRET,
    USE_SWITCH,
    USE_WARE, /* game_ware_in_reach says what it is, and whether it can be had */
} UseAction;

/* Whether a player can start at `position`: inside the map, in no wall or door, with headroom. */
bool game_can_start_at(const Scene *scene, Vec position);

/* Starts a game with player 0. The scene must outlive the game. False if out of memory. */
bool game_init(Game *game, const Scene *scene, Pose start, Ruleset rules);
void game_free(Game *game);

/* Adds a player, with the next number. False if the game is full or memory is short. */
bool game_join(Game *game, Pose start);

/* Takes a player off the map and marks them finished. The number stays in use. */
void game_leave(Game *game, int player);

/* For someone new: clears what the player has and has done, and the team unless it is shared. */
void game_reset_player(Game *game, int player);

/* Puts a dead or finished player back on the map with full health. The stats are kept. */
void game_respawn(Game *game, int player);

/* Moves a player at once, with no interpolation. */
void game_teleport(Game *game, int player, Pose pose);

/*
 * Copies progress from `old` into a new one-player game on an edited version of its map: the state
 * of each unchanged tile, and the player's pose unless it is blocked. If the whole map has shifted,
 * as when a row is added at the top, the progress shifts with it.
 */
void game_migrate_state(Game *game, const Game *old);

/* Runs one tick. Here and below, `commands` holds one for each player. */
void game_tick(Game *game, const Command *commands);

/* Runs one tick, or skips `most` ticks if nothing would happen in them. Returns how many passed. */
int64_t game_advance(Game *game, const Command *commands, int64_t most);

/* Runs the same commands for many ticks. Only the last tick's events are kept. */
void game_run(Game *game, const Command *commands, int64_t ticks);

/* Whether every player has finished. Later ticks then change nothing. */
bool game_is_over(const Game *game);

/* Whether idle ticks would change nothing but the clocks. */
bool game_is_at_rest(const Game *game);

/* Whether Game.boss_end is still to be drawn. It goes by the clock, so the game may be at rest. */
bool game_shows_boss_end(const Game *game);

UseAction game_use_in_reach(const Game *game, int player);

/* The kind of lock on the door that game_use_in_reach speaks of. */
LockKind game_lock_in_reach(const Game *game, int player);

/* Whether a shot fired now would be aimed at a creature, a rival or a barrel. */
bool game_has_target(const Game *game, int player);

/* Whether the player would pick up such an item. One that is of no use is left for later. */
bool game_wants_item(const Game *game, int player, ItemKind kind);

/* The percentage of the reachable tiles that a player's team has seen. */
int game_explored(const Game *game, int player);

#endif
