/* What a test does to a visitor who is in a room. */
#ifndef TESTS_SERVER_CLIENT_ROOM_VISITOR_H
#define TESTS_SERVER_CLIENT_ROOM_VISITOR_H

#include "server/client/visitor.h"
#include "support/suite.h"

Match *match_of(const Visitor *visitor);

void choose_game(Visitor *visitor, GameModeId mode, int variant);

Point find_tile(const Match *match, TileKind kind);

void place(Visitor *visitor, Pose pose);

void step_on(Visitor *visitor, TileKind kind);

/* Puts the player on a free tile beside `tile`, facing it. */
void stand_before(Visitor *visitor, Point tile);

void kill_player(Visitor *visitor);

/* Each adds the cases of the file that it is named for. */
void room_input_add_cases(TCase *tests);
void room_parity_add_cases(TCase *tests);
void room_host_map_add_cases(TCase *tests);

#endif
