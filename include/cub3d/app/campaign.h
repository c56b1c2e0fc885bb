/* The bundled levels, in the order of play. */
#ifndef CUB3D_APP_CAMPAIGN_H
#define CUB3D_APP_CAMPAIGN_H

#include "cub3d/base/span.h"

typedef struct {
    const char *id; /* its file is maps/ID.cub; progress and recordings store this */
    const char *title;
    const char *tip; /* shown until the player sets off */
} Level;

int campaign_count(void);
const Level *campaign_level(int index);

/* The index of a level, or -1. */
int campaign_find(Span id);

#endif
