/* What the game says to the player, in terms of the keys that are bound. */
#include "config.h"

#include "cub3d/app/words.h"

#include <inttypes.h>
#include <stdio.h>

#include "cub3d/app/campaign.h"

/* Hints fade only while the player walks, so that standing still redraws nothing. */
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

Phrase words_duration(int64_t ticks)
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

Phrase words_key_reminder(const Bindings *bindings, const Menu *menu)
{
    const Phrase quit =
        key_and(bindings, ACTION_QUIT, menu && menu->can_resume ? " back" : " quit");
    return phrase("%s%s%s", menu ? "Up Down choose  Enter play  " : "",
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

static Phrase opening_tip(const Stage *stage, const Bindings *bindings)
{
    const Source *source = &stage->source;
    const int64_t stretch = stage->game.walked_ticks / HINT_TICKS;
    const bool teaches = source->kind == SOURCE_LEVEL && source->level == 0;
    if (teaches && stretch == 0)
        return how_to_move(bindings);
    if (stretch != (teaches ? 1 : 0) || source->kind == SOURCE_FILE)
        return (Phrase){""};
    return phrase("%s", source->kind == SOURCE_LEVEL ? campaign_level(source->level)->tip
                                                     : "Find the key, then the way out");
}

Phrase words_hint(const Stage *stage, const Bindings *bindings)
{
    const Game *game = &stage->game;
    switch (game_use_in_reach(game)) {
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
    if (game->keys > 0 && game->walked_ticks < game->key_taken_at + HINT_TICKS)
        return phrase("You found a key");
    return opening_tip(stage, bindings);
}

static Phrase all_keys(const Bindings *bindings, Action action)
{
    Phrase keys = phrase("%s", bindings_key_name(bindings, action, 0).text);
    for (int i = 1; bindings_key_name(bindings, action, i).text[0]; i++)
        keys = phrase("%s, %s", keys.text, bindings_key_name(bindings, action, i).text);
    return keys;
}

Panel words_help(const Bindings *bindings, bool has_mouse, bool has_menu)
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

Panel words_result(const Stage *stage, Result result)
{
    const bool is_last =
        stage->source.kind == SOURCE_LEVEL && stage->source.level + 1 == campaign_count();
    const bool is_record =
        result.counts && (result.best_before == 0 || result.ticks < result.best_before);
    const int64_t best = is_record ? result.ticks : result.best_before;
    Panel panel = {.title = is_last ? "Campaign complete" : "Level complete",
                   .selected = PANEL_NO_SELECTION};
    panel_add(&panel, "Time", words_duration(result.ticks).text);
    panel_add(&panel, "Best time",
              phrase("%s%s", best ? words_duration(best).text : "-",
                     is_record && result.best_before ? "  a new record" : "")
                  .text);
    panel_add(&panel, "Explored", phrase("%d%%", result.explored).text);
    if (result.next) {
        panel_add(&panel, "", "");
        panel_add(&panel, phrase("Enter: %s", result.next).text, "");
    }
    return panel;
}
