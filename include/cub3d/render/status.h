/* The status line. */
#ifndef CUB3D_RENDER_STATUS_H
#define CUB3D_RENDER_STATUS_H

#include "cub3d/game/game.h"
#include "cub3d/render/canvas.h"

/* None of the strings is NULL, and any may be empty. */
typedef struct {
    const char *name;    /* of the map */
    const char *figures; /* about the link */
    const char *keys;    /* the few worth remembering */
    const char *alert;   /* a fault; it takes the whole line */
} Status;

/* Draws on the last row. `game` is NULL when nothing is being played. */
void status_draw(Canvas *canvas, const Status *status, const Game *game);

#endif
