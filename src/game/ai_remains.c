/* What a creature does as it goes out: most do nothing, some split and some burst. */
#include "config.h"

#include "game/ai_remains.h"

#include "game/ai_brood.h"
#include "game/ai_mend.h"
#include "game/ai_state.h"
#include "game/projectile.h"

void ai_remains_fade(Thing *thing)
{
    ai_set_state(thing, AI_DYING, DYING_TICKS);
    thing->creature.remains = REMAINS_NONE;
}

/* The short fuse catches creatures before they walk on. A player in reach gets the full windup. */
static int fuse_ticks(const Game *game, const Thing *thing)
{
    const CreatureDef *def = creature_def(thing->creature.kind);
    const Fixed reach = length_of(def->attacks[0].blast.radius) + FIXED_HALF;
    for (int player = 0; player < game->player_count; player++)
        if (game_is_in_play(game, player) &&
            vec_is_within(thing->pose.position, game_body(game, player)->pose.position, reach))
            return ai_scaled_ticks(game, def->attacks[0].windup);
    return ticks_of(def->fuse);
}

static void decide(const Game *game, Thing *thing)
{
    Creature *creature = &thing->creature;
    const CreatureDef *def = creature_def(creature->kind);
    creature->parts_left = def->splits_into.count;
    const int fuse = variant_def(creature->variant)->fuse;
    creature->remains = def->fuse > 0 || fuse > 0 ? REMAINS_FUSE : REMAINS_NONE;
    if (creature->remains == REMAINS_FUSE) {
        creature->timer = def->fuse > 0 ? fuse_ticks(game, thing) : ai_scaled_ticks(game, fuse);
        creature->impact = thing->pose.position;
    }
}

bool ai_remains_tick(Game *game, ThingId id)
{
    Thing *thing = thing_at(game, id);
    Creature *creature = &thing->creature;
    if (creature->remains == REMAINS_UNDECIDED)
        decide(game, thing);
    if (creature->patient)
        ai_mend_stop(game, id);
    if (creature->parts_left > 0)
        ai_brood_split(game, id);
    if (creature->timer > 0) {
        creature->timer--;
        creature->flinch -= creature->flinch > 0;
        return true;
    }
    if (creature->remains == REMAINS_FUSE)
        blast_at(game, thing->pose.position, creature_blast(creature),
                 creature_source(game, thing));
    things_remove(&game->things, id);
    return false;
}
