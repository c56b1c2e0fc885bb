/* Which key does what. */
#include "config.h"

#include "cub3d/input/bindings.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <wctype.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/text.h"
#include "input/layout.h"

static const struct {
    const char *name, *description;
} ACTIONS[ACTION_COUNT] = {
    [ACTION_NONE] = {"none", "nothing"},
    [ACTION_FORWARD] = {"forward", "walk forward"},
    [ACTION_BACK] = {"back", "walk back"},
    [ACTION_STRAFE_LEFT] = {"strafe-left", "strafe left"},
    [ACTION_STRAFE_RIGHT] = {"strafe-right", "strafe right"},
    [ACTION_TURN_LEFT] = {"turn-left", "turn left"},
    [ACTION_TURN_RIGHT] = {"turn-right", "turn right"},
    [ACTION_QUARTER_LEFT] = {"quarter-left", "quarter turn left"},
    [ACTION_QUARTER_RIGHT] = {"quarter-right", "quarter turn right"},
    [ACTION_ABOUT_FACE] = {"about-face", "turn about"},
    [ACTION_USE] = {"use", "open or shut a door"},
    [ACTION_FIRE] = {"fire", "fire the weapon"},
    [ACTION_DASH] = {"dash", "dash"},
    [ACTION_WEAPON_1] = {"weapon-1", "first weapon"},
    [ACTION_WEAPON_2] = {"weapon-2", "second weapon"},
    [ACTION_WEAPON_3] = {"weapon-3", "third weapon"},
    [ACTION_WEAPON_4] = {"weapon-4", "fourth weapon"},
    [ACTION_NEXT_WEAPON] = {"next-weapon", "next weapon"},
    [ACTION_PREVIOUS_WEAPON] = {"previous-weapon", "previous weapon"},
    [ACTION_CALL] = {"call", "quick call, in a room"},
    [ACTION_AUTO_WALK] = {"auto-walk", "auto-walk on or off"},
    [ACTION_MINIMAP] = {"minimap", "minimap on or off"},
    [ACTION_WHOLE_MAP] = {"whole-map", "whole map on or off"},
    [ACTION_RELICS] = {"relics", "list the relics"},
    [ACTION_GLYPHS] = {"glyphs", "finer blocks on or off"},
    [ACTION_SOUND] = {"sound", "sound on or off"},
    [ACTION_TALK] = {"talk", "talk, in the arcade"},
    [ACTION_RETRY] = {"retry", "try again"},
    [ACTION_SCREENSHOT] = {"screenshot", "save a screenshot"},
    [ACTION_MENU] = {"menu", "pause, and the menu"},
    [ACTION_HELP] = {"help", "list the keys"},
    [ACTION_QUIT] = {"quit", "close this, or quit"},
};

const char *action_name(Action action)
{
    return ACTIONS[action].name;
}

static bool action_from_name(Span name, Action *action)
{
    for (*action = ACTION_NONE; *action < ACTION_COUNT; (*action)++)
        if (span_equals(name, ACTIONS[*action].name))
            return true;
    return false;
}

const char *action_description(Action action)
{
    return ACTIONS[action].description;
}

static const struct {
    Key key;
    const char *name;
} KEY_NAMES[] = {
    {KEY_UP, "Up"},
    {KEY_DOWN, "Down"},
    {KEY_LEFT, "Left"},
    {KEY_RIGHT, "Right"},
    {' ', "Space"},
    {KEY_TAB, "Tab"},
    {KEY_ENTER, "Enter"},
    {KEY_ENTER, "Return"},
    {KEY_ESCAPE, "Esc"},
    {KEY_ESCAPE, "Escape"},
    {KEY_HOME, "Home"},
    {KEY_END, "End"},
    {KEY_PAGE_UP, "PageUp"},
    {KEY_PAGE_DOWN, "PageDown"},
    {KEY_INSERT, "Insert"},
    {KEY_DELETE, "Delete"},
    {KEY_BACKSPACE, "Backspace"},
};

void bindings_set_defaults(Bindings *bindings)
{
    static const Binding defaults[] = {
        {.key = 'w', .action = ACTION_FORWARD},
        {.key = KEY_UP, .action = ACTION_FORWARD},
        {.key = 's', .action = ACTION_BACK},
        {.key = KEY_DOWN, .action = ACTION_BACK},
        {.key = 'a', .action = ACTION_STRAFE_LEFT},
        {.key = 'd', .action = ACTION_STRAFE_RIGHT},
        {.key = KEY_LEFT, .action = ACTION_TURN_LEFT},
        {.key = 'q', .action = ACTION_TURN_LEFT},
        {.key = KEY_RIGHT, .action = ACTION_TURN_RIGHT},
        {.key = 'e', .action = ACTION_TURN_RIGHT},
        {.key = 'z', .action = ACTION_QUARTER_LEFT},
        {.key = 'c', .action = ACTION_QUARTER_RIGHT},
        {.key = 'x', .action = ACTION_ABOUT_FACE},
        {.key = ' ', .action = ACTION_USE},
        {.key = 'f', .action = ACTION_FIRE},
        {.key = 'v', .action = ACTION_DASH},
        {.key = '1', .action = ACTION_WEAPON_1},
        {.key = '2', .action = ACTION_WEAPON_2},
        {.key = '3', .action = ACTION_WEAPON_3},
        {.key = '4', .action = ACTION_WEAPON_4},
        {.key = '5', .action = ACTION_CALL},
        {.key = '6', .action = ACTION_CALL},
        {.key = '7', .action = ACTION_CALL},
        {.key = '8', .action = ACTION_CALL},
        {.key = '9', .action = ACTION_CALL},
        {.key = '0', .action = ACTION_CALL},
        {.key = 'r', .action = ACTION_AUTO_WALK},
        {.key = 'm', .action = ACTION_MINIMAP},
        {.key = 'o', .action = ACTION_WHOLE_MAP},
        {.key = 'i', .action = ACTION_RELICS},
        {.key = 'g', .action = ACTION_GLYPHS},
        {.key = 'n', .action = ACTION_SOUND},
        {.key = 't', .action = ACTION_TALK},
        {.key = KEY_BACKSPACE, .action = ACTION_RETRY},
        {.key = 'p', .action = ACTION_SCREENSHOT},
        {.key = KEY_TAB, .action = ACTION_MENU},
        {.key = '?', .action = ACTION_HELP},
        {.key = KEY_ESCAPE, .action = ACTION_QUIT},
    };
    memcpy(bindings->items, defaults, sizeof defaults);
    bindings->count = COUNT_OF(defaults);
}

