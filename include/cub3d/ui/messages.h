/* What the game says to the player during play, in terms of the keys that are bound. */
#ifndef CUB3D_UI_MESSAGES_H
#define CUB3D_UI_MESSAGES_H

#include "cub3d/input/bindings.h"
#include "cub3d/match/client_state.h"

enum {
    TUTORIAL_TICKS = 4 * TICKS_PER_SECOND /* for which a newcomer is told the keys */
};

/* An action's first key and then `words`, or nothing if it has no key. */
ShortString message_key(const Bindings *bindings, Action action, const char *words);

/* The same after `before`. */
ShortString message_key_within(const Bindings *bindings, const char *before, Action action,
                               const char *words);

/* The same for an action and the one after it, which is its opposite. */
ShortString message_key_pair(const Bindings *bindings, Action first, const char *words);

ShortString message_all_keys(const Bindings *bindings, Action action);

/* For the status line. `goes_back` says that the quit key only closes something. */
ShortString message_reminder(const Bindings *bindings, bool goes_back);
ShortString message_with_menu_key(const Bindings *bindings, const char *reminder);

/* For the status line: what goes on by itself, and how to stop it. `kept` is not empty. */
ShortString message_kept(const Bindings *bindings, Kept kept);

/* These three teach a newcomer the keys. */
ShortString message_how_to_move(const Bindings *bindings);
ShortString message_how_to_fight(const Bindings *bindings); /* in one line */
ShortString message_how_to_throw(const Bindings *bindings, bool has_mouse);

/* The best way of steering that the terminal offers. */
ShortString message_how_to_steer(const Bindings *bindings, bool has_releases, bool has_mouse);

/* Empty for a file that does not say. */
const char *message_goal(const Map *map);

/* For how long a text must stand over the view to be read. */
int64_t message_reading_ticks(const char *text);

/* The map's tip. One that is too long for a line is given some sentences at a time. */
ShortString message_tip(const Map *map, int64_t hint_ticks);

/* Whether the keys and the map's tip still stand at the top of the view. */
bool message_shows_tip(const Map *map, int64_t hint_ticks);

/* How the floor above went. Empty where the viewer has played none. */
ShortString message_floor_above(const ClientState *state);

/* With a capital for its first letter, if that is ASCII. */
ShortString message_capitalized(const char *text);

typedef struct {
    ShortString what;
    const char *advice;
} DeathCause;

/* `victim` is the number of the player who was put out. */
DeathCause message_death_cause(DamageSource cause, int victim);

#endif
