/* What the game server does with each message from a client process. */
#ifndef CUB3D_SERVER_GAME_REQUESTS_H
#define CUB3D_SERVER_GAME_REQUESTS_H

#include "server/game/clients.h"

/* A message that is malformed, or makes no sense where the client is, is ignored. */
void requests_handle(Clients *clients, Client *client, Message message, Time now);

/* Handles every message that the client's channel has read, and removes the client if it closed. */
void requests_handle_all(Clients *clients, Client *client, Time now);

#endif
