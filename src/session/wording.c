/* What the game says to the player during play, in terms of the keys that are bound. */
#include "config.h"

#include "cub3d/session/wording.h"

#include <stdlib.h>

#include "cub3d/defs/creature.h"
#include "session/run/appearance.h"

static KeyName first_key(const Bindings *bindings, Action action)
{
    return bindings_key_name(bindings, action, 0);
}

ShortString wording_keys(const Bindings *bindings, Action action)
{
    ShortString keys = shortf("%s", first_key(bindings, action).text);
    for (int i = 1; bindings_key_name(bindings, action, i).text[0]; i++)
        keys = shortf("%s, %s", keys.text, bindings_key_name(bindings, action, i).text);
    return keys;
}

ShortString wording_key_and(const Bindings *bindings, Action action, const char *words)
{
    const KeyName key = first_key(bindings, action);
    return key.text[0] ? shortf("%s%s", key.text, words) : (ShortString){""};
}

/* For an action and the one after it, which is its opposite. */
static ShortString pair_and(const Bindings *bindings, Action first, const char *words)
{
    const KeyName key = first_key(bindings, first);
    const ShortString rest = wording_key_and(bindings, first + 1, words);
    return key.text[0] && rest.text[0] ? shortf("%s %s", key.text, rest.text) : (ShortString){""};
}

ShortString wording_key_reminder(const Bindings *bindings, bool goes_back)
{
    const ShortString quit = wording_key_and(bindings, ACTION_QUIT, goes_back ? " back" : " quit");
    return shortf("%s%s", wording_key_and(bindings, ACTION_HELP, " help  ").text,
                  quit.text[0] ? quit.text : "Ctrl-C quit");
}

ShortString wording_how_to_move(const Bindings *bindings)
{
    return shortf("%s%s%s", pair_and(bindings, ACTION_FORWARD, " walk   ").text,
                  pair_and(bindings, ACTION_TURN_LEFT, " turn   ").text,
                  pair_and(bindings, ACTION_STRAFE_LEFT, " strafe").text);
}

ShortString wording_how_to_fight(const Bindings *bindings)
{
    return shortf("%s%s%s", pair_and(bindings, ACTION_FORWARD, " walk   ").text,
                  pair_and(bindings, ACTION_TURN_LEFT, " turn   ").text,
                  wording_key_and(bindings, ACTION_FIRE, " throws a bolt").text);
}

ShortString wording_best_way(const Bindings *bindings, Steering steering)
{
    if (steering.releases)
        return shortf("%s", steering.mouse ? "Hold keys together, or the right button to walk"
                                           : "Hold keys together to turn as you walk");
    return shortf("%s%s", pair_and(bindings, ACTION_QUARTER_LEFT, " take a corner   ").text,
                  steering.mouse
                      ? "or hold the right button and point"
                      : wording_key_and(bindings, ACTION_AUTO_WALK, " keeps walking").text);
}

ShortString wording_replay_keys(const Bindings *bindings)
{
    return shortf("%s%s%s", wording_key_and(bindings, ACTION_USE, " pause   ").text,
                  pair_and(bindings, ACTION_TURN_LEFT, " seek   ").text,
                  pair_and(bindings, ACTION_FORWARD, " speed").text);
}

const char *wording_goal(const Run *run)
{
    if (run->scene->caption.goal[0])
        return run->scene->caption.goal;
    if (run->map.kind == MAP_LEVEL && !run->scene->has_exit)
        return "No exit here: look around, and leave by the menu.";
    return map_id_is_maze(run->map) || run->map.kind == MAP_FLOOR
               ? "Find the key, then the way out."
               : "";
}

/* Hard against a wall, the picture no longer tells. */
static ShortString way_faced(const Run *run)
{
    const Pose pose = game_body(&run->game, RUN_PLAYER)->pose;
    const Vec ahead = angle_direction(pose.heading);
    const Point tile =
        vec_tile((Vec){pose.position.x + ahead.x * 9 / 20, pose.position.y + ahead.y * 9 / 20});
    if (run->game.ticks == 0 || world_kind(&run->game.world, tile) != TILE_WALL)
        return (ShortString){""};
    return shortf("Facing %s", hud_compass_point(pose.heading));
}

static ShortString event_in_words(const Run *run)
{
    const Player *player = run_player(run);
    const EventText text = event_text(&run->event);
    if (!text.hint || (run->event.item == ITEM_KEY && game_team(&run->game, RUN_PLAYER)->keys == 0))
        return (ShortString){""};
    if (run->event.kind == GAME_PLAYER_DIED && player->health > 0)
        return shortf("%s", run->map.kind == MAP_ARENA ? "" : "Back at the checkpoint");
    return text.hint_shows_total ? shortf("%s %d", text.hint, run->event.total)
                                 : shortf("%s", text.hint);
}

