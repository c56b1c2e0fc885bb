/* The pages for a visitor's own account: its nickname, and its keys. */
#ifndef CUB3D_SERVER_CLIENT_ACCOUNT_PAGES_H
#define CUB3D_SERVER_CLIENT_ACCOUNT_PAGES_H

#include "cub3d/ui/screen.h"
#include "server/client/db_storage.h"

void nickname_page_open(Ui *ui, DbStorage *storage);
void keys_page_open(Ui *ui, DbStorage *storage);

#endif
