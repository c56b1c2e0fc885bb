/* Where a bot expects commands to take it. This costs far less than a game's ticks. */
#ifndef TESTS_CAMPAIGN_RECKONING_H
#define TESTS_CAMPAIGN_RECKONING_H

#include "enemy_memory.h"
#include "sim_player.h"

typedef struct {
    Pose next; /* when a key that is pressed now arrives */
    Pose rest; /* once the keys pressed so far have had their effect */
} Reckoning;

/* `seen` is the pose of DELAYED_DECISIONS ago. */
Reckoning reckon(const SimPlayer *sim, const World *known_map, const EnemyMemory *enemies,
                 Pose seen);

#endif
