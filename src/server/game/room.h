/* A room: one match after another, for the people in its slots. It reads no clock. */
#ifndef CUB3D_SERVER_GAME_ROOM_H
#define CUB3D_SERVER_GAME_ROOM_H

#include "cub3d/match/match.h"
#include "server/protocol.h"

#define ROOM_HOLD_TIME (120 * SECOND) /* of a slot, for someone whose connection dropped */

typedef struct {
    Assets *assets;
    Name name;
    bool is_public; /* the lobby sends anyone to it, and its mode is fixed */
    Random random;
    Match *match;
    MapRef map;
    TickClock clock;
    bool is_broken; /* a map could not be loaded or started, and it must close */
} Room;

/* NULL if out of memory. */
Room *room_create(Assets *assets, JoinRequest request, bool is_public, uint64_t seed, Time now);
void room_destroy(Room *room);

/* When a slot was last taken or held. */
Time room_last_change(const Room *room);

/* The slot of whoever may change the mode, who has been there longest. NO_SLOT in a public room. */
int room_chooser(const Room *room);

bool mode_choice_is_valid(ModeChoice choice);
void room_choose(Room *room, ModeChoice choice, Time now);

bool host_map_choice_is_valid(const Assets *assets, HostMapChoice choice);
void room_choose_host_map(Room *room, HostMapChoice choice, Time now);

/* What its players are doing, for the list of who is here. */
const char *room_activity(const Room *room);

/* Validates a client's untrusted input, and gives it to the match. */
void room_input(Room *room, int slot, PlayerInput input, Time now);

/* Plays the ticks that are due. Returns when a held slot is next given up, or NEVER. */
Time room_advance(Room *room, Time now);

#endif
