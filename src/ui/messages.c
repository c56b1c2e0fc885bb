/* What the game says to the player during play, in terms of the keys that are bound. */
#include "config.h"

#include "cub3d/ui/messages.h"

#include "cub3d/base/numbers.h"
#include "cub3d/base/text.h"
#include "cub3d/campaign/run_text.h"
#include "cub3d/game/sight.h"

enum {
    KEPT_HINT_TICKS = 30 * TICKS_PER_SECOND,
    READ_CHARS_PER_SECOND = 15, /* by someone who is also steering */
};

static KeyName first_key(const Bindings *bindings, Action action)
{
    return bindings_key_name(bindings, action, 0);
}

ShortString message_all_keys(const Bindings *bindings, Action action)
{
    ShortString keys = shortf("%s", first_key(bindings, action).text);
    for (int i = 1; bindings_key_name(bindings, action, i).text[0]; i++)
        keys = shortf("%s, %s", keys.text, bindings_key_name(bindings, action, i).text);
    return keys;
}

ShortString message_key_within(const Bindings *bindings, const char *before, Action action,
                               const char *words)
{
    const KeyName key = first_key(bindings, action);
    return key.text[0] ? shortf("%s%s%s", before, key.text, words) : (ShortString){""};
}

ShortString message_key(const Bindings *bindings, Action action, const char *words)
{
    return message_key_within(bindings, "", action, words);
}

ShortString message_key_pair(const Bindings *bindings, Action first, const char *words)
{
    const KeyName key = first_key(bindings, first);
    const ShortString rest = message_key(bindings, first + 1, words);
    return key.text[0] && rest.text[0] ? shortf("%s %s", key.text, rest.text) : (ShortString){""};
}

ShortString message_reminder(const Bindings *bindings, bool goes_back)
{
    const ShortString quit = message_key(bindings, ACTION_QUIT, goes_back ? " back" : " quit");
    return shortf("%s%s", message_key(bindings, ACTION_HELP, " help  ").text,
                  quit.text[0] ? quit.text : "Ctrl-C quit");
}

static const char *by_sign(int sign, const char *negative, const char *positive)
{
    return sign < 0 ? negative : sign > 0 ? positive : "";
}

ShortString message_kept(const Bindings *bindings, Kept kept)
{
    const Action stop = kept_stop_action(kept);
    if (stop == ACTION_NONE)
        return shortf("turning %s  move the mouse back",
                      by_sign(kept.pointer_turn, "left", "right"));
    const char *const parts[] = {by_sign(kept.walk, "walk back", "walk"),
                                 by_sign(kept.strafe, "strafe left", "strafe right"),
                                 by_sign(kept.turn, "turn left", "turn right"),
                                 kept.fire ? "fire" : ""};
    ShortString list = {""};
    for (int i = 0; i < COUNT_OF(parts); i++)
        if (parts[i][0])
            list = shortf("%s%s%s", list.text, list.text[0] ? ", " : "auto-", parts[i]);
    return shortf("%s  %s", list.text, message_key(bindings, stop, " stops").text);
}

ShortString message_with_menu_key(const Bindings *bindings, const char *reminder)
{
    return shortf("%s%s", message_key(bindings, ACTION_MENU, " menu  ").text, reminder);
}

static ShortString walk_and_turn(const Bindings *bindings, ShortString third)
{
    return shortf("%s%s%s", message_key_pair(bindings, ACTION_FORWARD, " walk   ").text,
                  message_key_pair(bindings, ACTION_TURN_LEFT, " turn   ").text, third.text);
}

ShortString message_how_to_move(const Bindings *bindings)
{
    return walk_and_turn(bindings, message_key_pair(bindings, ACTION_STRAFE_LEFT, " strafe"));
}

ShortString message_how_to_fight(const Bindings *bindings)
{
    return walk_and_turn(bindings, message_key(bindings, ACTION_FIRE, " throws a bolt"));
}

ShortString message_how_to_throw(const Bindings *bindings, bool has_mouse)
{
    const KeyName key = first_key(bindings, ACTION_FIRE);
    return shortf("Hold %s%s%s to throw bolts of light", key.text,
                  key.text[0] && has_mouse ? " or " : "", has_mouse ? "the left button" : "");
}

ShortString message_how_to_steer(const Bindings *bindings, bool has_releases, bool has_mouse)
{
    if (has_releases)
        return shortf("%s", has_mouse ? "Hold keys together, or the right button to walk"
                                      : "Hold keys together to turn as you walk");
    return shortf("%s%s", message_key_pair(bindings, ACTION_QUARTER_LEFT, " take a corner   ").text,
                  has_mouse ? "or hold the right button and point"
                            : message_key(bindings, ACTION_AUTO_WALK, " keeps walking").text);
}

