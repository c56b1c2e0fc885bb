/* What the game says to the player, in terms of the keys that are bound. */
#include "config.h"

#include "cub3d/session/wording.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    HINT_TICKS = 3 * TICKS_PER_SECOND / 2,
};

PRINTF_LIKE(1, 2) static Phrase phrase(const char *format, ...)
{
    Phrase result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

Phrase wording_duration(int64_t ticks)
{
    const int64_t tenths = ticks / (TICKS_PER_SECOND / 10);
    return phrase("%" PRId64 ":%02d.%d", tenths / 600, (int)(tenths / 10 % 60), (int)(tenths % 10));
}

/* The action's first key and then the words, or nothing if it has no key. */
static Phrase key_and(const Bindings *bindings, Action action, const char *words)
{
    const KeyName key = bindings_key_name(bindings, action, 0);
    return key.text[0] ? phrase("%s%s", key.text, words) : (Phrase){""};
}

Phrase wording_key_reminder(const Bindings *bindings, bool in_menu, bool can_go_back)
{
    const Phrase quit = key_and(bindings, ACTION_QUIT, can_go_back ? " back" : " quit");
    return phrase("%s%s%s", in_menu ? "Up Down choose  Enter play  " : "",
                  key_and(bindings, ACTION_HELP, " help  ").text,
                  quit.text[0] ? quit.text : "Ctrl-C quit");
}

static Phrase how_to_move(const Bindings *bindings)
{
    return phrase("%s %s walk   %s %s turn   %s %s strafe",
                  bindings_key_name(bindings, ACTION_FORWARD, 0).text,
                  bindings_key_name(bindings, ACTION_BACK, 0).text,
                  bindings_key_name(bindings, ACTION_TURN_LEFT, 0).text,
                  bindings_key_name(bindings, ACTION_TURN_RIGHT, 0).text,
                  bindings_key_name(bindings, ACTION_STRAFE_LEFT, 0).text,
                  bindings_key_name(bindings, ACTION_STRAFE_RIGHT, 0).text);
}

static Phrase opening_tip(const Run *run, const Bindings *bindings)
{
    const MapId *map = &run->map;
    const int64_t stretch = run->walked_ticks / HINT_TICKS;
    const bool teaches = map->kind == MAP_LEVEL && map->level == 0;
    if (teaches && stretch == 0)
        return how_to_move(bindings);
    if (stretch != (teaches ? 1 : 0) || map->kind == MAP_FILE)
        return (Phrase){""};
    return phrase("%s", map->kind == MAP_LEVEL ? campaign_level(map->level)->tip
                                               : "Find the key, then the way out");
}

/* Hard against a wall, the picture no longer tells. */
static Phrase way_faced(const Run *run)
{
    const Pose pose = game_body(&run->game, RUN_PLAYER)->pose;
    const Vec ahead = angle_direction(pose.heading);
    const Point tile =
        vec_tile((Vec){pose.position.x + ahead.x * 9 / 20, pose.position.y + ahead.y * 9 / 20});
    if (run->game.ticks == 0 || world_kind(&run->game.world, tile) != TILE_WALL)
        return (Phrase){""};
    return phrase("Facing %s", hud_compass_point(pose.heading));
}

Phrase wording_hint(const Run *run, const Bindings *bindings)
{
    if (run->warnings > 0 && run->game.ticks == 0 && run->map.kind == MAP_FILE)
        return phrase("%d warning%s, shown when you quit", run->warnings,
                      run->warnings == 1 ? "" : "s");
    switch (game_use_in_reach(&run->game, RUN_PLAYER)) {
    case USE_OPEN:
        return key_and(bindings, ACTION_USE, ": open the door");
    case USE_CLOSE:
        return key_and(bindings, ACTION_USE, ": close the door");
    case USE_UNLOCK:
        return key_and(bindings, ACTION_USE, ": unlock the door");
    case USE_NEEDS_KEY:
        return phrase("Locked: find a key");
    case USE_NOTHING:
        break;
    }
    if (run_player(run)->keys > 0 && run->key_found_at > 0 &&
        run->walked_ticks < run->key_found_at + HINT_TICKS)
        return phrase("You found a key");
    const Phrase tip = opening_tip(run, bindings);
    return tip.text[0] ? tip : way_faced(run);
}

static Phrase all_keys(const Bindings *bindings, Action action)
{
    Phrase keys = phrase("%s", bindings_key_name(bindings, action, 0).text);
    for (int i = 1; bindings_key_name(bindings, action, i).text[0]; i++)
        keys = phrase("%s, %s", keys.text, bindings_key_name(bindings, action, i).text);
    return keys;
}

Panel wording_help(const Bindings *bindings, bool has_mouse, bool has_menu)
{
    Panel panel = {.title = "Keys", .selected = PANEL_NO_SELECTION};
    for (Action action = ACTION_FORWARD; action < ACTION_COUNT; action++) {
        if (action == ACTION_USE) {
            panel_add(&panel, "Shift", "move slowly");
            if (has_mouse)
                panel_add(&panel, "Mouse", "turn");
        }
        const Phrase keys = all_keys(bindings, action);
        if (keys.text[0] && (action != ACTION_MENU || has_menu))
            panel_add(&panel, keys.text, action_description(action));
    }
    panel_add(&panel, "", "");
    panel_add(&panel, "[] door  == lock  $ key  >> exit", "");
    return panel;
}

Panel wording_result(const Run *run, Result result)
{
    const bool is_last = run->map.kind == MAP_LEVEL && run->map.level + 1 == campaign_count();
    const bool is_record =
        result.counts && (result.best_before == 0 || result.ticks < result.best_before);
    const int64_t best = is_record ? result.ticks : result.best_before;
    Panel panel = {.selected = PANEL_NO_SELECTION};
    snprintf(panel.title, sizeof panel.title, "%s complete", is_last ? "Campaign" : "Level");
    panel_add(&panel, "Time", wording_duration(result.ticks).text);
    panel_add(&panel, "Best time",
              phrase("%s%s", best ? wording_duration(best).text : "-",
                     is_record && result.best_before ? "  a new record" : "")
                  .text);
    panel_add(&panel, "Explored", phrase("%d%%", result.explored).text);
    if (result.next) {
        panel_add(&panel, "", "");
        panel_add(&panel, phrase("Enter: %s", result.next).text, "");
    }
    return panel;
}
