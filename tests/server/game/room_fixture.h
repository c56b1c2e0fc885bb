/* A room, on a simulated clock. */
#ifndef TESTS_SERVER_GAME_ROOM_FIXTURE_H
#define TESTS_SERVER_GAME_ROOM_FIXTURE_H

#include "cub3d/match/client_state.h"
#include "server/game/room.h"
#include "server/test_assets.h"
#include "support/suite.h"

extern Time now;

Room *open_seeded(GameModeId mode, bool is_public, uint64_t seed);

Room *open_room(GameModeId mode);

/* A name with a tilde is a guest's. */
int enter(Room *room, const char *name);

void pass(Room *room, Time time);

int count_bots(const Room *room);

void tap(Room *room, int slot, Key key, Action action);

/* On the first tile of that kind. */
void put_on(Room *room, int slot, TileKind kind);

void step_on(Room *room, int slot, TileKind kind);

/* The body lies out of reach of friends at the start, who would otherwise revive it. */
void kill_player(Room *room, int slot);

/* Valid until the next call. */
const ClientState *state_of(const Room *room, int slot);

/* Each adds the cases of the file that it is named for. */
void room_slot_add_cases(TCase *tests);

#endif
