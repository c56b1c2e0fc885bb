/* Runs the rules of a player's relics. defs/relic.c has them, and relic_effect.c their effects. */
#include "config.h"

#include "game/relic.h"

#include "game/ai_wake.h"
#include "game/aim.h"
#include "game/relic_effect.h"

enum {
    PULSE_TICKS = TICKS_PER_SECOND / 4,
    TOGETHER_TICKS = TICKS_PER_SECOND / 4, /* relics that act within this are shown together */
};

static bool holds(const Game *game, const RelicRule *rule, const Occasion *occasion)
{
    const Player *self = &game->players[occasion->player];
    const Thing *thing = &game->things.pool[occasion->creature];
    const Vec eye = game_body(game, occasion->player)->pose.position;
    switch (rule->condition) {
    case IF_RESTED:
        return game->ticks >= self->reloaded_at + ticks_of(rule->limit);
    case IF_STILL:
        return game->ticks >= self->walked_at + ticks_of(rule->limit);
    case IF_DASHED:
        return self->has_dashed;
    case IF_WEAK:
        return self->health <= rule->limit;
    case IF_UNHURT:
        return self->health == self->max_health;
    case IF_RICH:
        return self->gold >= rule->limit;
    case IF_HUNTED:
        return aim_nearest(game, eye, rule->limit, THING_NONE, THING_NONE) != THING_NONE;
    case IF_CLOSE:
        return vec_is_within(eye, thing->pose.position, length_of(rule->limit));
    case IF_FAR:
        return !vec_is_within(eye, thing->pose.position, length_of(rule->limit));
    case IF_AFFLICTED:
        return thing->creature.burns > 0 || thing->creature.chill > 0 || thing->creature.freeze > 0;
    case IF_PLACED:
        return !thing->creature.is_spawned;
    case IF_TREASURE:
        return occasion->item == ITEM_TREASURE;
    case IF_UNAWARE:
        return thing->creature.woke_at >= occasion->source.tick;
    case IF_ALWAYS:
        break;
    }
    return true;
}

static bool is_due(uint8_t *count, int every)
{
    if (every == 0)
        return true;
    *count = (uint8_t)((*count + 1) % every);
    return *count == 0;
}

/* A rule that acts on every shot or hit is only seen, since its sound would never stop. */
static void announce(Game *game, int player, RelicKind kind, int index)
{
    Player *self = &game->players[player];
    const RelicRule *rule = &relic_def(kind)->rules[index];
    const bool is_constant = (rule->hook == HOOK_FIRE || rule->hook == HOOK_HIT) &&
                             rule->condition == IF_ALWAYS && rule->every == 0;
    if (game->ticks >= self->relics_acted_at + TOGETHER_TICKS) {
        self->acting_relics = 0;
        self->relics_acted_at = game->ticks;
    }
    self->acting_relics |= RELIC_BIT(kind);
    const Thing *body = game_body(game, player);
    if (rule->hint)
        emit(game,
             (GameEvent){GAME_RELIC_HINTED, player, tile_of(body), .rule = index, .relic = kind});
    else if (!is_constant && rule->hook != HOOK_TAKEN)
        emit_minor(game, (GameEvent){GAME_RELIC_ACTED, player, .relic = kind,
                                     .position = body->pose.position});
}

static void run_relic(Game *game, RelicHook hook, RelicKind kind, Occasion *occasion)
{
    const RelicRule *rules = relic_def(kind)->rules;
    uint8_t *count = &game->players[occasion->player].relic_memory.counts[kind];
    for (int i = 0; i < RELIC_MAX_RULES; i++)
        if (rules[i].hook == hook && holds(game, &rules[i], occasion) &&
            is_due(count, rules[i].every) && relic_effect_apply(game, kind, &rules[i], occasion))
            announce(game, occasion->player, kind, i);
}

/* Relics act on each other's attacks. None acts on a hit of its own, so that every chain ends. */
static Boost run(Game *game, RelicHook hook, Occasion occasion)
{
    RelicSet relics = game->players[occasion.player].relics;
    if (hook == HOOK_HIT)
        relics &= ~RELIC_BIT(occasion.source.relic);
    for (RelicKind kind = RELIC_NONE + 1; relics >> kind != 0; kind++)
        if (relic_set_has(relics, kind))
            run_relic(game, hook, kind, &occasion);
    return occasion.boost;
}

static Occasion at_player(const Game *game, int player)
{
    return (Occasion){.player = player, .pose = game_body(game, player)->pose};
}

void relic_take(Game *game, int player, RelicKind kind)
{
    Player *self = &game->players[player];
    Occasion occasion = at_player(game, player);
    self->relics |= RELIC_BIT(kind);
    self->relics_met |= RELIC_BIT(kind);
    run_relic(game, HOOK_TAKEN, kind, &occasion);
    if (self->relic_memory.depth == game->rules.depth)
        run_relic(game, HOOK_FLOOR, kind, &occasion);
    emit(game,
         (GameEvent){GAME_RELIC_TAKEN, player, tile_of(game_body(game, player)), .relic = kind});
}

void relics_on_player(Game *game, RelicHook hook, int player)
{
    run(game, hook, at_player(game, player));
}

Boost relics_on_fire(Game *game, int player, Angle heading)
{
    Occasion occasion = at_player(game, player);
    occasion.pose.heading = heading;
    return run(game, HOOK_FIRE, occasion);
}

Boost relics_on_creature(Game *game, RelicHook hook, ThingId creature, DamageSource source)
{
    if (source.kind != SOURCE_PLAYER)
        return (Boost){0};
    return run(
        game, hook,
        (Occasion){source.player, thing_at(game, creature)->pose, creature, .source = source});
}

static void run_event(Game *game, const GameEvent *event)
{
    Occasion occasion = at_player(game, event->player);
    occasion.item = event->item;
    if (event->kind == GAME_ITEM_TAKEN) {
        run(game, HOOK_PICK_UP, occasion);
    } else if (event->kind == GAME_SECRET_FOUND) {
        run(game, HOOK_SECRET, occasion);
    } else if (event->kind == GAME_DASHED) {
        game->players[event->player].has_dashed = true;
        run(game, HOOK_DASH, occasion);
    }
}

void relics_tick(Game *game, int player)
{
    Player *self = &game->players[player];
    if (!self->has_moved || !game_is_in_play(game, player))
        return;
    if (self->relic_memory.depth != game->rules.depth) {
        self->relic_memory.depth = game->rules.depth;
        relics_on_player(game, HOOK_FLOOR, player);
    }
    if (self->relics == 0)
        return;
    if (game->ticks % PULSE_TICKS == 0 && !ai_must_sleep(game))
        relics_on_player(game, HOOK_PULSE, player);
    for (int i = 0; i < game->event_count; i++)
        if (game->events[i].player == player)
            run_event(game, &game->events[i]);
}
