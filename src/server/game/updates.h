/* What the game server sends: snapshots, the list of who is here, and who is being watched. */
#ifndef CUB3D_SERVER_GAME_UPDATES_H
#define CUB3D_SERVER_GAME_UPDATES_H

#include "server/game/clients.h"

/*
 * Plays the rooms, and sends all that is due. Returns when to call again; `now` means that rooms
 * are running, and so after the next SNAPSHOT_INTERVAL.
 */
Time updates_advance_and_send(Clients *clients, Time now);

/* Passes on a snapshot of a player's game to those who watch it. */
void updates_relay(Clients *clients, const Client *player, MapRef map, Span snapshot, Time now);

/* Tells the database server how the public matches of tag have ended. */
void updates_send_results(Clients *clients, Channel *database);

#endif
