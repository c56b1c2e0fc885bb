/* All the rooms: finding the one that a visitor asks for, and opening and closing them. */
#ifndef CUB3D_SERVER_GAME_ROOM_LIST_H
#define CUB3D_SERVER_GAME_ROOM_LIST_H

#include "server/game/room.h"

typedef struct {
    Assets *assets;
    Room **items;
    int count, capacity;
    Random random;
} RoomList;

/* False if out of memory; free it either way. */
bool room_list_init(RoomList *rooms, Assets *assets, int capacity, uint64_t seed);
void room_list_free(RoomList *rooms);

/* The room that suits a request, which is opened if need be. NULL if there is space for no more. */
Room *room_list_find_or_open(RoomList *rooms, JoinRequest request, const PlayerId *player,
                             Time now);

/* Closes a room that no client points to. The last room takes its index. */
void room_list_close(RoomList *rooms, int index);

#endif
