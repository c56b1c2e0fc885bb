/* Bytes to events. A sequence may be split anywhere, and one that is unknown is dropped whole. */
#include "config.h"

#include "cub3d/input/decoder.h"

#include <ctype.h>
#include <string.h>

#include "input/sequence.h"

enum {
    ESC = 0x1b,
    BEL = 0x07,
    KITTY_RELEASES_FOR_ALL_KEYS = 2 | 8,
};

#define ESCAPE_WAIT (100 * MILLISECOND)
#define ESCAPE_WAIT_FOR_ANSWER (1500 * MILLISECOND)
/* Alt with ] or P begins a string that nothing ends, and a paste can lose its end. */
#define UNFINISHED_WAIT (2 * SECOND)
/* A paste comes all at once, so a control key after this long was typed. */
#define PASTE_PAUSE (200 * MILLISECOND)

static void begin(Parser *parser, DecoderState state)
{
    parser->state = state;
    parser->length = 0;
}

static void begin_escape(Parser *parser, Time now)
{
    begin(parser, DECODER_ESCAPE);
    parser->since = now;
    parser->character = (mbstate_t){0};
}

static void collect(Parser *parser, char byte)
{
    if (parser->length < sizeof parser->body)
        parser->body[parser->length] = byte;
    parser->length++;
}

static bool is_control(char byte)
{
    return (unsigned char)byte < ' ';
}

static bool feed_ground(Parser *parser, char byte, Time now, Event *event)
{
    parser->state = DECODER_GROUND;
    if (byte == ESC) {
        begin_escape(parser, now);
        return false;
    }
    if ((unsigned char)byte < 0x80)
        parser->character = (mbstate_t){0};
    wchar_t character = 0;
    const size_t result = mbrtowc(&character, &byte, 1, &parser->character);
    if (result == (size_t)-1)
        parser->character = (mbstate_t){0};
    if (result != 1)
        return false;
    *event = sequence_read_character((Key)character);
    return true;
}

static bool feed_escape(Parser *parser, char byte, Time now, Event *event)
{
    if (byte == ESC) {
        const bool held_one = parser->holds_escape;
        parser->holds_escape = !parser->has_releases;
        begin_escape(parser, now);
        *event = sequence_read_character(KEY_ESCAPE);
        return held_one;
    }
    if (is_control(byte))
        return feed_ground(parser, byte, now, event);
    if (byte == '[')
        begin(parser, DECODER_CSI);
    else if (byte == 'O')
        begin(parser, DECODER_SS3);
    else if (strchr("P]X^_", byte))
        begin(parser, DECODER_STRING);
    else
        begin(parser, DECODER_GROUND); /* Alt and a key */
    return false;
}

static bool finish_csi(Parser *parser, Event *event)
{
    parser->state = DECODER_GROUND;
    if (parser->length > sizeof parser->body)
        return false;
    const Span body = {parser->body, parser->length};
    if (span_equals(body, "M") || span_equals(body, "[")) {
        /* The Linux console's F1 to F5 are CSI [ and one more letter. */
        parser->state = body.start[0] == 'M' ? DECODER_OLD_MOUSE : DECODER_SS3;
        return false;
    }
    parser->sequence = sequence_read_csi(body, event);
    if (parser->sequence != SEQUENCE_EVENT)
        return parser->sequence == SEQUENCE_WIN32_KEY;
    if (event->kind == EVENT_KEYBOARD)
        parser->has_releases =
            (event->numbers[0] & KITTY_RELEASES_FOR_ALL_KEYS) == KITTY_RELEASES_FOR_ALL_KEYS;
    if (event->kind == EVENT_KEY && !parser->has_releases && event->key.phase != KEY_RELEASED)
        event->key.phase = KEY_TYPED;
    return true;
}

/* A control byte cuts a sequence short and counts for itself, so that Ctrl-C always works. */
static bool feed_sequence(Parser *parser, char byte, Time now, Event *event)
{
    if (is_control(byte))
        return feed_ground(parser, byte, now, event);
    collect(parser, byte);
    if (byte < '@' || byte > '~')
        return false;
    if (parser->state == DECODER_CSI)
        return finish_csi(parser, event);
    parser->state = DECODER_GROUND;
    return parser->length == 1 && sequence_read_ss3(byte, event) == SEQUENCE_EVENT;
}

static bool feed_old_mouse(Parser *parser, char byte, Event *event)
{
    collect(parser, byte);
    if (parser->length < 4)
        return false;
    parser->state = DECODER_GROUND;
    *event = sequence_read_old_mouse(parser->body + 1);
    return true;
}

static bool string_is_an_answer(const Parser *parser)
{
    return parser->length > 0 &&
           (parser->body[0] == '>' || isdigit((unsigned char)parser->body[0]));
}

static bool read_version(const Parser *parser, Event *event)
{
    if (parser->length < 2 || memcmp(parser->body, ">|", 2) != 0)
        return false;
    *event = (Event){.kind = EVENT_VERSION, .name = ""};
    const size_t length = parser->length - 2;
    memcpy(event->name, parser->body + 2,
           length < sizeof event->name ? length : sizeof event->name - 1);
    return true;
}

