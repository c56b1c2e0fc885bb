/* Which key does what. */
#ifndef CUB3D_INPUT_BINDINGS_H
#define CUB3D_INPUT_BINDINGS_H

#include <stddef.h>

#include "cub3d/base/span.h"
#include "cub3d/input/action.h"
#include "cub3d/input/event.h"

enum {
    BINDINGS_MAX = 98,
    KEY_NAME_SIZE = 16,
};

typedef struct {
    Key key;
    Action action;
    bool by_label; /* the player named this key, and meant the one with that label */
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
bool action_from_name(Span name, Action *action);

/* As the help says it. */
const char *action_description(Action action);

void bindings_set_defaults(Bindings *bindings);

/* Takes KEY=ACTION, which replaces whatever the key did. */
BindStatus bindings_bind(Bindings *bindings, Span assignment);

/* Movement goes by a key's position, so that any layout works; the rest go by its label first. */
Action bindings_action(const Bindings *bindings, const KeyEvent *event);

/* Learns what it can of the keyboard's layout, so that keys are named as they are labelled. */
void bindings_learn_layout(Bindings *bindings, const KeyEvent *event);

/* The name of the action's `index`th key, or an empty one if it has no more. */
KeyName bindings_key_name(const Bindings *bindings, Action action, int index);

#endif
