/* Which relics a player is offered. No draw uses Game.random, so play does not change them. */
#include "config.h"

#include "game/offer.h"

#include "game/relic.h"

static bool has_use_for(const Player *self, RelicKind kind)
{
    const RelicDef *def = relic_def(kind);
    return !relic_set_has(self->relics | self->relic_memory.spent, kind) &&
           (def->needs_one_of == 0 || (self->relics & def->needs_one_of) != 0) &&
           (!def->needs_fuel || !player_has_only_lantern(self)) &&
           (!def->needs_dash || self->has_dash);
}

/*
 * The useful relic that comes first in the order that `key` gives to all of them, or RELIC_NONE.
 * So two players who differ by one relic mostly draw the same.
 */
static RelicKind draw(const Player *self, uint64_t key, RelicSet excluded)
{
    RelicKind best = RELIC_NONE;
    uint64_t least = 0;
    for (RelicKind kind = RELIC_NONE + 1; kind < RELIC_KIND_COUNT; kind++) {
        const uint64_t place = random_next(&(Random){hash_add(key, kind)});
        if ((best == RELIC_NONE || place < least) && !relic_set_has(excluded, kind) &&
            has_use_for(self, kind)) {
            best = kind;
            least = place;
        }
    }
    return best;
}

/* What the player has just passed over comes again only if nothing else is left. */
static RelicKind draw_fresh(const Player *self, uint64_t key, RelicSet excluded)
{
    const RelicKind fresh = draw(self, key, excluded | self->relic_memory.passed);
    return fresh != RELIC_NONE ? fresh : draw(self, key, excluded);
}

static uint64_t floor_key(const Game *game)
{
    return hash_add(hash_add(HASH_START, (int64_t)game->rules.seed), game->rules.depth);
}

void offer_make(Game *game, int player)
{
    Player *self = &game->players[player];
    const uint64_t key = hash_add(hash_add(floor_key(game), player), self->offers_owed);
    RelicSet drawn = 0;
    for (int i = 0; i < COMMAND_CHOICES; i++) {
        self->offer[i] = self->offers_owed > 0 ? draw_fresh(self, key, drawn) : RELIC_NONE;
        drawn |= RELIC_BIT(self->offer[i]);
    }
    self->relics_met |= drawn & ~RELIC_BIT(RELIC_NONE);
    if (!player_has_offer(self))
        self->offers_owed = 0;
}

RelicKind offer_draw_at(const Game *game, int player, Point tile, RelicSet excluded)
{
    const Player *self = &game->players[player];
    for (int i = 0; i < COMMAND_CHOICES; i++)
        excluded |= RELIC_BIT(self->offer[i]);
    return draw(self, hash_add(hash_add(~floor_key(game), tile.x), tile.y), excluded);
}

void offer_choose(Game *game, int player, int choice)
{
    Player *self = &game->players[player];
    relic_take(game, player, self->offer[choice - 1]);
    self->relic_memory.passed = 0;
    for (int i = 0; i < COMMAND_CHOICES; i++)
        self->relic_memory.passed |= RELIC_BIT(self->offer[i]);
    self->offers_owed--;
    offer_make(game, player);
}
