/* The game server's part of the answer to a host's status request; see control.h. */
#ifndef CUB3D_SERVER_GAME_STATUS_ROWS_H
#define CUB3D_SERVER_GAME_STATUS_ROWS_H

#include "server/game/clients.h"

void status_rows_append(Buffer *rows, const Clients *clients);

#endif
