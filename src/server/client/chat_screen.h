/* Talk on a visitor's screen: the lines and marks, typing, quick calls, and whom to ignore. */
#ifndef CUB3D_SERVER_CLIENT_CHAT_SCREEN_H
#define CUB3D_SERVER_CLIENT_CHAT_SCREEN_H

#include "cub3d/ui/screen.h"
#include "server/client/server_connection.h"

#define CHAT_LINE_TIME (10 * SECOND) /* for which a room shows a line, and its marker */

/*
 * For the talk key. Where the host forbids talk, it leads straight to the choice of whom to hear.
 */
void chat_screen_open(Ui *ui, ServerConnection *server, bool is_in_room);

/* For a key of ACTION_CALL. One with no digit from 5 to 0 gives the first call. */
void chat_send_call(ServerConnection *server, const KeyEvent *key);

/* Each adds to what a screen has drawn. The lobby's lines stay, so that it needs no timer. */
void chat_draw_in_lobby(ServerConnection *server, ScreenOutput *output, Time now);
void chat_draw_in_room(ServerConnection *server, ScreenOutput *output, Time now);

#endif
