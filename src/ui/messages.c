/* What the game says to the player during play, in terms of the keys that are bound. */
#include "config.h"

#include "cub3d/ui/messages.h"

#include <string.h>

#include "cub3d/base/numbers.h"
#include "cub3d/base/text.h"
#include "cub3d/campaign/run_text.h"

enum {
    READ_CHARS_PER_SECOND = 15, /* by someone who is also steering */
    TIP_COLS = 62,              /* what fits beside the minimap in 80 columns */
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

static int64_t ticks_to_read(Span text)
{
    return max_int(HINT_TICKS, text_width(text) * TICKS_PER_SECOND / READ_CHARS_PER_SECOND);
}

int64_t message_reading_ticks(const char *text)
{
    return ticks_to_read(span_of(text));
}

/* Takes as many whole sentences as fit a line, and at least one. */
static ShortString next_sentences(const char **rest)
{
    const char *const start = *rest;
    const char *end = start;
    while (*end) {
        const char *stop = strstr(end, ". ");
        const char *next = stop ? stop + 1 : end + strlen(end);
        if (end > start && text_width((Span){start, (size_t)(next - start)}) > TIP_COLS)
            break;
        end = next;
    }
    *rest = end + strspn(end, " ");
    return shortf("%.*s", (int)(end - start), start);
}

ShortString message_tip(const Map *map, int64_t hint_ticks)
{
    const char *rest = map->scene->caption.tip;
    const char *const whole = rest;
    ShortString part = next_sentences(&rest);
    while (*rest && hint_ticks >= ticks_to_read((Span){whole, (size_t)(rest - whole)}))
        part = next_sentences(&rest);
    return part;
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
        [SOURCE_PLAYER] = "Use the sling from three cells away or more.",
        [SOURCE_BARREL] = "Hit a barrel from three cells away or more.",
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
