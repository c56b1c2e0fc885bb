/* The menu in which a private room's game is chosen. */
#ifndef CUB3D_SERVER_CLIENT_MODE_MENU_H
#define CUB3D_SERVER_CLIENT_MODE_MENU_H

#include "cub3d/ui/screen.h"
#include "server/client/server_connection.h"

/* What the menu last showed, so that it opens there again. Starts as {0}. */
typedef struct {
    bool is_open;
    int line;
    int host_map;
    int variants[MODE_MULTIPLAYER_COUNT];
} ModeSelection;

void mode_menu_open(Ui *ui, ServerConnection *server, ModeSelection *selection);

#endif
