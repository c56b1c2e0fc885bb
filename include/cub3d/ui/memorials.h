/* Where other players fell on a floor. They are only drawn, and are no part of the game. */
#ifndef CUB3D_UI_MEMORIALS_H
#define CUB3D_UI_MEMORIALS_H

#include "cub3d/match/client_state.h"

enum {
    MEMORIALS_MAX = 24
};

typedef struct {
    Point tile;
    char name[PLAYER_NAME_SIZE];
    ShortString cause; /* as "a guard" */
    int others;        /* who fell on the same tile before */
} Memorial;

typedef struct {
    int map_serial; /* of the floor that they are on */
    int count;
    Memorial items[MEMORIALS_MAX];
} Memorials;

/* Adds them to the view, and names the nearest that the player faces. */
void memorials_draw(const Memorials *memorials, const ClientState *state, View *view, Hud *hud);

#endif
