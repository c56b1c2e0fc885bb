/* How a combat bot fights: its target, its weapon, its aim and its steps. */
#ifndef TESTS_CAMPAIGN_BOT_FIGHT_H
#define TESTS_CAMPAIGN_BOT_FIGHT_H

#include "bot_state.h"

/* The enemy that is worth stopping for, or NULL. */
Enemy *bot_choose_target(CombatBot *bot);

void bot_fight(CombatBot *bot, const Observation *observation, Enemy *enemy, bool is_threatened);

/* Whether it is in the line of an attack. */
bool bot_dodge(CombatBot *bot, const Observation *observation);

/* Whether its target can wait while it looks for another. */
bool bot_can_look_away(const CombatBot *bot, const Enemy *target);

/* Turns toward a warning at the edge of the view, and then waits to see what is there. */
void bot_look_round(CombatBot *bot, const Observation *observation);

/* Whether it is looking away from a glare. */
bool bot_avert_eyes(CombatBot *bot, const Observation *observation);

void bot_fire_at_will(CombatBot *bot);

#endif
