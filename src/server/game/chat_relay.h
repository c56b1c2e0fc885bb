/* Passes what a visitor says to the others in the lobby or in their room, and keeps none of it. */
#ifndef CUB3D_SERVER_GAME_CHAT_RELAY_H
#define CUB3D_SERVER_GAME_CHAT_RELAY_H

#include "server/game/clients.h"

/* Lines and calls together: one for each CHAT_INTERVAL, beyond a burst. */
#define CHAT_INTERVAL (2 * SECOND)

enum {
    CHAT_BURST = 4
};

/* `text` and `call` are untrusted. */
void chat_relay_say(Clients *clients, Client *speaker, Span text, Time now);
void chat_relay_call(Clients *clients, Client *caller, Call call, Time now);

#endif
