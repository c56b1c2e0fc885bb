/* A game with creatures on a small map, and a player who does as a test says. */
#ifndef TESTS_GAME_ARENA_H
#define TESTS_GAME_ARENA_H

#include "support/fixture.h"

#define FIRE ((Command){.fire = true})
#define USE ((Command){.use = true})
#define AHEAD ((Command){.forward = COMMAND_FULL})
#define STILL ((Command){0})

/*
 * In `rows`, c, t, g, s and v are a chaser, a thrower, a guard, a statue and a Warden, and C holds
 * a key. o is an obstacle, p a low wall, % treasure, + a checkpoint and ? a secret. Free it with
 * fixture_free_game.
 */
Game arena_at(Difficulty difficulty, const char *rows);
Game arena(const char *rows); /* on normal */

/* The first in the map's rows is number 0. Its place in the pool may be reused once it is out. */
const Thing *arena_thing(const Game *game, int number);
const Creature *arena_creature(const Game *game, int number);

void arena_play(Game *game, Command command, double seconds);

/* The least command that there is: it turns the player by a hundredth of a degree. */
void arena_stir(Game *game);

/* Stands still until that creature does that, which it must within ten seconds. */
void arena_await(Game *game, int number, AiState state);

/* Turns to a creature in one tick or two. */
void arena_face(Game *game, int number);

#endif
