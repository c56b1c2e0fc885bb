/* A mender's thread, which shields and heals one other creature. */
#include "config.h"

#include "game/ai_mend.h"

#include "cub3d/world/ray.h"
#include "game/ai_state.h"
#include "game/creature.h"

/* Menders never mend each other, so there is always one that can be hurt. */
static bool can_mend(Game *game, const Thing *mender, const Thing *other)
{
    return is_living_creature(other) && other->creature.state != AI_ASLEEP &&
           creature_def(other->creature.kind)->mend_range == 0 &&
           vec_is_within(mender->pose.position, other->pose.position,
                         length_of(creature_def(mender->creature.kind)->mend_range)) &&
           ray_is_clear(&game->world, mender->pose.position, other->pose.position);
}

/* The one that is nearest to the player, and so likely to draw their fire. */
static ThingId choose_patient(Game *game, const Thing *mender)
{
    const Vec player = body_of(game, mender->creature.target)->pose.position;
    ThingId best = THING_NONE;
    int64_t least = INT64_MAX;
    for (int i = 0; i < game->awake_count; i++) {
        const Thing *other = thing_at(game, game->awake[i]);
        const Vec away = vec_between(player, other->pose.position);
        if (vec_dot(away, away) < least && !other->creature.mender &&
            can_mend(game, mender, other)) {
            least = vec_dot(away, away);
            best = game->awake[i];
        }
    }
    return best;
}

void ai_mend_stop(Game *game, ThingId id)
{
    Creature *creature = &thing_at(game, id)->creature;
    Thing *patient = thing_at(game, creature->patient);
    if (patient->kind == THING_CREATURE && patient->creature.mender == id)
        patient->creature.mender = THING_NONE;
    creature->patient = THING_NONE;
}

void ai_mend(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    Creature *creature = &thing->creature;
    /* A mender that no player can see, and so hit, has no thread. */
    if (!creature->sees_target || !can_mend(game, thing, thing_at(game, creature->patient)))
        ai_mend_stop(game, id);
    if (creature->sees_target && !creature->patient)
        creature->patient = choose_patient(game, thing);
    if (!creature->patient)
        return;
    Creature *patient = &thing_at(game, creature->patient)->creature;
    patient->mender = id;
    if (game->ticks % TICKS_PER_SECOND < THINK_TICKS)
        patient->health += patient->health < patient->max_health;
}
