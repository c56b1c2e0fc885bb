/* Who is in the arcade and where: in the lobby, alone, in a room, or watching someone. */
#ifndef CUB3D_ARCADE_CROWD_H
#define CUB3D_ARCADE_CROWD_H

#include "arcade/room.h"
#include "arcade/wire.h"

#define CROWD_BEAT (SECOND / 30) /* at which rooms are brought up to date, and pictured */

typedef enum {
    PLACE_DOORWAY, /* not yet named by the clerk */
    PLACE_LOBBY,
    PLACE_ALONE,
    PLACE_ROOM,
    PLACE_WATCHING,
} Whereabouts;

typedef struct {
    Wire wire;
    int64_t ticket;
    Identity identity;
    Whereabouts place;
    ShortString pastime; /* when alone */
    Room *room;
    int chair;
    bool is_watched;
    int64_t watched;   /* the ticket of whoever is being watched */
    int64_t news_told; /* the crowd's `changes`, when last sent */
    Time rested;       /* when the games that they have asked for are paid off */
} Patron;

/* Its arrays have room for the house's limits. */
typedef struct {
    House *house;
    Patron *patrons;
    int patron_count;
    Room **rooms;
    int room_count;
    int64_t changes; /* in who is where */
    Random random;
    Snapshot snapshot;
} Crowd;

/* Whoever has that name with another key has given it up since, and is marked. */
void crowd_name(Crowd *crowd, Patron *patron, Name name, Time now);

void crowd_heed(Crowd *crowd, Patron *patron, Message message, Time now);

/* Someone's wire has closed. Another patron takes their place in the array. */
void crowd_remove(Crowd *crowd, Patron *patron, Time now);

/* Plays the rooms, and sends all that is due. Returns when to call again; `now` means at the next
 * beat. */
Time crowd_advance(Crowd *crowd, Time now);

#endif
