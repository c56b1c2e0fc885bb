/* Which key does what. */
#ifndef CUB3D_INPUT_BINDINGS_H
#define CUB3D_INPUT_BINDINGS_H

#include <stddef.h>

#include "cub3d/base/span.h"
#include "cub3d/input/action.h"
#include "cub3d/input/event.h"

enum {
    BINDINGS_MAX = 128,
    KEY_NAME_SIZE = 16,
};

/* Where a setting or binding came from. Later values override earlier ones. */
typedef enum {
    SOURCE_DEFAULT,
    SOURCE_MENU,
    SOURCE_CONFIG,
    SOURCE_FLAG,
} Source;

typedef struct {
    Key key;
    Action action;
    Source source; /* a key that the player named is the one with that label, wherever it is */
    Key label;     /* of the key in that place, where the layout has been seen to differ */
} Binding;

typedef struct {
    Binding items[BINDINGS_MAX];
    int count;
} Bindings;

typedef enum {
    BIND_OK,
    BIND_NO_EQUALS,
    BIND_UNKNOWN_KEY,
    BIND_UNKNOWN_ACTION,
    BIND_TOO_MANY,
} BindStatus;

typedef struct {
    char text[KEY_NAME_SIZE];
} KeyName;

/* As --bind spells it. */
const char *action_name(Action action);

/* As the help says it. */
const char *action_description(Action action);

void bindings_set_defaults(Bindings *bindings);

/* Replaces whatever the key did, unless that came from a source that beats this one. */
BindStatus bindings_put(Bindings *bindings, Binding binding);

/* The same, from KEY=ACTION. */
BindStatus bindings_bind(Bindings *bindings, Span assignment, Source source);

/* Resets the keys that were bound by `source` to their defaults. */
void bindings_withdraw(Bindings *bindings, Source source);

/* {0} if the key has none. */
Binding bindings_find(const Bindings *bindings, Key key);

/* The name that --bind accepts; empty if the key has none. */
KeyName key_name(Key key);

/* Movement goes by a key's position, so that any layout works; the rest go by its label first. */
Action bindings_action(const Bindings *bindings, const KeyEvent *event);

/* Learns what it can of the keyboard's layout, so that keys are named as they are labelled. */
void bindings_learn_layout(Bindings *bindings, const KeyEvent *event);

/* The name of the action's `index`th key, or an empty one if it has no more. */
KeyName bindings_key_name(const Bindings *bindings, Action action, int index);

#endif
