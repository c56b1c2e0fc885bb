/* What the game says to the player during play, in terms of the keys that are bound. */
#ifndef CUB3D_SESSION_WORDING_H
#define CUB3D_SESSION_WORDING_H

#include "cub3d/base/short_string.h"
#include "cub3d/input/bindings.h"
#include "cub3d/session/run.h"

/* The ways of steering that a terminal offers. */
typedef struct {
    bool releases, mouse;
} Steering;

/* All of an action's keys. */
ShortString wording_keys(const Bindings *bindings, Action action);

/* Its first key and then the words, or nothing if it has no key. */
ShortString wording_key_and(const Bindings *bindings, Action action, const char *words);

/* For the status line. `goes_back` says that the quit key only closes something. */
ShortString wording_key_reminder(const Bindings *bindings, bool goes_back);

/* Empty for a file that does not say. */
const char *wording_goal(const Run *run);

/* What is worth saying of the game as it stands; often nothing. */
ShortString wording_hint(const Run *run, const Bindings *bindings);

/* For a newcomer: the plain keys, and then the best way that the terminal offers. */
ShortString wording_how_to_move(const Bindings *bindings);
ShortString wording_how_to_fight(const Bindings *bindings); /* in one line, for a game under way */
ShortString wording_best_way(const Bindings *bindings, Steering steering);

ShortString wording_how_to_throw(const Bindings *bindings, Steering steering);
ShortString wording_replay_keys(const Bindings *bindings);

/* `is_offered` says which actions do anything just now. */
Panel wording_help(const Bindings *bindings, Steering steering,
                   const bool is_offered[ACTION_COUNT]);

#endif
