/* What one complete control sequence means. */
#include "config.h"

#include "input/sequence.h"

#include <string.h>
#include <wctype.h>

#include "cub3d/base/numbers.h"
#include "input/layout.h"

enum {
    MAX_FIELDS = 5,
    MAX_PARTS = 3,
    MAX_NUMBER = 0x10ffff,
};

/* "<1:2;3M" has the prefix '<', two fields, and two parts in the first. Absent numbers are 0. */
typedef struct {
    char prefix, intermediate, final;
    int fields[MAX_FIELDS][MAX_PARTS];
    int count;
} Csi;

static bool parse(Span body, Csi *csi)
{
    *csi = (Csi){.final = body.start[body.length - 1], .count = 1};
    int part = 0;
    int sign = 1;
    for (size_t i = 0; i + 1 < body.length; i++) {
        const char byte = body.start[i];
        if (byte >= '0' && byte <= '9') {
            if (csi->count > MAX_FIELDS || part >= MAX_PARTS)
                continue;
            int *number = &csi->fields[csi->count - 1][part];
            *number = *number * 10 + sign * (byte - '0');
            if (*number > MAX_NUMBER || *number < -MAX_NUMBER)
                return false;
        } else if (byte == ';') {
            csi->count++;
            part = 0;
            sign = 1;
        } else if (byte == ':') {
            part++;
        } else if (byte == '-' && csi->prefix == '<') {
            sign = -1; /* a drag that has left the window */
        } else if (i == 0 && byte >= '<') {
            csi->prefix = byte;
        } else {
            csi->intermediate = byte;
        }
    }
    return true;
}

static Event key_event(Key key, KeyPhase phase)
{
    return (Event){.kind = EVENT_KEY,
                   .key = {.key = key, .position = layout_position(key), .phase = phase}};
}

/* KEY_NONE for a key that types nothing, or is held with Ctrl or Alt. */
static Key text_of(const KeyEvent *key, Key character)
{
    const bool is_named = character >= KEY_UP || key_is_special(character);
    return character < ' ' || character == KEY_BACKSPACE || is_named || key->control || key->alt
               ? KEY_NONE
               : character;
}

Event sequence_read_character(Key character)
{
    if (character == '\n')
        return key_event(KEY_ENTER, KEY_TYPED);
    if (character == '\b')
        return key_event(KEY_BACKSPACE, KEY_TYPED);
    const bool control = character < ' ' && character != KEY_TAB && character != KEY_ENTER &&
                         character != KEY_ESCAPE;
    const Key label = control ? character + '@' : character;
    Event event = key_event((Key)towlower((wint_t)label), KEY_TYPED);
    event.key.control = control;
    event.key.shift = !control && event.key.key != label;
    event.key.text = text_of(&event.key, character);
    return event;
}

static Key key_for_letter(char final)
{
    static const char letters[] = "ABCDHF";
    static const Key keys[] = {KEY_UP, KEY_DOWN, KEY_RIGHT, KEY_LEFT, KEY_HOME, KEY_END};
    const char *found = memchr(letters, final, sizeof letters - 1);
    return found ? keys[found - letters] : KEY_NONE;
}

static Key key_for_tilde(int number)
{
    static const Key keys[] = {KEY_NONE,    KEY_HOME,      KEY_INSERT, KEY_DELETE, KEY_END,
                               KEY_PAGE_UP, KEY_PAGE_DOWN, KEY_HOME,   KEY_END};
    return number < COUNT_OF(keys) ? keys[number] : KEY_NONE;
}

/* The kitty protocol numbers the keypad apart; to a player it has the same keys. */
static Key key_for_code(int code)
{
    enum {
        KEYPAD_0 = 57399
    };
    static const Key keypad[] = {
        '0',      '1',         '2',           '3',      '4',      '5',        '6',
        '7',      '8',         '9',           '.',      '/',      '*',        '-',
        '+',      KEY_ENTER,   '=',           ',',      KEY_LEFT, KEY_RIGHT,  KEY_UP,
        KEY_DOWN, KEY_PAGE_UP, KEY_PAGE_DOWN, KEY_HOME, KEY_END,  KEY_INSERT, KEY_DELETE};
    return code >= KEYPAD_0 && code < KEYPAD_0 + COUNT_OF(keypad) ? keypad[code - KEYPAD_0] : code;
}

