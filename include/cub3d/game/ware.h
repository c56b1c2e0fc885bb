/* What a player buys or takes with the use key: a relic, or a pick-up or a door with a price. */
#ifndef CUB3D_GAME_WARE_H
#define CUB3D_GAME_WARE_H

#include "cub3d/game/state.h"

typedef enum {
    WARE_ABSENT,
    WARE_AVAILABLE,
    WARE_TOO_DEAR,
    WARE_NOT_NEEDED, /* as a heart is at full health */
    WARE_HAD,        /* this player has had it, and it stays for their friends */
    WARE_STATUS_COUNT,
} WareStatus;

/* As it is for one player. {0} is none. */
typedef struct {
    WareStatus status;
    Point tile;
    ItemKind item;   /* ITEM_NONE for a door */
    RelicKind relic; /* on the stand or behind the door; RELIC_NONE if there is none to take */
    Price price;     /* on this rank */
} Ware;

/* `index` is into Scene.wares. */
Ware game_ware(const Game *game, int player, int index);

/* What Command.use would try to buy or take. */
Ware game_ware_in_reach(const Game *game, int player);

#endif
