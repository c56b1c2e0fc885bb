/* Bytes to events. A sequence may be split anywhere, and one that is unknown is dropped whole. */
#include "config.h"

#include "cub3d/input/decoder.h"

#include <ctype.h>
#include <string.h>

#include "input/sequence.h"

enum {
    ESC = 0x1b,
    BEL = 0x07,
    CTRL_C = 0x03,
    KITTY_RELEASES_FOR_ALL_KEYS = 2 | 8,
};

#define ESCAPE_WAIT (100 * MILLISECOND)
#define ESCAPE_WAIT_FOR_ANSWER (1500 * MILLISECOND)
/* Alt with ] or P begins a string that nothing ends, and a paste can lose its end. */
#define UNFINISHED_WAIT (2 * SECOND)

static void begin(Decoder *decoder, DecoderState state)
{
    decoder->state = state;
    decoder->length = 0;
}

static void begin_escape(Decoder *decoder, Time now)
{
    begin(decoder, DECODER_ESCAPE);
    decoder->since = now;
    decoder->character = (mbstate_t){0};
}

static void collect(Decoder *decoder, char byte)
{
    if (decoder->length < sizeof decoder->body)
        decoder->body[decoder->length] = byte;
    decoder->length++;
}

static bool is_control(char byte)
{
    return (unsigned char)byte < ' ';
}

static bool feed_ground(Decoder *decoder, char byte, Time now, Event *event)
{
    decoder->state = DECODER_GROUND;
    if (byte == ESC) {
        begin_escape(decoder, now);
        return false;
    }
    if ((unsigned char)byte < 0x80)
        decoder->character = (mbstate_t){0};
    wchar_t character = 0;
    const size_t result = mbrtowc(&character, &byte, 1, &decoder->character);
    if (result == (size_t)-1)
        decoder->character = (mbstate_t){0};
    if (result != 1)
        return false;
    *event = sequence_read_character((Key)character);
    return true;
}

static bool feed_escape(Decoder *decoder, char byte, Time now, Event *event)
{
    if (byte == ESC) {
        const bool held_one = decoder->holds_escape;
        decoder->holds_escape = !decoder->has_releases;
        begin_escape(decoder, now);
        *event = sequence_read_character(KEY_ESCAPE);
        return held_one;
    }
    if (is_control(byte))
        return feed_ground(decoder, byte, now, event);
    if (byte == '[')
        begin(decoder, DECODER_CSI);
    else if (byte == 'O')
        begin(decoder, DECODER_SS3);
    else if (strchr("P]X^_", byte))
        begin(decoder, DECODER_STRING);
    else
        begin(decoder, DECODER_GROUND); /* Alt and a key */
    return false;
}

static bool finish_csi(Decoder *decoder, Time now, Event *event)
{
    decoder->state = DECODER_GROUND;
    if (decoder->length > sizeof decoder->body)
        return false;
    const Span body = {decoder->body, decoder->length};
    if (span_equals(body, "M") || span_equals(body, "[")) {
        /* The Linux console's F1 to F5 are CSI [ and one more letter. */
        decoder->state = body.start[0] == 'M' ? DECODER_OLD_MOUSE : DECODER_SS3;
        return false;
    }
    const Meaning meaning = sequence_read_csi(body, event);
    if (meaning == SEQUENCE_PASTE_START || meaning == SEQUENCE_PASTE_END)
        decoder->pasting_until = meaning == SEQUENCE_PASTE_START ? now + UNFINISHED_WAIT : 0;
    if (meaning != SEQUENCE_EVENT)
        return false;

    if (event->kind == EVENT_KEYBOARD)
        decoder->has_releases =
            (event->numbers[0] & KITTY_RELEASES_FOR_ALL_KEYS) == KITTY_RELEASES_FOR_ALL_KEYS;
    if (event->kind == EVENT_KEY && !decoder->has_releases && event->key.phase != KEY_RELEASED)
        event->key.phase = KEY_TYPED;
    return true;
}

/* A control byte cuts a sequence short and counts for itself, so that Ctrl-C always works. */
static bool feed_sequence(Decoder *decoder, char byte, Time now, Event *event)
{
    if (is_control(byte))
        return feed_ground(decoder, byte, now, event);
    collect(decoder, byte);
    if (byte < '@' || byte > '~')
        return false;
    if (decoder->state == DECODER_CSI)
        return finish_csi(decoder, now, event);
    decoder->state = DECODER_GROUND;
    return decoder->length == 1 && sequence_read_ss3(byte, event) == SEQUENCE_EVENT;
}