static Key lower_case(Key character)
{
    return (Key)towlower((wint_t)character);
}

static SequenceKind read_key(const Csi *csi, Event *event)
{
    enum {
        SHIFT = 1,
        CONTROL = 4,
        ALT_OR_SUCH = 2 | 8 | 16 | 32,
        CAPS_LOCK = 64,
    };
    static const KeyPhase phases[] = {KEY_PRESSED, KEY_PRESSED, KEY_REPEATED, KEY_RELEASED};
    const int *codes = csi->fields[0];
    Key key = codes[0] <= 1 ? key_for_letter(csi->final) : KEY_NONE;
    if (csi->final == 'u')
        key = key_for_code(codes[0]);
    if (csi->final == '~')
        key = key_for_tilde(codes[0]);
    if (key == KEY_NONE || csi->fields[1][1] >= COUNT_OF(phases))
        return SEQUENCE_UNKNOWN;

    /* With Shift down, xterm.js gives the US key's code; the capital letter has the true label. */
    if (!codes[2] && lower_case(codes[1]) != codes[1])
        key = lower_case(codes[1]);
    const int modifiers = max_int(csi->fields[1][0] - 1, 0);
    *event = key_event(key, phases[csi->fields[1][1]]);
    event->key.shifted = codes[1];
    event->key.position = codes[2] ? codes[2] : event->key.position;
    event->key.shift = modifiers & SHIFT;
    event->key.control = modifiers & CONTROL;
    event->key.alt = modifiers & ALT_OR_SUCH;
    const bool is_upper = event->key.shift != ((modifiers & CAPS_LOCK) != 0);
    const Key typed = iswalpha((wint_t)key)          ? (is_upper ? (Key)towupper((wint_t)key) : key)
                      : event->key.shift && codes[1] ? codes[1]
                                                     : key;
    event->key.text = text_of(&event->key, csi->fields[2][0] ? csi->fields[2][0] : typed);
    return SEQUENCE_EVENT;
}

/* The keys that Windows names by their virtual-key code, and not by what they type. */
static Key key_for_virtual(int code, int scan_code)
{
    enum {
        VK_SHIFT = 16,
        SCAN_RIGHT_SHIFT = 54,
    };
    static const Key keys[] = {
        [8] = KEY_BACKSPACE, [9] = KEY_TAB,      [13] = KEY_ENTER,     [27] = KEY_ESCAPE,
        [32] = ' ',          [33] = KEY_PAGE_UP, [34] = KEY_PAGE_DOWN, [35] = KEY_END,
        [36] = KEY_HOME,     [37] = KEY_LEFT,    [38] = KEY_UP,        [39] = KEY_RIGHT,
        [40] = KEY_DOWN,     [45] = KEY_INSERT,  [46] = KEY_DELETE,
    };
    if (code == VK_SHIFT)
        return scan_code == SCAN_RIGHT_SHIFT ? KEY_RIGHT_SHIFT : KEY_LEFT_SHIFT;
    return code < COUNT_OF(keys) ? keys[code] : KEY_NONE;
}

/* Mode 9001: the virtual key, the scan code, the character, 1 if down, and the modifiers. */
static SequenceKind read_win32_key(const Csi *csi, Event *event)
{
    enum {
        RIGHT_ALT = 1,
        LEFT_ALT = 2,
        CONTROL = 4 | 8,
        SHIFT = 16,
    };
    const int code = csi->fields[0][0];
    const Key typed = csi->fields[2][0];
    const bool is_down = csi->fields[3][0] == 1;
    const int modifiers = csi->fields[4][0];
    if (code == 0) {
        *event = (Event){.numbers = {typed}};
        return is_down && typed < 0x80 ? SEQUENCE_WIN32_BYTE : SEQUENCE_UNKNOWN;
    }
    const Key position = layout_scanned(csi->fields[1][0]);
    Key key = key_for_virtual(code, csi->fields[1][0]);
    if (key == KEY_NONE)
        key = typed > ' '                  ? lower_case(typed)
              : code >= 'A' && code <= 'Z' ? lower_case(code)
                                           : position;
    /* What Shift makes of a key that is no letter says nothing of its label. */
    const bool is_shifted = modifiers & SHIFT && position != KEY_NONE && !iswalpha((wint_t)key);
    *event = key_event(is_shifted ? position : key, is_down ? KEY_PRESSED : KEY_RELEASED);
    event->key.shifted = is_shifted ? key : KEY_NONE;
    event->key.position = position ? position : key;
    /* AltGr shows as the right Alt with Ctrl, and only picks a character. */
    const bool is_alt_gr = modifiers & RIGHT_ALT && modifiers & CONTROL;
    event->key.shift = modifiers & SHIFT;
    event->key.control = modifiers & CONTROL && !is_alt_gr;
    event->key.alt = modifiers & (LEFT_ALT | RIGHT_ALT) && !is_alt_gr;
    event->key.text = text_of(&event->key, typed);
    return key == KEY_NONE ? SEQUENCE_UNKNOWN : SEQUENCE_WIN32_KEY;
}

