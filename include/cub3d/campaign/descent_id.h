/* Which descent is meant: all that decides its floors and its rules, but for the seed. */
#ifndef CUB3D_CAMPAIGN_DESCENT_ID_H
#define CUB3D_CAMPAIGN_DESCENT_ID_H

#include "cub3d/defs/kit.h"

enum {
    DESCENT_FIRST_EDITION = 1, /* release 1.1.0's: no relics, and nothing is carried down */
    DESCENT_MAX_DEPTH = INT32_MAX - 1,
};

typedef struct {
    int edition;       /* of the generator */
    int rooms_edition; /* 0 asks the loader for the newest */
    int first_depth;
    int rank;
    KitKind kit;
    bool is_daily : 1;    /* the map's `day` says which */
    bool is_practice : 1; /* it leaves no record */
} DescentId;

static inline bool descent_id_equals(DescentId a, DescentId b)
{
    return a.edition == b.edition && a.rooms_edition == b.rooms_edition &&
           a.first_depth == b.first_depth && a.rank == b.rank && a.kit == b.kit &&
           a.is_daily == b.is_daily && a.is_practice == b.is_practice;
}

#endif