static Key key_from_name(Span name)
{
    for (int i = 0; i < COUNT_OF(KEY_NAMES); i++)
        if (name.length == strlen(KEY_NAMES[i].name) &&
            strncasecmp(name.start, KEY_NAMES[i].name, name.length) == 0)
            return KEY_NAMES[i].key;
    if (name.length == 0)
        return KEY_NONE;
    const Character character = text_next(&name);
    return character.width > 0 && name.length == 0 ? (Key)towlower((wint_t)character.code)
                                                   : KEY_NONE;
}

static int index_of(const Bindings *bindings, Key key)
{
    int index = 0;
    while (index < bindings->count && bindings->items[index].key != key)
        index++;
    return index;
}

BindStatus bindings_put(Bindings *bindings, Binding binding)
{
    const int index = index_of(bindings, binding.key);
    if (index == BINDINGS_MAX)
        return BIND_TOO_MANY;
    if (index == bindings->count || bindings->items[index].source <= binding.source)
        bindings->items[index] = binding;
    bindings->count = max_int(bindings->count, index + 1);
    return BIND_OK;
}

BindStatus bindings_bind(Bindings *bindings, Span assignment, Source source)
{
    /* The last equals sign divides them, so that "==use" binds that very key. */
    size_t after = assignment.length;
    while (after > 0 && assignment.start[after - 1] != '=')
        after--;
    if (after == 0)
        return BIND_NO_EQUALS;

    Binding binding = {.key = key_from_name(span_trim((Span){assignment.start, after - 1})),
                       .source = source};
    if (binding.key == KEY_NONE)
        return BIND_UNKNOWN_KEY;
    if (!action_from_name(span_trim(span_skip(assignment, after)), &binding.action))
        return BIND_UNKNOWN_ACTION;
    return bindings_put(bindings, binding);
}

void bindings_withdraw(Bindings *bindings, Source source)
{
    const Bindings old = *bindings;
    bindings_set_defaults(bindings);
    for (int i = 0; i < old.count; i++)
        if (old.items[i].source != source)
            bindings_put(bindings, old.items[i]);
}

Binding bindings_find(const Bindings *bindings, Key key)
{
    const int index = index_of(bindings, key);
    return index < bindings->count ? bindings->items[index] : (Binding){0};
}

Action bindings_action(const Bindings *bindings, const KeyEvent *event)
{
    if (event->control || event->alt)
        return ACTION_NONE;
    const Binding shifted = bindings_find(bindings, event->shifted);
    const Binding labelled =
        shifted.key != KEY_NONE ? shifted : bindings_find(bindings, event->key);
    const Binding placed = bindings_find(bindings, event->position);
    if (labelled.source != SOURCE_DEFAULT)
        return labelled.action;
    if (action_is_movement(placed.action) || labelled.action == ACTION_NONE ||
        action_is_movement(labelled.action))
        return placed.action;
    return labelled.action;
}

void bindings_learn_layout(Bindings *bindings, const KeyEvent *event)
{
    for (Binding *item = bindings->items; item < bindings->items + bindings->count; item++) {
        const Key label = layout_label(event, item->key);
        if (label != KEY_NONE && item->source == SOURCE_DEFAULT &&
            (action_is_movement(item->action) || action_is_snap_turn(item->action)))
            item->label = label;
    }
}

KeyName key_name(Key key)
{
    KeyName name = {""};
    for (int i = 0; i < COUNT_OF(KEY_NAMES); i++) {
        if (KEY_NAMES[i].key == key) {
            snprintf(name.text, sizeof name.text, "%s", KEY_NAMES[i].name);
            return name;
        }
    }
    /* A name must lead back to its key, which the capital of a final sigma does not. */
    const wint_t capital = towupper((wint_t)key);
    if (key < KEY_UP && iswprint((wint_t)key))
        snprintf(name.text, sizeof name.text, "%lc",
                 (Key)towlower(capital) == key ? capital : (wint_t)key);
    return name;
}

KeyName bindings_key_name(const Bindings *bindings, Action action, int index)
{
    for (int i = 0; i < bindings->count; i++)
        if (bindings->items[i].action == action && index-- == 0)
            return key_name(bindings->items[i].label ? bindings->items[i].label
                                                     : bindings->items[i].key);
    return (KeyName){""};
}
