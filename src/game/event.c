/* The words for each kind of event. */
#include "config.h"

#include "cub3d/game/event.h"

static const EventText TEXTS[GAME_EVENT_KIND_COUNT] = {
    [GAME_EXIT_REACHED] = {.feed = "reached the exit"},
    [GAME_SECRET_FOUND] = {.hint = "A secret!"},
    [GAME_CHECKPOINT_REACHED] = {.hint = "Checkpoint"},
    [GAME_SHOT_BLOCKED] = {.hint = "Its armour stops the bolt"},
    [GAME_PLAYER_DIED] = {.hint = "Your lantern went out", .feed = "fell"},
    [GAME_PLAYER_TAGGED] = {.feed = "tagged", .feed_names_victim = true},
    [GAME_SWITCH_THROWN] = {.hint = "Somewhere, a way has opened", .feed = "threw a switch"},
    [GAME_AMBUSH] = {.hint = "Caught unaware!"},
    [GAME_OUT_OF_FUEL] = {.hint = "Not enough oil"},
    [GAME_BOSS_STUNNED] = {.hint = "Stunned: strike now!"},
};

EventText event_text(const GameEvent *event)
{
    if (event->is_indirect)
        return (EventText){0};
    const CreatureDef *def = creature_def(event->creature);
    /* Nothing on these says armour, so the hint says what will get through. */
    if (event->kind == GAME_SHOT_BLOCKED && (def->mend_range > 0 || def->opening != OPENING_NONE))
        return (EventText){.hint = def->advice};
    if (event->kind == GAME_BOSS_PHASE && event->total > 0 && event->total <= CREATURE_LATER_PHASES)
        return (EventText){.hint = def->phases[event->total - 1].hint};
    if (event->kind != GAME_ITEM_TAKEN)
        return TEXTS[event->kind];
    const ItemDef *item = item_def(event->item);
    return (EventText){
        .hint = item->hint, .hint_shows_total = item->hint_shows_total, .feed = item->feed};
}
