/* A hash of what can be observed in a game, which does not depend on how the game is stored. */
#ifndef TESTS_GAME_STATE_DIGEST_H
#define TESTS_GAME_STATE_DIGEST_H

#include "cub3d/game/game.h"

enum {
    STATE_DIGEST_MAX_TILES = 1024
};

typedef struct {
    uint64_t hash;                       /* of the map, and of every state added so far */
    Point tiles[STATE_DIGEST_MAX_TILES]; /* those that play can change */
    int tile_count;
} StateDigest;

void state_digest_start(StateDigest *digest, const Scene *scene);

/* Adds the game's present state, and the events of its last tick. */
void state_digest_add(StateDigest *digest, const Game *game);

#endif
