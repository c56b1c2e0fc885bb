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

/* Starts as {0}. */
typedef struct {
    DecoderState state;
    Time since; /* when the sequence began */
    char body[64];
    size_t length; /* may pass the size of `body`; such a sequence is dropped */
    mbstate_t character;
    bool holds_escape; /* an ESC came just before: the Esc key, or Alt in PuTTY and rxvt */
    Time pasting_until;
    bool has_releases; /* the terminal has confirmed the kitty keyboard protocol */
} Decoder;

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
