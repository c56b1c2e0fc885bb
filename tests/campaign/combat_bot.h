/*
 * A bot that plays the levels with creatures. It learns of the game only through observations, each
 * 250 ms and half a round trip old, and types on a keyboard that reports no releases.
 */
#ifndef TESTS_CAMPAIGN_COMBAT_BOT_H
#define TESTS_CAMPAIGN_COMBAT_BOT_H

#include "cub3d/match/match.h"

typedef enum {
    COMBAT_BOT_EXPLORER, /* does not know the level; dodges and fights */
    COMBAT_BOT_EXPERT,   /* the same, but knows the map and the key holders */
    COMBAT_BOT_RUNNER,   /* knows the map; fires on the run and never dodges */
    COMBAT_BOT_STANDER,  /* a runner that stops to fire at every creature */
    COMBAT_BOT_WALKER,   /* does not know the level, and never dodges or lets go of the fire key */
    COMBAT_BOT_CAREFUL,  /* an explorer that keeps its distance, dashes, searches and shops */
    COMBAT_BOT_KIND_COUNT,
} CombatBotKind;

const char *combat_bot_name(CombatBotKind kind);

typedef struct CombatBot CombatBot;

/* For the match's present map, on which it prefers the exit `way`. It must not outlive that map. */
CombatBot *combat_bot_create(const Match *match, CombatBotKind kind, uint64_t seed, int way);
void combat_bot_destroy(CombatBot *bot);

/* Plays one tick of the match. */
void combat_bot_tick(CombatBot *bot, Match *match);

/* Whether the bot reached the exit within ten minutes and ten deaths. */
bool combat_bot_play(Match *match, CombatBotKind kind, uint64_t seed);

/*
 * Whether the expert put out every creature in time. It uses `weapon`, which the player must own,
 * and the lantern only when out of fuel or too close for a blast.
 */
bool combat_bot_clear(Match *match, WeaponKind weapon, uint64_t seed, int64_t most_ticks);

#endif
