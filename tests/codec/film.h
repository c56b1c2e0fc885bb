/* Seeded random frames like the game's: a sliding picture, with text beside and on it. */
#ifndef TESTS_CODEC_FILM_H
#define TESTS_CODEC_FILM_H

#include "cub3d/base/grid.h"
#include "cub3d/base/random.h"
#include "cub3d/render/palette.h"

enum {
    FILM_SKY = 0x6bc5fa
};

typedef struct {
    Grid grid;
    Random random;
    ColorMode colors;
    Palette *palette;
    uint32_t half_block; /* or 0 for a picture of spaces */
    bool has_blocks;     /* edges are drawn in eighths and quadrants too */
    int pane_cols;       /* of text, on the left */
    int captions;        /* pieces of text thrown over each frame */
    int pan;             /* how far the picture has slid */
} Film;

/* The grid is blank until the first advance. */
Film film_create(Size size, ColorMode colors, uint32_t half_block, int seed);
void film_free(Film *film);

/* Slides the picture by a random amount, or by `columns`. */
void film_advance(Film *film);
void film_pan(Film *film, int columns);

#endif
