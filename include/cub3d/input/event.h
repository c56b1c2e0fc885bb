/* What a terminal sends: keys, the mouse, and its answers to queries. */
#ifndef CUB3D_INPUT_EVENT_H
#define CUB3D_INPUT_EVENT_H

#include <stdbool.h>
#include <stdint.h>

/* A code point, in lower case if it is a letter, or one of the keys below. */
typedef int32_t Key;

enum {
    KEY_NONE = 0,
    KEY_TAB = '\t',
    KEY_ENTER = '\r',
    KEY_ESCAPE = 0x1b,
    KEY_BACKSPACE = 0x7f,
    KEY_FIRST_SPECIAL = 57344, /* the kitty protocol's numbers, for modifiers, locks and the like */
    KEY_LEFT_SHIFT = 57441,
    KEY_RIGHT_SHIFT = 57447,
    KEY_LAST_SPECIAL = 63743,
    KEY_UP = 0x110000, /* past Unicode */
    KEY_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_INSERT,
    KEY_DELETE,
};

typedef enum {
    KEY_TYPED, /* a press or a repeat, with no way to tell which, and no release to come */
    KEY_PRESSED,
    KEY_REPEATED,
    KEY_RELEASED,
} KeyPhase;

typedef struct {
    Key key;      /* as the keyboard's layout labels it */
    Key shifted;  /* what it types with Shift, if Shift is down and the terminal says */
    Key position; /* the key in the same place on a US keyboard; `key` if the terminal cannot say */
    KeyPhase phase;
    bool shift, control, alt;
    Key text; /* the character that it types, in its true case; KEY_NONE if there is none */
} KeyEvent;

typedef enum {
    BUTTON_NONE,
    BUTTON_LEFT,
    BUTTON_MIDDLE,
    BUTTON_RIGHT,
    BUTTON_WHEEL_UP,
    BUTTON_WHEEL_DOWN,
} Button;

typedef enum {
    MOUSE_MOVED, /* with that button down, and perhaps others */
    MOUSE_PRESSED,
    MOUSE_RELEASED, /* the oldest form of report does not say which */
} MousePhase;

typedef struct {
    int x, y; /* in cells from 0; a drag may report places outside the window */
    Button button;
    MousePhase phase;
} MouseEvent;

typedef enum {
    EVENT_KEY,
    EVENT_MOUSE,
    EVENT_FOCUS_LOST,
    EVENT_PASTE, /* one character of pasted text, in `key`; it must not act as a key */
    /* Answers, and what their `numbers` are: */
    EVENT_STATUS,     /* to CSI 5 n */
    EVENT_CURSOR,     /* to CSI 6 n: row and column, from 1 */
    EVENT_ATTRIBUTES, /* to CSI c */
    EVENT_IDENTITY,   /* to CSI > c: the kind of terminal and its version */
    EVENT_VERSION,    /* to CSI > 0 q: no numbers, but the start of its `name` */
    EVENT_KEYBOARD,   /* to CSI ? u: the kitty protocol's flags */
    EVENT_MODE,       /* to CSI ? n $ p: the mode and its state */
} EventKind;

typedef struct {
    EventKind kind;
    union {
        KeyEvent key;
        MouseEvent mouse;
        int numbers[2];
        char name[16];
    };
} Event;

/* Whether it is a modifier, a lock or the like, which does nothing by itself. */
static inline bool key_is_special(Key key)
{
    return key >= KEY_FIRST_SPECIAL && key <= KEY_LAST_SPECIAL;
}

/* The digit on a key, with or without Shift, as on AZERTY; or -1. */
static inline int key_digit(const KeyEvent *event)
{
    const Key keys[] = {event->key, event->shifted, event->position};
    for (int i = 0; i < 3; i++)
        if (keys[i] >= '0' && keys[i] <= '9')
            return keys[i] - '0';
    return -1;
}

/* Ctrl-S, which is the only control key that reaches the screens. */
static inline bool event_is_save_key(const Event *event)
{
    const KeyEvent *key = &event->key;
    return event->kind == EVENT_KEY && key->control && key->phase != KEY_RELEASED &&
           (key->key < 0x80 ? key->key : key->position) == 's';
}

static inline bool event_is_answer(const Event *event)
{
    return event->kind >= EVENT_STATUS;
}

#endif
