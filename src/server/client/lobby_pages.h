/* The leaderboards, which open over the lobby. */
#ifndef CUB3D_SERVER_CLIENT_LOBBY_PAGES_H
#define CUB3D_SERVER_CLIENT_LOBBY_PAGES_H

#include "cub3d/ui/screen.h"
#include "server/client/db_storage.h"

void leaderboards_open(Ui *ui, DbStorage *storage);

/* For the array that db_storage_read_leaderboards gives. */
int leaderboard_count(const Buffer *boards);
Leaderboard leaderboard_at(const Buffer *boards, int index);

#endif
