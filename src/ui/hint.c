/* The hint: the one line over the view that says what matters most at the moment. */
#include "config.h"

#include "cub3d/ui/hint.h"

#include "cub3d/game/sight.h"
#include "cub3d/ui/messages.h"

enum {
    KEPT_HINT_TICKS = 30 * TICKS_PER_SECOND
};

/* With the key that uses the item, if one does. */
static ShortString item_hint(const ItemDef *item, const Bindings *bindings)
{
    const Action action = item->effect == GIVE_WEAPON
                              ? (Action)(ACTION_WEAPON_1 + (int)item->weapon)
                          : item->effect == GIVE_DASH ? ACTION_DASH
                                                      : ACTION_NONE;
    const ShortString key = action == ACTION_NONE
                                ? (ShortString){""}
                                : message_key_within(bindings, " (key ", action, ")");
    return shortf("%s%s", item->hint, key.text);
}

static ShortString event_hint(const Snapshot *snapshot, const GameEvent *event,
                              const Bindings *bindings)
{
    const EventText text = event_text(event);
    if (!text.hint || (event->item == ITEM_KEY && snapshot->viewer.keys == 0))
        return (ShortString){""};
    if (event->kind == GAME_PLAYER_DIED && snapshot->viewer.combat.health == 0)
        return message_death_cause(snapshot->viewer.hurt_by, snapshot->viewer.player).what;
    if (event->kind == GAME_PLAYER_DIED)
        return shortf("%s",
                      game_mode(snapshot->mode)->rules.is_pvp ? "" : "Back at the checkpoint");
    if (text.subject)
        return shortf("%s: %s", text.subject, text.hint);
    if (text.hint_shows_total)
        return shortf("%s %d", text.hint, event->total);
    if (event->kind != GAME_ITEM_TAKEN)
        return shortf("%s", text.hint);
    const ShortString found = item_hint(item_def(event->item), bindings);
    const CreatureDef *holder = creature_def(event->creature);
    return holder->is_boss
               ? shortf("%s is out! %s", message_capitalized(holder->title).text, found.text)
               : found;
}

static bool shows_goal(const ClientState *state)
{
    const char *goal = message_goal(state->map);
    return goal[0] && state->snapshot.viewer.hint_ticks < message_reading_ticks(goal);
}

static ShortString news_hint(const ClientState *state, const Bindings *bindings)
{
    const Viewer *viewer = &state->snapshot.viewer;
    const HintEvent *hint = &viewer->hint;
    /* A floor begins with the choice of a relic, whose card has said what it does. */
    if (hint->event.kind == GAME_RELIC_TAKEN && hint->at == 0)
        return (ShortString){""};
    const ShortString news = event_hint(&state->snapshot, &hint->event, bindings);
    return viewer->hint_ticks < hint->at + message_reading_ticks(news.text) ? news
                                                                            : (ShortString){""};
}

static ShortString combat_hint(const ClientState *state, const Bindings *bindings)
{
    const MapId map = state->map->id;
    const Viewer *viewer = &state->snapshot.viewer;
    const bool is_first_level =
        map.kind == MAP_LEVEL &&
        map.level == campaign_episode_of(map_id_campaign(map), map.level)->first;
    if (client_state_is_hurt_by_ground(state))
        return shortf("This ground hurts: step off it!");
    if (viewer->faces_glare)
        return shortf("Look away! %s",
                      message_key(bindings, ACTION_ABOUT_FACE, " turns about.").text);
    if (viewer->has_opening_behind)
        return shortf("It is behind you. %s",
                      message_key(bindings, ACTION_ABOUT_FACE, " turns about.").text);
    return shortf("%s", is_first_level && viewer->combat.threat_sides
                            ? "!! A leap is coming from that side: move"
                            : "");
}

static ShortString use_prompt(const Bindings *bindings, const char *words)
{
    const ShortString prompt = message_key(bindings, ACTION_USE, words);
    return prompt.text[0] ? prompt : shortf("No key is bound to opening doors; see Settings");
}

static ShortString price_text(Price price)
{
    const char *unit = price.currency == CURRENCY_GOLD ? "gold"
                       : price.amount == 1             ? "heart, for good"
                                                       : "hearts, for good";
    return shortf("%d %s", price.amount, unit);
}