ShortString wording_how_to_throw(const Bindings *bindings, Steering steering)
{
    const KeyName key = first_key(bindings, ACTION_FIRE);
    return shortf("Throw a bolt of light with %s%s%s", key.text,
                  key.text[0] && steering.mouse ? " or " : "",
                  steering.mouse ? "the left button" : "");
}

/* A creature with a shield is open to a bolt just when it has gone past, and out of sight. */
static bool has_chance_behind(const Game *game)
{
    const Pose eye = game_body(game, RUN_PLAYER)->pose;
    for (int i = 0; i < game->awake_count; i++) {
        const Thing *thing = &game->things.pool[game->awake[i]];
        const Angle off =
            angle_between(eye.heading, angle_of(vec_between(eye.position, thing->pose.position)));
        if (thing->creature.state == AI_RECOVERING &&
            creature_def(thing->creature.kind)->shield > 0 && abs(off) > ANGLE_QUARTER)
            return true;
    }
    return false;
}

static ShortString fighting_tip(const Run *run, const Bindings *bindings)
{
    const bool is_first_level =
        run->map.kind == MAP_LEVEL &&
        run->map.level == campaign_episode_of(map_id_campaign(run->map), run->map.level)->first;
    if (has_chance_behind(&run->game))
        return shortf("It is behind you. %s",
                      wording_key_and(bindings, ACTION_ABOUT_FACE, " turns about.").text);
    return shortf("%s", is_first_level && appearance_damage(&run->game, RUN_PLAYER).threat_sides
                            ? "!! A leap is coming from that side: move"
                            : "");
}

static ShortString use_prompt(const Bindings *bindings, const char *words)
{
    const ShortString prompt = wording_key_and(bindings, ACTION_USE, words);
    return prompt.text[0] ? prompt : shortf("No key is bound to opening doors; see Settings");
}

ShortString wording_hint(const Run *run, const Bindings *bindings)
{
    if (run->warnings > 0 && run->game.ticks == 0 && run->map.kind == MAP_FILE)
        return shortf("%d warning%s, shown when you quit", run->warnings,
                      run->warnings == 1 ? "" : "s");
    const ShortString tip = fighting_tip(run, bindings);
    if (tip.text[0])
        return tip;
    switch (game_use_in_reach(&run->game, RUN_PLAYER)) {
    case USE_OPEN:
        return use_prompt(bindings, ": open the door");
    case USE_CLOSE:
        return wording_key_and(bindings, ACTION_USE, ": close the door");
    case USE_UNLOCK:
        return use_prompt(bindings, ": unlock the door");
    case USE_NEEDS_KEY:
        return shortf("Locked: find a key");
    case USE_SECRET:
    case USE_NOTHING:
        break;
    }
    const ShortString news =
        run->walked_ticks < run->event_until ? event_in_words(run) : (ShortString){""};
    if (news.text[0])
        return news;
    const char *goal = wording_goal(run);
    return run->walked_ticks < RUN_HINT_TICKS && goal[0] ? shortf("%s", goal) : way_faced(run);
}

/* On one line, so that the help fits a low window. */
static void add_sweeps(Panel *panel, const Bindings *bindings)
{
    const ShortString quarters = pair_and(bindings, ACTION_QUARTER_LEFT, "");
    const ShortString half = wording_key_and(bindings, ACTION_ABOUT_FACE, "");
    if (quarters.text[0] || half.text[0])
        panel_add(
            panel,
            shortf("%s%s%s", quarters.text, quarters.text[0] && half.text[0] ? ", " : "", half.text)
                .text,
            !half.text[0]      ? "quarter turns"
            : quarters.text[0] ? "quarter turns, about"
                               : "turn about");
}

Panel wording_help(const Bindings *bindings, Steering steering, const bool is_offered[ACTION_COUNT])
{
    Panel panel = {.title = "Keys", .selected = PANEL_NO_SELECTION};
    for (Action action = ACTION_FORWARD; action < ACTION_COUNT; action++) {
        if (action == ACTION_USE && is_offered[ACTION_FORWARD]) {
            add_sweeps(&panel, bindings);
            panel_add(&panel, "Shift", "move slowly");
            if (steering.mouse)
                panel_add(&panel, "Mouse", "turn; right button walks");
        }
        const ShortString keys = wording_keys(bindings, action);
        if (keys.text[0] && is_offered[action] && !action_is_snap_turn(action) &&
            action != ACTION_HELP)
            panel_add(&panel, keys.text, action_description(action));
    }
    panel_add(&panel, "[] door  == lock  $ key  >> exit", "");
    return panel;
}
