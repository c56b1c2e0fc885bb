/* Guesses what unknown characters mean from where they stand in the map. */
#ifndef CUB3D_SCENE_GUESS_H
#define CUB3D_SCENE_GUESS_H

#include "scene/grid/flood.h"
#include "scene/grid/tiles.h"

typedef enum {
    GUESS_FLOOR,
    GUESS_WALL,
    GUESS_DOOR,
    GUESS_SPRITE, /* the one whose image the S line names */
    GUESS_SIGN,   /* some object, for which a sign with its character stands in */
} Guess;

/* Starts as {0}, in which every character is floor. */
typedef struct {
    Guess of[SCENE_LEGEND_SIZE];
    unsigned char start; /* the character whose first tile is the start; 0 if there is none */
} Guesses;

/* For a scene whose tiles are still the map's own characters. False if out of memory. */
bool guess_characters(const Scene *scene, const Reporter *reporter, const Header *header,
                      const SymbolCounts *counts, Guesses *guesses);

/* Floods the void that joins the edge. False if out of memory; it is to be freed either way. */
bool guess_outside(const Scene *scene, Flood *outside);

#endif
