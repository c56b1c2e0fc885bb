/* Where a visitor arrives: who is here, and the ways on. */
#ifndef CUB3D_ARCADE_LOBBY_H
#define CUB3D_ARCADE_LOBBY_H

#include "app/presenter.h"
#include "arcade/house.h"
#include "arcade/pass.h"

typedef enum {
    WISH_NONE,
    WISH_ENTER,
    WISH_WATCH,
    WISH_CAMPAIGN, /* the menu of the one that `map` is in */
    WISH_MAP,
    WISH_PAGE, /* which the lobby grants itself */
    WISH_LEAVE,
} WishKind;

typedef enum {
    LOBBY_MAIN,
    LOBBY_WATCH,
    LOBBY_BOARDS,
    LOBBY_PAGE_COUNT,
} LobbyPage;

typedef struct {
    WishKind kind;
    Entry entry; /* for WISH_WATCH, its name is the player's */
    MapId map;
    LobbyPage page;
} Wish;

/* Starts with the first three fields filled in. */
typedef struct {
    const House *house;
    Pass *pass;
    Run *backdrop;
    LobbyPage page;
    int selected[LOBBY_PAGE_COUNT];
    int board;
    Controls controls; /* only to tell a press from its repeats */
    Census census;
    Name last_room; /* the one on the ssh line, once they have left it; no other line leads there */
    Buffer present; /* an array of Presence */
    ShortString news;
} Lobby;

void lobby_hear_census(Lobby *lobby, Message message);

/* `event` is NULL as time passes. */
Wish lobby_handle(Lobby *lobby, const Event *event, const Layout *layout, Time now);

void lobby_show(const Lobby *lobby, Showing *showing, Time now);

/* For `who` and `top`. */
void lobby_list_present(const Lobby *lobby, Buffer *out);
void lobby_list_boards(const Lobby *lobby, Buffer *out);

#endif