static ShortString ware_text(Ware ware)
{
    const RelicDef *relic = relic_def(ware.relic);
    if (ware.relic != RELIC_NONE)
        return shortf("%s%s: %s", ware.item == ITEM_NONE ? "A gate, to " : "", relic->title,
                      relic->text);
    return shortf("%s", ware.item == ITEM_NONE ? "A gate." : item_def(ware.item)->label);
}

static ShortString ware_hint(const Viewer *viewer, const Bindings *bindings)
{
    const Ware ware = viewer->ware;
    if (ware.status == WARE_HAD)
        return shortf("You have had yours: this is for your friends");
    if (ware.item == ITEM_RELIC && ware.relic == RELIC_NONE)
        return shortf("There is no relic left for you");
    const ShortString what = ware_text(ware);
    if (ware.status == WARE_NOT_NEEDED)
        return shortf("%s  You have no need of it.", what.text);
    if (ware.status == WARE_TOO_DEAR)
        return shortf("%s  It costs %s; you have %d.", what.text, price_text(ware.price).text,
                      ware.price.currency == CURRENCY_GOLD ? viewer->gold
                                                           : viewer->combat.max_health);
    const ShortString deal = ware.price.amount > 0 ? shortf(": pay %s", price_text(ware.price).text)
                                                   : shortf(": take it");
    return shortf("%s  %s", what.text, message_key(bindings, ACTION_USE, deal.text).text);
}

static ShortString revival_hint(const Snapshot *snapshot)
{
    const int percent = snapshot->viewer.revival_percent;
    if (percent > 0)
        return shortf("Relighting the lantern: %d%%", percent / 20 * 20);
    return shortf("%s", snapshot->players[snapshot->slot].is_fallen
                            ? "You are down. A friend who stands by you brings you back"
                            : "");
}

static ShortString fallen_friend_hint(const Snapshot *snapshot)
{
    for (int i = 0; i < GAME_MAX_PLAYERS; i++)
        if (snapshot->players[i].is_fallen)
            return shortf("%s is down: stand by the cross", snapshot->players[i].name);
    return (ShortString){""};
}

/* A sidestep that outlasts its key is a surprise, so early in a run it is explained. */
static ShortString kept_hint(const Snapshot *snapshot, const Bindings *bindings)
{
    const Kept kept = snapshot->viewer.kept;
    const ShortString stop = message_key(bindings, kept_stop_action(kept), " stops you");
    if (kept.strafe == 0 || !stop.text[0] || snapshot->viewer.player != snapshot->slot ||
        snapshot->viewer.ticks > KEPT_HINT_TICKS)
        return (ShortString){""};
    return shortf("This terminal cannot see a key come up: %s", stop.text);
}

ShortString hint_text(const ClientState *state, const Bindings *bindings)
{
    const Map *map = state->map;
    const Snapshot *snapshot = &state->snapshot;
    if (map->warnings > 0 && snapshot->game_ticks == 0 && map->id.kind == MAP_FILE)
        return shortf("%s, shown when you quit", plural(map->warnings, "warning").text);
    const ShortString warning = combat_hint(state, bindings);
    if (warning.text[0])
        return warning;
    const ShortString revival = revival_hint(snapshot);
    if (revival.text[0])
        return revival;
    switch (snapshot->viewer.use) {
    case USE_WARE:
        return ware_hint(&snapshot->viewer, bindings);
    case USE_OPEN:
        return use_prompt(bindings, ": open the door");
    case USE_CLOSE:
        return message_key(bindings, ACTION_USE, ": close the door");
    case USE_UNLOCK:
        return use_prompt(bindings, ": unlock the door");
    case USE_SWITCH:
        return use_prompt(bindings, ": throw the switch");
    default:
        break;
    }
    const char *sign = sight_read_sign(state->world, snapshot->viewer.pose);
    if (sign || snapshot->viewer.use == USE_NEEDS_KEY)
        return shortf("%s", sign ? sign : lock_def(snapshot->viewer.lock)->hint);
    const ShortString news = news_hint(state, bindings);
    if (news.text[0])
        return news;
    const ShortString fallen = fallen_friend_hint(snapshot);
    if (fallen.text[0])
        return fallen;
    return shows_goal(state) ? shortf("%s", message_goal(map)) : kept_hint(snapshot, bindings);
}
