/* The words for each kind of event. */
#include "config.h"

#include "cub3d/game/event.h"

static const EventText TEXTS[GAME_EVENT_KIND_COUNT] = {
    [GAME_EXIT_REACHED] = {.feed = "reached the exit"},
    [GAME_SECRET_FOUND] = {.hint = "A secret!"},
    [GAME_CHECKPOINT_REACHED] = {.hint = "Checkpoint"},
    [GAME_PLAYER_DIED] = {.hint = "Your lantern went out", .feed = "fell"},
    [GAME_PLAYER_TAGGED] = {.feed = "tagged", .feed_names_victim = true},
    [GAME_SWITCH_THROWN] = {.hint = "Somewhere, a way has opened", .feed = "threw a switch"},
    [GAME_AMBUSH] = {.hint = "You caught it unaware!"},
    [GAME_OUT_OF_FUEL] = {.hint = "Not enough oil"},
    [GAME_BOSS_STUNNED] = {.hint = "Stunned: strike now!"},
    [GAME_PLATE_BROKEN] = {.hint = "A plate breaks off"},
    [GAME_HUNT_BEGAN] = {.hint = "A hunter has your scent"},
    [GAME_TRAP_SPRUNG] = {.hint = "It's a trap!", .feed = "sprang a trap"},
    [GAME_GOLD_DROPPED] = {.hint = "It drops gold! That makes", .hint_shows_total = true},
    [GAME_SHIELD_BROKEN] = {.hint = "Your shell takes the blow"},
    [GAME_PLAYER_REVIVED] = {.hint = "A friend has lit your lantern", .feed = "is back up"},
};

static const char *const BLOCKED_HINTS[DAMAGE_KIND_COUNT] = {
    [DAMAGE_BOLT] = "Its armour stops the bolt",
    [DAMAGE_EMBER] = "Its armour stops the embers",
    [DAMAGE_BEAM] = "Its armour stops the beam",
    [DAMAGE_BLAST] = "Its armour stops the blast",
};

static EventText relic_text(const GameEvent *event)
{
    const RelicDef *def = relic_def(event->relic);
    if (event->kind == GAME_RELIC_TAKEN)
        return (EventText){.subject = def->title, .hint = def->text, .feed = "took a relic"};
    const bool has_rule = event->rule >= 0 && event->rule < RELIC_MAX_RULES;
    return (EventText){.subject = def->title,
                       .hint = has_rule ? def->rules[event->rule].hint : NULL};
}

EventText event_text(const GameEvent *event)
{
    if (event->is_indirect)
        return (EventText){0};
    if (event->is_from_outside)
        return (EventText){.hint = "Nothing hurts it from out here: go in"};
    const CreatureDef *def = creature_def(event->creature);
    /* Nothing on these says armour, so the hint says what will get through. */
    if (event->kind == GAME_SHOT_BLOCKED && (def->mend_range > 0 || def->opening != OPENING_NONE))
        return (EventText){.hint = def->advice};
    if (event->kind == GAME_SHOT_BLOCKED)
        return (EventText){.hint = BLOCKED_HINTS[event->damage]};
    if (event->kind == GAME_RELIC_TAKEN || event->kind == GAME_RELIC_HINTED)
        return relic_text(event);
    if (event->kind == GAME_BOSS_PHASE && event->phase > 0 && event->phase <= CREATURE_LATER_PHASES)
        return (EventText){.hint = def->phases[event->phase - 1].hint};
    if (event->kind != GAME_ITEM_TAKEN)
        return TEXTS[event->kind];
    if (event->is_gold)
        return (EventText){.hint = "Treasure! Your gold comes to", .hint_shows_total = true};
    const ItemDef *item = item_def(event->item);
    return (EventText){
        .hint = item->hint, .hint_shows_total = item->hint_shows_total, .feed = item->feed};
}
