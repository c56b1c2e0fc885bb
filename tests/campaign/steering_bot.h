/*
 * A bot that knows the way through a level without creatures. It sees the game 250 ms and half a
 * round trip late, and predicts what its keys have done since.
 */
#ifndef TESTS_CAMPAIGN_STEERING_BOT_H
#define TESTS_CAMPAIGN_STEERING_BOT_H

#include "sim_player.h"

/* Returns the ticks that it took, or 0 if it was lost for ten minutes. */
int64_t steering_bot_play(Match *match, InputStyle style, uint64_t seed);

#endif
