/* What visitors can say to each other: a short line of plain text, or a quick call. */
#ifndef CUB3D_SERVER_CHAT_H
#define CUB3D_SERVER_CHAT_H

#include "cub3d/base/short_string.h"

enum {
    CHAT_MAX_CHARACTERS = 100
};

/* In the order of their keys, from 5 to 0. */
typedef enum {
    CALL_THERE,
    CALL_HERE,
    CALL_HELP,
    CALL_YES,
    CALL_NO,
    CALL_GOOD_GAME,
    CALL_COUNT,
} Call;

typedef enum {
    MARKER_NONE,
    MARKER_AHEAD, /* what the caller faces */
    MARKER_ON_CALLER,
} CallMarker;

typedef struct {
    const char *text;
    CallMarker marker;
} CallDef;

const CallDef *call_def(Call call);

/*
 * Plain text from any bytes: only characters that take a column or two, with single spaces between
 * the words, cut to CHAT_MAX_CHARACTERS.
 */
ShortString chat_clean(Span bytes);

#endif
