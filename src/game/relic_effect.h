/* What the effect of a relic's rule does. */
#ifndef CUB3D_GAME_RELIC_EFFECT_H
#define CUB3D_GAME_RELIC_EFFECT_H

#include "game/common.h"

/* The occasion on which a hook runs. */
typedef struct {
    int player;
    Pose pose;           /* where it happened, and the way that the player aims */
    ThingId creature;    /* that was hit or put out, or that blocked a shot */
    DamageSource source; /* of that attack */
    ItemKind item;       /* HOOK_PICK_UP */
    Boost boost;         /* the rules add to it */
} Occasion;

/* False if the effect came to nothing, as healing does at full health. */
bool relic_effect_apply(Game *game, RelicKind kind, const RelicRule *rule, Occasion *occasion);

#endif
