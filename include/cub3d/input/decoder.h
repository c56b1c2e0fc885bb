/* Bytes to events. A sequence may be split anywhere, and one that is unknown is dropped whole. */
#ifndef CUB3D_INPUT_DECODER_H
#define CUB3D_INPUT_DECODER_H

#include <wchar.h>

#include "cub3d/base/time.h"
#include "cub3d/input/event.h"

typedef enum {
    DECODER_GROUND,
    DECODER_ESCAPE,
    DECODER_CSI,
    DECODER_SS3,
    DECODER_OLD_MOUSE,
    DECODER_STRING, /* DCS, OSC and their kin, up to ST or BEL */
    DECODER_STRING_ESCAPE,
} DecoderState;

typedef enum {
    SEQUENCE_UNKNOWN,
    SEQUENCE_EVENT,
    SEQUENCE_PASTE_START,
    SEQUENCE_PASTE_END,
    SEQUENCE_WIN32_KEY,  /* an event, in which a repeat looks like a press */
    SEQUENCE_WIN32_BYTE, /* one byte of an answer or a paste, in the event's first number */
} SequenceKind;

/* Where one stream of bytes has got to. */
typedef struct {
    DecoderState state;
    Time since; /* when the sequence began */
    char body[64];
    size_t length; /* may pass the size of `body`; such a sequence is dropped */
    mbstate_t character;
    bool holds_escape;     /* an ESC came just before: the Esc key, or Alt in PuTTY and rxvt */
    bool has_releases;     /* the terminal has confirmed the kitty keyboard protocol */
    SequenceKind sequence; /* of the sequence that the last byte completed */
} Parser;

/* Starts as {0}. */
typedef struct {
    Parser outer;
    Parser inner; /* for what mode 9001 wraps a byte at a time */
    bool has_win32_keys;
    Key last_down; /* in that mode, which does not mark repeats */
    bool is_pasting;
    Time last_pasted;
} Decoder;

/* Drops whatever is half read, and keeps what is known of the terminal. */
void decoder_reset(Decoder *decoder);

/* Takes one byte, which arrived at `now`. True if that completed an event. */
bool decoder_feed(Decoder *decoder, char byte, Time now, Event *event);

/*
 * When a lone ESC will count as the Esc key, or NEVER. While an answer is due, the ESC may be its
 * start. If it was the key, the answer's own ESC will soon show that, so the wait can be long.
 */
Time decoder_deadline(const Decoder *decoder, bool answer_due);

/* Call once the deadline has passed and no byte is waiting. Gives the Esc key. */
Event decoder_expire(Decoder *decoder);

#endif
