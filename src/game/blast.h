/* What a blast does to all that is around it. */
#ifndef CUB3D_GAME_BLAST_H
#define CUB3D_GAME_BLAST_H

#include "game/common.h"

/* `thing` is the projectile that bursts. To start a blast, call blast_at. */
void blast_deal_damage(Game *game, const Thing *thing);

#endif
