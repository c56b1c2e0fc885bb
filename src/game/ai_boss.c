/* A boss's phases, and the stun during which it can be hurt. */
#include "config.h"

#include "game/ai_boss.h"

#include "game/ai_arena.h"
#include "game/ai_state.h"

enum {
    PHASE_PAUSE = TICKS_PER_SECOND, /* before the first attack of a phase, to read its hint */
};

static void announce(Game *game, const Thing *thing, GameEventKind kind)
{
    emit(game, (GameEvent){.kind = kind,
                           .player = thing->creature.target,
                           .tile = tile_of(thing),
                           .creature = thing->creature.kind,
                           .phase = thing->creature.phase});
}

void ai_boss_stun(Game *game, Thing *thing, Opening cause)
{
    Creature *creature = &thing->creature;
    const CreatureDef *def = creature_def(creature->kind);
    if (def->opening != cause || creature->is_braced || creature->state == AI_ASLEEP)
        return;
    creature->awaits_brood = false;
    if (ai_arena_is_empty(game, creature))
        return;
    ai_set_state(thing, AI_STUNNED, ticks_of(def->stun));
    creature->is_braced = true;
    announce(game, thing, GAME_BOSS_STUNNED);
}

void ai_boss_close_if_alone(Game *game, Thing *thing)
{
    Creature *creature = &thing->creature;
    if ((creature->state == AI_STUNNED || creature->state == AI_RECOVERING) &&
        ai_arena_is_empty(game, creature))
        creature->timer = 0;
}

void ai_boss_check_phase(Game *game, Thing *thing)
{
    Creature *creature = &thing->creature;
    const CreatureDef *def = creature_def(creature->kind);
    /* A boss with more health than its row gives changes phase at the same share of it. */
    if (creature->phase == CREATURE_LATER_PHASES ||
        creature->health * def->health > def->phases[creature->phase].health * creature->max_health)
        return;
    creature->phase++;
    creature->attack_count = 0;
    ai_set_state(thing, AI_CHASING, PHASE_PAUSE);
    announce(game, thing, GAME_BOSS_PHASE);
}
