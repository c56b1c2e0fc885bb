/* The overlay for a match that runs elsewhere: in a room, or someone's that is being watched. */
#ifndef CUB3D_SERVER_CLIENT_ROOM_SCREEN_H
#define CUB3D_SERVER_CLIENT_ROOM_SCREEN_H

#include "cub3d/ui/screen.h"
#include "server/client/server_connection.h"

/* Each asks the server, and shows `backdrop` until the first snapshot comes. */
void room_screen_join(Ui *ui, ServerConnection *server, JoinRequest request, const Match *backdrop,
                      Time now);
void room_screen_watch(Ui *ui, ServerConnection *server, Name name, const Match *backdrop,
                       Time now);

#endif