static Event mouse_event(int code, int column, int row, bool released)
{
    enum {
        NUMBER = 3,
        MOTION = 32,
        WHEEL = 64,
        EXTRA = 128,
    };
    static const Button buttons[][NUMBER + 1] = {{BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT},
                                                 {BUTTON_WHEEL_UP, BUTTON_WHEEL_DOWN}};
    MouseEvent mouse = {column - 1, row - 1, buttons[(code & WHEEL) != 0][code & NUMBER],
                        MOUSE_PRESSED};
    if (code & EXTRA)
        mouse.button = BUTTON_NONE;
    if (code & MOTION)
        mouse.phase = MOUSE_MOVED;
    else if (released || (code & (EXTRA | WHEEL | NUMBER)) == NUMBER)
        mouse.phase = MOUSE_RELEASED;
    return (Event){.kind = EVENT_MOUSE, .mouse = mouse};
}

Event sequence_read_old_mouse(const char report[3])
{
    const unsigned char *bytes = (const unsigned char *)report;
    /* Each byte is a number plus 32; past 223 it wraps or is sent as 0. */
    const int column = bytes[1] < ' ' ? 224 : bytes[1] - ' ';
    return mouse_event(bytes[0] - ' ', column, bytes[2] - ' ', false);
}

static SequenceKind read_answer(const Csi *csi, Event *event)
{
    static const struct {
        char prefix, intermediate, final;
        EventKind kind;
    } answers[] = {
        {0, 0, 'n', EVENT_STATUS},       {0, 0, 'R', EVENT_CURSOR},
        {'?', 0, 'c', EVENT_ATTRIBUTES}, {'>', 0, 'c', EVENT_IDENTITY},
        {'?', 0, 'u', EVENT_KEYBOARD},   {'?', '$', 'y', EVENT_MODE},
        {0, 0, 'O', EVENT_FOCUS_LOST},
    };
    for (int i = 0; i < COUNT_OF(answers); i++) {
        if (answers[i].prefix == csi->prefix && answers[i].intermediate == csi->intermediate &&
            answers[i].final == csi->final) {
            *event =
                (Event){.kind = answers[i].kind, .numbers = {csi->fields[0][0], csi->fields[1][0]}};
            return SEQUENCE_EVENT;
        }
    }
    return SEQUENCE_UNKNOWN;
}

SequenceKind sequence_read_csi(Span body, Event *event)
{
    if (span_equals(body, "200~"))
        return SEQUENCE_PASTE_START;
    if (span_equals(body, "201~"))
        return SEQUENCE_PASTE_END;

    Csi csi;
    if (!parse(body, &csi))
        return SEQUENCE_UNKNOWN;
    if (csi.prefix == '<' && csi.count == 3 && (csi.final == 'M' || csi.final == 'm')) {
        *event =
            mouse_event(csi.fields[0][0], csi.fields[1][0], csi.fields[2][0], csi.final == 'm');
        return SEQUENCE_EVENT;
    }
    if (!csi.prefix && csi.final == '_')
        return read_win32_key(&csi, event);
    if (!csi.prefix && !csi.intermediate && read_key(&csi, event) == SEQUENCE_EVENT)
        return SEQUENCE_EVENT;
    return read_answer(&csi, event);
}

SequenceKind sequence_read_ss3(char final, Event *event)
{
    *event = key_event(final == 'M' ? KEY_ENTER : key_for_letter(final), KEY_TYPED);
    return event->key.key == KEY_NONE ? SEQUENCE_UNKNOWN : SEQUENCE_EVENT;
}