static bool feed_old_mouse(Decoder *decoder, char byte, Event *event)
{
    collect(decoder, byte);
    if (decoder->length < 4)
        return false;
    decoder->state = DECODER_GROUND;
    *event = sequence_read_old_mouse(decoder->body + 1);
    return true;
}

static bool string_is_an_answer(const Decoder *decoder)
{
    return decoder->length > 0 &&
           (decoder->body[0] == '>' || isdigit((unsigned char)decoder->body[0]));
}

static bool feed_string(Decoder *decoder, char byte, Time now, Event *event)
{
    const bool after_escape = decoder->state == DECODER_STRING_ESCAPE;
    if (byte == BEL || (after_escape && byte == '\\')) {
        decoder->state = DECODER_GROUND;
        *event = (Event){.kind = EVENT_VERSION};
        return decoder->length >= 2 && memcmp(decoder->body, ">|", 2) == 0;
    }
    if (after_escape) {
        begin_escape(decoder, now);
        return feed_escape(decoder, byte, now, event);
    }
    if (byte == ESC) {
        decoder->state = DECODER_STRING_ESCAPE;
        decoder->since = now;
        return false;
    }
    /* Text still coming after a long wait is keys. */
    const bool abandoned = now - decoder->since > UNFINISHED_WAIT && !string_is_an_answer(decoder);
    if (is_control(byte) || abandoned)
        return feed_ground(decoder, byte, now, event);
    collect(decoder, byte);
    return false;
}

static bool feed(Decoder *decoder, char byte, Time now, Event *event)
{
    switch (decoder->state) {
    case DECODER_GROUND:
        break;
    case DECODER_ESCAPE:
        return feed_escape(decoder, byte, now, event);
    case DECODER_CSI:
    case DECODER_SS3:
        return feed_sequence(decoder, byte, now, event);
    case DECODER_OLD_MOUSE:
        return feed_old_mouse(decoder, byte, event);
    case DECODER_STRING:
    case DECODER_STRING_ESCAPE:
        return feed_string(decoder, byte, now, event);
    }
    return feed_ground(decoder, byte, now, event);
}

/* Keys are SS3 or CSI, perhaps a number that does not start with 0, and a last byte. */
static bool may_become_a_key(const Decoder *decoder, char latest)
{
    if (decoder->state != DECODER_CSI)
        return decoder->state == DECODER_SS3;
    return decoder->length == 0 || (decoder->body[0] != '0' && isdigit((unsigned char)latest));
}

/* Drops a key with Alt, as elsewhere. Anything else shows that the ESC before it was the key. */
static bool feed_after_held_escape(Decoder *decoder, char byte, Time now, Event *event)
{
    const bool completed = feed(decoder, byte, now, event);
    decoder->holds_escape = may_become_a_key(decoder, byte);
    if (completed)
        return event->kind != EVENT_KEY || event->key.control;
    *event = sequence_read_character(KEY_ESCAPE);
    return !decoder->holds_escape && decoder->state != DECODER_GROUND;
}

bool decoder_feed(Decoder *decoder, char byte, Time now, Event *event)
{
    const bool pasting = now < decoder->pasting_until;
    if (pasting && byte != CTRL_C)
        decoder->pasting_until = now + UNFINISHED_WAIT;
    const bool completed = decoder->holds_escape && byte != ESC
                               ? feed_after_held_escape(decoder, byte, now, event)
                               : feed(decoder, byte, now, event);
    return completed && !(pasting && event->kind == EVENT_KEY);
}

Time decoder_deadline(const Decoder *decoder, bool answer_due)
{
    const bool ends_in_escape =
        decoder->state == DECODER_ESCAPE ||
        (decoder->state == DECODER_STRING_ESCAPE && !string_is_an_answer(decoder));
    /* With the kitty protocol, Esc has a sequence of its own. */
    if (!ends_in_escape || decoder->has_releases || decoder->since < decoder->pasting_until)
        return NEVER;
    return decoder->since + (answer_due ? ESCAPE_WAIT_FOR_ANSWER : ESCAPE_WAIT);
}

Event decoder_expire(Decoder *decoder)
{
    if (!decoder->holds_escape)
        decoder->state = DECODER_GROUND;
    decoder->holds_escape = false;
    return sequence_read_character(KEY_ESCAPE);
}
