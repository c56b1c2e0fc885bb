/* What a bot remembers of the creatures that it has seen. */
#ifndef TESTS_CAMPAIGN_ENEMY_MEMORY_H
#define TESTS_CAMPAIGN_ENEMY_MEMORY_H

#include "observation.h"

enum {
    ENEMY_MEMORY_SIZE = 160
};

typedef struct {
    Sighting last;
    Vec place; /* where it is thought to be */
    Vec home;  /* where it was first seen */
    Vec mark;  /* where the player stood as it began to wind up */
    Time seen;
    Time ignored_until; /* since a fight with it came to nothing */
    bool is_in_view;
    bool is_lost; /* it was not where it was thought to be */
} Enemy;

/* Starts as {0}. */
typedef struct {
    Enemy list[ENEMY_MEMORY_SIZE];
    int count;
    unsigned warned; /* the sides with a warning in the latest observation */
    Pose warned_at;  /* the player's, as that warning began */
} EnemyMemory;

/* `known_map` is the world as the observation has it. */
void enemy_memory_update(EnemyMemory *enemies, const Observation *observation,
                         const World *known_map, Time now);

/* For a bot that knows the level: adds the creatures that carry keys, where they spawn. */
void enemy_memory_add_key_holders(EnemyMemory *enemies, const Game *game);

/* After a death, when every creature is back where it spawned. */
void enemy_memory_reset(EnemyMemory *enemies);

/* Whether a bolt from `eye` would be stopped, by a shield, a boss's armour or a mender. */
bool enemy_shows_shield(const Enemy *enemy, Vec eye);

/* Where a step ends, sliding along walls and round enemies. */
Vec enemy_memory_slide(const EnemyMemory *enemies, const World *known_map, Vec from, Vec step);

/* In tenths of a tile: the longest lunge of any that such a creature makes, or 0. */
int enemy_lunge_length(const Enemy *enemy);

/* Where the lunge that `enemy` was winding up will end, or its place if it has no lunge. */
Vec enemy_lunge_end(const Enemy *enemy, const World *known_map);

#endif