const char *message_goal(const Map *map)
{
    const char *usual = game_mode(game_mode_for_map(map->id))->goal;
    if (map->scene->caption.goal[0])
        return map->scene->caption.goal;
    if (map->id.kind == MAP_LEVEL && !map->scene->has_exit)
        return "No exit here: look around, and leave by the menu.";
    return usual ? usual : "";
}

int64_t message_reading_ticks(const char *text)
{
    return max_int(HINT_TICKS,
                   text_width(span_of(text)) * TICKS_PER_SECOND / READ_CHARS_PER_SECOND);
}

bool message_shows_tip(const Map *map, int64_t hint_ticks)
{
    return hint_ticks < max_int64(TUTORIAL_TICKS, message_reading_ticks(map->scene->caption.tip));
}

ShortString message_capitalized(const char *text)
{
    ShortString copy = shortf("%s", text);
    if (copy.text[0] >= 'a' && copy.text[0] <= 'z')
        copy.text[0] = (char)(copy.text[0] - 'a' + 'A');
    return copy;
}

/* As "2 secrets, ", or nothing for none. */
static ShortString counted(int count, const char *noun)
{
    return count > 0 ? shortf("%s, ", plural(count, noun).text) : (ShortString){""};
}

ShortString message_floor_above(const ClientState *state)
{
    const MapId floor = state->map->id;
    const Stats stats = state->snapshot.floor_above;
    if (floor.depth <= floor.descent.first_depth)
        return (ShortString){""};
    return shortf("Floor %d: %s%s%s%s", floor.depth - 1, counted(stats.creatures, "creature").text,
                  counted(stats.treasure, "treasure").text, counted(stats.secrets, "secret").text,
                  stats.damage_taken > 0
                      ? shortf("%s lost", plural(stats.damage_taken, "heart").text).text
                      : "not a scratch");
}

DeathCause message_death_cause(DamageSource cause, int victim)
{
    static const char *const advice[SOURCE_KIND_COUNT] = {
        [SOURCE_PLAYER] = "Throw one from three cells away.",
        [SOURCE_BARREL] = "Hit one from three cells away.",
        [SOURCE_FLOOR] = "Cross it quickly, or find a way round.",
    };
    if (cause.kind == SOURCE_PLAYER && cause.player != victim)
        return (DeathCause){{"Put out by another lantern"}, "Keep moving, and use cover."};
    const ShortString what = shortf("Put out by %s", run_killer_text(cause).text);
    if (cause.kind != SOURCE_CREATURE)
        return (DeathCause){what, advice[cause.kind]};
    return (DeathCause){what, cause.variant == VARIANT_NONE ? creature_def(cause.creature)->advice
                                                            : variant_def(cause.variant)->advice};
}

/* With the key that uses the item, if one does. */
static ShortString item_hint(const ItemDef *item, const Bindings *bindings)
{
    const Action action = item->effect == GIVE_WEAPON
                              ? (Action)(ACTION_WEAPON_1 + (int)item->weapon)
                          : item->effect == GIVE_DASH ? ACTION_DASH
                                                      : ACTION_NONE;
    const KeyName key = action == ACTION_NONE ? (KeyName){""} : first_key(bindings, action);
    return key.text[0] ? shortf("%s (key %s)", item->hint, key.text) : shortf("%s", item->hint);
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
    return event->kind == GAME_ITEM_TAKEN ? item_hint(item_def(event->item), bindings)
                                          : shortf("%s", text.hint);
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

static ShortString ware_hint(const Viewer *viewer, const Bindings *bindings)
{
    const Ware ware = viewer->ware;
    const RelicDef *relic = relic_def(ware.relic);
    if (ware.status == WARE_HAD)
        return shortf("You have had yours: this is for your friends");
    if (ware.item == ITEM_RELIC && ware.relic == RELIC_NONE)
        return shortf("There is no relic left for you");
    const ShortString what =
        ware.item == ITEM_RELIC
            ? shortf("%s: %s", relic->title, relic->text)
            : shortf("%s", ware.item == ITEM_NONE ? "A gate." : item_def(ware.item)->label);
    if (ware.status == WARE_NOT_NEEDED)
        return shortf("%s You have no need of it.", what.text);
    if (ware.status == WARE_TOO_DEAR)
        return shortf("%s It costs %s; you have %d.", what.text, price_text(ware.price).text,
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

ShortString message_hint(const ClientState *state, const Bindings *bindings)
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
