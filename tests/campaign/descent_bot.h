/* Has a combat bot play a whole descent, and keeps a log of how it fared. */
#ifndef TESTS_CAMPAIGN_DESCENT_BOT_H
#define TESTS_CAMPAIGN_DESCENT_BOT_H

#include "combat_bot.h"
#include "cub3d/campaign/run_summary.h"
#include "cub3d/scene/floor_gen.h"

typedef struct {
    CombatBotKind bot;
    Difficulty difficulty;
    int rank;
    KitKind kit;
} DescentTrial;

typedef struct {
    int way;             /* by which it came */
    RelicKind chosen;    /* on arrival */
    Inventory inventory; /* after that choice */
    int64_t ticks;
    int hearts_lost;
} FloorLog;

typedef struct {
    RunSummary summary;
    bool is_stuck; /* it was still on its last floor after eight minutes */
    FloorLog floors[DESCENT_FLOORS];
    int shots[WEAPON_KIND_COUNT];
    int hearts_lost_to[CREATURE_KIND_COUNT]; /* by descent_bot_culprit */
} DescentLog;

/* CREATURE_NONE for floor that hurts, a barrel or the player's own blast. */
static inline CreatureKind descent_bot_culprit(DamageSource source)
{
    return source.kind == SOURCE_CREATURE ? source.creature : CREATURE_NONE;
}

/*
 * Plays until the bot falls, is stuck, or leaves floor `last_depth`. It takes relics and ways down
 * at random, and the way out of the last floor. The caller destroys the match.
 */
Match *descent_bot_play(MapLoader *loader, DescentTrial trial, uint64_t seed, int last_depth,
                        DescentLog *log);

/* The careful bot's first win on normal, from the seeds 1 and up. */
Match *descent_bot_win(MapLoader *loader, DescentLog *log);

#endif
