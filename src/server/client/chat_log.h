/* What a visitor has heard lately, and whom they ignore. It lasts only as long as the visit. */
#ifndef CUB3D_SERVER_CLIENT_CHAT_LOG_H
#define CUB3D_SERVER_CLIENT_CHAT_LOG_H

#include "server/protocol.h"

enum {
    CHAT_LOG_LINES = 32
};

typedef enum {
    HEAR_EVERYONE,
    HEAR_NO_GUESTS, /* who can come back under any name */
    HEAR_NOBODY,
    HEAR_COUNT,
} Hearing;

typedef struct {
    ChatLine line;
    Time shown_at; /* 0 until it is first drawn */
} LoggedLine;

/* Starts as {0}. */
typedef struct {
    LoggedLine lines[CHAT_LOG_LINES]; /* the newest first */
    int count;
    int count_here; /* of those, how many were heard in the lobby or room that the visitor is in */

    Hearing hearing;
    Buffer ignored; /* an array of PlayerId */

    bool is_forbidden; /* by the host; quick calls remain */
    ShortString draft; /* a line that is not yet sent */
    bool was_too_fast; /* the reader clears it */
} ChatLog;

void chat_log_free(ChatLog *log);

/* A line that is not heard is dropped, so that it pushes no other out. */
void chat_log_add(ChatLog *log, const ChatLine *line);

bool chat_log_hears(const ChatLog *log, const ChatLine *line);

int chat_log_ignored_count(const ChatLog *log);
PlayerId chat_log_ignored(const ChatLog *log, int index);
bool chat_log_ignores(const ChatLog *log, const PlayerId *speaker);
void chat_log_toggle_ignored(ChatLog *log, const PlayerId *speaker);

#endif
