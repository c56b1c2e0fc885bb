/* The boards, the feed and the line to share, which open over the lobby. */
#ifndef CUB3D_SERVER_CLIENT_LOBBY_PAGES_H
#define CUB3D_SERVER_CLIENT_LOBBY_PAGES_H

#include "cub3d/ui/screen.h"
#include "server/client/db_storage.h"
#include "server/client/server_connection.h"

void leaderboards_open(Ui *ui, DbStorage *storage, Assets *assets);
void feed_page_open(Ui *ui, DbStorage *storage);

/* The line is also printed when the visitor leaves. */
void share_page_open(Ui *ui, const RunSummary *run, const PublicAddress *address);

#endif
