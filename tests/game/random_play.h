/* Seeded random commands, and a digest by which to compare the games that they give. */
#ifndef TESTS_GAME_RANDOM_PLAY_H
#define TESTS_GAME_RANDOM_PLAY_H

#include "cub3d/game/recording.h"

/* Mostly short moves, and now and then a long pause. */
HeldCommand random_play_next(Random *random);

/* A hash of the world, the generator, the players and the first thousand things. */
uint64_t random_play_digest(const Game *game);

#endif
