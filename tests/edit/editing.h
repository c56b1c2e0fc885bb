/* A document and its tools, for the tests of edit/. */
#ifndef CUB3D_TESTS_EDIT_EDITING_H
#define CUB3D_TESTS_EDIT_EDITING_H

#include "cub3d/edit/tools.h"

#define WALL_IMAGE "textures/castle/wall.png"
#define HEADER                                                                                     \
    "NO " WALL_IMAGE "\nSO " WALL_IMAGE "\nWE " WALL_IMAGE "\nEA " WALL_IMAGE "\nF 1,2,3\nC "      \
    "4,5,6\n"
#define ROOM "\n11111\n10001\n1E001\n10001\n11111\n"

extern Document document;
extern Tools tools;

/* Drops any earlier document. */
void begin(const char *text);

/* Valid until the next call. */
const char *text_now(void);

/* Drags the tool from one tile to another, and returns any refusal. */
const char *use(Tool tool, Point from, Point to);

/* Paints one tile with the brush of that key, from 1. */
void dab(int quick_brush, Point tile);

/* The text must be HEADER and then `body`. */
void expect_body(const char *body);

#endif
