/* All the rooms. */
#include "config.h"

#include "server/game/room_list.h"

#include <stdlib.h>

bool room_list_init(RoomList *rooms, Assets *assets, int capacity, uint64_t seed)
{
    *rooms = (RoomList){assets, calloc((size_t)capacity, sizeof(Room *)), 0, capacity, {seed}};
    return rooms->items != NULL;
}

void room_list_close(RoomList *rooms, int index)
{
    room_destroy(rooms->items[index]);
    rooms->items[index] = rooms->items[--rooms->count];
}

void room_list_free(RoomList *rooms)
{
    while (rooms->count > 0)
        room_list_close(rooms, 0);
    free(rooms->items);
}

/* -1 if there is none. */
static int index_of(const RoomList *rooms, const char *name)
{
    for (int i = 0; i < rooms->count; i++)
        if (name_equals(rooms->items[i]->name.text, name))
            return i;
    return -1;
}

/* The public room that holds a slot for `player`, or else the first with a free one, or -1. */
static int find_public(const RoomList *rooms, GameModeId mode, const PlayerId *player)
{
    int found = -1;
    for (int i = 0; i < rooms->count; i++) {
        const Room *room = rooms->items[i];
        const Match *match = room->match;
        if (!room->is_public || match->config.mode != mode)
            continue;
        if (slots_find_held(match, player) != NO_SLOT)
            return i;
        if (found < 0 &&
            slots_count(match, SLOT_HUMAN) + slots_count(match, SLOT_HELD) < GAME_MAX_PLAYERS)
            found = i;
    }
    return found;
}

/*
 * Closes the room that has been empty longest. Held slots count against no limit on connections, so
 * without this one visitor could fill every room with them.
 */
static void evict_oldest_empty(RoomList *rooms)
{
    int oldest = -1;
    for (int i = 0; i < rooms->count; i++)
        if (slots_count(rooms->items[i]->match, SLOT_HUMAN) == 0 &&
            (oldest < 0 ||
             room_last_change(rooms->items[i]) < room_last_change(rooms->items[oldest])))
            oldest = i;
    if (oldest >= 0)
        room_list_close(rooms, oldest);
}

static Name unused_public_name(const RoomList *rooms, GameModeId mode)
{
    Name name;
    int number = 0;
    do
        name = name_of(shortf("%s-%d", game_mode(mode)->room_prefix, ++number).text);
    while (index_of(rooms, name.text) >= 0);
    return name;
}

static Room *open_room(RoomList *rooms, JoinRequest request, Time now)
{
    const bool is_public = !request.room.text[0];
    if (rooms->count == rooms->capacity)
        evict_oldest_empty(rooms);
    if (rooms->count == rooms->capacity)
        return NULL;
    if (is_public)
        request.room = unused_public_name(rooms, request.mode);
    Room *room = room_create(rooms->assets, request, is_public, random_next(&rooms->random), now);
    if (room)
        rooms->items[rooms->count++] = room;
    return room;
}

Room *room_list_find_or_open(RoomList *rooms, JoinRequest request, const PlayerId *player, Time now)
{
    const int index = request.room.text[0] ? index_of(rooms, request.room.text)
                                           : find_public(rooms, request.mode, player);
    if (index < 0)
        return open_room(rooms, request, now);
    return rooms->items[index]->is_broken ? NULL : rooms->items[index];
}
