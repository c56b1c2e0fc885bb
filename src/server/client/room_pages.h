/* The pages over the lobby that lead to a game elsewhere: a private room, and whom to watch. */
#ifndef CUB3D_SERVER_CLIENT_ROOM_PAGES_H
#define CUB3D_SERVER_CLIENT_ROOM_PAGES_H

#include "cub3d/ui/screen.h"
#include "server/client/server_connection.h"

/* `backdrop` is as for room_screen_join. `*room` gets the name that the visitor goes to. */
void private_room_page_open(Ui *ui, ServerConnection *server, const Match *backdrop, Name *room);

void watch_menu_open(Ui *ui, ServerConnection *server, const Match *backdrop);

#endif
