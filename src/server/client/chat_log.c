/* What a visitor has heard lately, and whom they ignore. */
#include "config.h"

#include "server/client/chat_log.h"

#include <string.h>

void chat_log_free(ChatLog *log)
{
    buffer_free(&log->ignored);
}

int chat_log_ignored_count(const ChatLog *log)
{
    return (int)(log->ignored.length / sizeof(PlayerId));
}

PlayerId chat_log_ignored(const ChatLog *log, int index)
{
    PlayerId id;
    memcpy(&id, log->ignored.data + (size_t)index * sizeof id, sizeof id);
    return id;
}

/* -1 if the speaker is not ignored. */
static int find_ignored(const ChatLog *log, const PlayerId *speaker)
{
    for (int i = 0; i < chat_log_ignored_count(log); i++) {
        const PlayerId id = chat_log_ignored(log, i);
        if (player_id_equals(&id, speaker))
            return i;
    }
    return -1;
}

bool chat_log_ignores(const ChatLog *log, const PlayerId *speaker)
{
    return find_ignored(log, speaker) >= 0;
}

void chat_log_toggle_ignored(ChatLog *log, const PlayerId *speaker)
{
    const int index = find_ignored(log, speaker);
    if (index < 0) {
        buffer_append(&log->ignored, speaker, sizeof *speaker);
        return;
    }
    const size_t start = (size_t)index * sizeof *speaker;
    log->ignored.length -= sizeof *speaker;
    memmove(log->ignored.data + start, log->ignored.data + start + sizeof *speaker,
            log->ignored.length - start);
}

bool chat_log_hears(const ChatLog *log, const ChatLine *line)
{
    const PlayerId *speaker = &line->speaker;
    if (line->is_own)
        return true;
    return log->hearing != HEAR_NOBODY &&
           (log->hearing != HEAR_NO_GUESTS || speaker->account != 0) &&
           !chat_log_ignores(log, speaker);
}

void chat_log_add(ChatLog *log, const ChatLine *line)
{
    if (!chat_log_hears(log, line))
        return;
    memmove(log->lines + 1, log->lines, (CHAT_LOG_LINES - 1) * sizeof *log->lines);
    log->lines[0] = (LoggedLine){*line, 0};
    log->count = min_int(log->count + 1, CHAT_LOG_LINES);
    log->count_here = min_int(log->count_here + 1, CHAT_LOG_LINES);
}
