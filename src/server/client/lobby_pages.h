/* The screens that open over the lobby: the leaderboards, whom to watch, and the nickname. */
#ifndef CUB3D_SERVER_CLIENT_LOBBY_PAGES_H
#define CUB3D_SERVER_CLIENT_LOBBY_PAGES_H

#include "cub3d/ui/screen.h"
#include "server/client/db_storage.h"
#include "server/client/server_connection.h"

void leaderboards_open(Ui *ui, DbStorage *storage);

/* `backdrop` is as for room_screen_watch. */
void watch_menu_open(Ui *ui, ServerConnection *server, const Match *backdrop);

void nickname_screen_open(Ui *ui, DbStorage *storage);

/* For the array that db_storage_read_leaderboards gives. */
int leaderboard_count(const Buffer *boards);
Leaderboard leaderboard_at(const Buffer *boards, int index);

#endif