static bool feed_string(Parser *parser, char byte, Time now, Event *event)
{
    const bool after_escape = parser->state == DECODER_STRING_ESCAPE;
    if (byte == BEL || (after_escape && byte == '\\')) {
        parser->state = DECODER_GROUND;
        return read_version(parser, event);
    }
    if (after_escape) {
        begin_escape(parser, now);
        return feed_escape(parser, byte, now, event);
    }
    if (byte == ESC) {
        parser->state = DECODER_STRING_ESCAPE;
        parser->since = now;
        return false;
    }
    /* Text still coming after a long wait is keys. */
    const bool abandoned = now - parser->since > UNFINISHED_WAIT && !string_is_an_answer(parser);
    if (is_control(byte) || abandoned)
        return feed_ground(parser, byte, now, event);
    collect(parser, byte);
    return false;
}

static bool feed(Parser *parser, char byte, Time now, Event *event)
{
    switch (parser->state) {
    case DECODER_GROUND:
        break;
    case DECODER_ESCAPE:
        return feed_escape(parser, byte, now, event);
    case DECODER_CSI:
    case DECODER_SS3:
        return feed_sequence(parser, byte, now, event);
    case DECODER_OLD_MOUSE:
        return feed_old_mouse(parser, byte, event);
    case DECODER_STRING:
    case DECODER_STRING_ESCAPE:
        return feed_string(parser, byte, now, event);
    }
    return feed_ground(parser, byte, now, event);
}

/* Keys are SS3 or CSI, perhaps a number that does not start with 0, and a last byte. */
static bool may_become_a_key(const Parser *parser, char latest)
{
    if (parser->state != DECODER_CSI)
        return parser->state == DECODER_SS3;
    return parser->length == 0 || (parser->body[0] != '0' && isdigit((unsigned char)latest));
}

/* Drops a key with Alt, as elsewhere. Anything else shows that the ESC before it was the key. */
static bool feed_after_held_escape(Parser *parser, char byte, Time now, Event *event)
{
    const bool completed = feed(parser, byte, now, event);
    parser->holds_escape = may_become_a_key(parser, byte);
    if (completed)
        return event->kind != EVENT_KEY || event->key.control;
    *event = sequence_read_character(KEY_ESCAPE);
    return !parser->holds_escape && parser->state != DECODER_GROUND;
}

static bool parse(Parser *parser, char byte, Time now, Event *event)
{
    parser->sequence = SEQUENCE_UNKNOWN;
    return parser->holds_escape && byte != ESC ? feed_after_held_escape(parser, byte, now, event)
                                               : feed(parser, byte, now, event);
}

static void mark_repeat(Decoder *decoder, KeyEvent *key)
{
    if (key->position != decoder->last_down)
        decoder->last_down = key->phase == KEY_PRESSED ? key->position : decoder->last_down;
    else if (key->phase == KEY_PRESSED)
        key->phase = KEY_REPEATED;
    else
        decoder->last_down = KEY_NONE;
}

/* Only pasted text prolongs a paste whose end is lost; answers and the mouse do not. */
static bool is_pasted(Decoder *decoder, const KeyEvent *key, Time now)
{
    decoder->is_pasting &=
        now < decoder->last_pasted + (key->control ? PASTE_PAUSE : UNFINISHED_WAIT);
    if (decoder->is_pasting && !key->control)
        decoder->last_pasted = now;
    return decoder->is_pasting;
}

bool decoder_feed(Decoder *decoder, char byte, Time now, Event *event)
{
    bool completed = parse(&decoder->outer, byte, now, event);
    SequenceKind sequence = decoder->outer.sequence;
    if (sequence == SEQUENCE_WIN32_BYTE) {
        completed = parse(&decoder->inner, (char)event->numbers[0], now, event);
        sequence = decoder->inner.sequence;
    }
    if (sequence == SEQUENCE_PASTE_START || sequence == SEQUENCE_PASTE_END) {
        decoder->is_pasting = sequence == SEQUENCE_PASTE_START;
        decoder->last_pasted = now;
    }
    decoder->has_win32_keys |= sequence == SEQUENCE_WIN32_KEY;
    if (sequence == SEQUENCE_WIN32_KEY)
        mark_repeat(decoder, &event->key);
    if (completed && event->kind == EVENT_FOCUS_LOST)
        decoder->last_down = KEY_NONE;
    if (!completed || event->kind != EVENT_KEY || !is_pasted(decoder, &event->key, now))
        return completed;
    event->kind = EVENT_PASTE;
    return event->key.text != KEY_NONE && event->key.phase != KEY_RELEASED;
}

void decoder_reset(Decoder *decoder)
{
    *decoder = (Decoder){.outer.has_releases = decoder->outer.has_releases};
}

Time decoder_deadline(const Decoder *decoder, bool answer_due)
{
    const Parser *parser = &decoder->outer;
    const bool ends_in_escape =
        parser->state == DECODER_ESCAPE ||
        (parser->state == DECODER_STRING_ESCAPE && !string_is_an_answer(parser));
    const bool is_in_paste =
        decoder->is_pasting && parser->since < decoder->last_pasted + UNFINISHED_WAIT;
    /* Where releases are reported, Esc has a sequence of its own. */
    if (!ends_in_escape || parser->has_releases || decoder->has_win32_keys || is_in_paste)
        return NEVER;
    return parser->since + (answer_due ? ESCAPE_WAIT_FOR_ANSWER : ESCAPE_WAIT);
}

Event decoder_expire(Decoder *decoder)
{
    if (!decoder->outer.holds_escape)
        decoder->outer.state = DECODER_GROUND;
    decoder->outer.holds_escape = false;
    return sequence_read_character(KEY_ESCAPE);
}
