/* Passes what a visitor says to the others in the lobby or in their room. */
#include "config.h"

#include "server/game/chat_relay.h"

#include <string.h>

#include "cub3d/game/sight.h"

enum {
    /* A client that is this far behind misses lines, so that talk cannot close its channel. */
    MAX_UNSENT_BYTES = 64 << 10,
};

/* All of a speaker's connections share one leaky bucket. */
static bool may_speak(const Clients *clients, Client *speaker, Time now)
{
    Time empty_at = now;
    for (const Client *other = clients->items; other < clients->items + clients->count; other++)
        if (player_id_equals(&other->player, &speaker->player))
            empty_at = max_int64(empty_at, other->chat_bucket_empty_at);
    if (empty_at + CHAT_INTERVAL > now + CHAT_BURST * CHAT_INTERVAL)
        return false;
    speaker->chat_bucket_empty_at = empty_at + CHAT_INTERVAL;
    return true;
}

/* It is cleared first, since its padding goes to other visitors' processes. */
static void start_line(ChatLine *line, const Client *speaker, const char *text)
{
    memset(line, 0, sizeof *line);
    SET_TEXT(line->speaker.name, speaker->player.name);
    line->speaker.account = speaker->player.account;
    line->slot = speaker->room ? speaker->slot : NO_SLOT;
    SET_TEXT(line->text.text, text);
}

static void send_line(Clients *clients, const Client *speaker, ChatLine *line)
{
    for (Client *other = clients->items; other < clients->items + clients->count; other++) {
        line->is_own = other == speaker;
        if (other->location == speaker->location && other->room == speaker->room &&
            other->channel.outbox.length < MAX_UNSENT_BYTES)
            channel_send(&other->channel, MSG_CHAT, line, sizeof *line, (Span){0});
    }
}

void chat_relay_say(Clients *clients, Client *speaker, Span text, Time now)
{
    const ShortString clean = chat_clean(text);
    if (clients->forbids_talk || !clean.text[0] ||
        (!speaker->room && speaker->location != LOCATION_LOBBY))
        return;
    ChatLine line;
    start_line(&line, speaker, clean.text);
    if (may_speak(clients, speaker, now))
        send_line(clients, speaker, &line);
    else
        channel_send(&speaker->channel, MSG_TOO_FAST, &clean, sizeof clean, (Span){0});
}

void chat_relay_call(Clients *clients, Client *caller, Call call, Time now)
{
    const Room *room = caller->room;
    if (!room || room->is_broken || (unsigned)call >= CALL_COUNT)
        return;
    if (!may_speak(clients, caller, now)) {
        channel_send(&caller->channel, MSG_TOO_FAST, &(ShortString){""}, sizeof(ShortString),
                     (Span){0});
        return;
    }
    const Game *game = &room->match->game;
    const CallMarker marker = call_def(call)->marker;
    ChatLine line;
    start_line(&line, caller, call_def(call)->text);
    if (marker != MARKER_NONE && !game->players[caller->slot].finished) {
        const Pose pose = game_body(game, caller->slot)->pose;
        line.has_marker = true;
        line.marker = marker == MARKER_AHEAD ? sight_tile_ahead(&game->world, &game->things, pose)
                                             : vec_tile(pose.position);
        line.map = room->map;
    }
    send_line(clients, caller, &line);
}
