/* Finds a map that has no walls of 1 by its shape: a start inside an outline of few characters. */
#ifndef CUB3D_SCENE_OUTLINE_H
#define CUB3D_SCENE_OUTLINE_H

#include "cub3d/base/span.h"

/* Line numbers, from 1. {0} holds no line. */
typedef struct {
    int first, last;
} LineRange;

static inline bool line_range_has(LineRange range, int line)
{
    return line >= range.first && line <= range.last;
}

/* The lines of the last such outline in `file`; none if any ordinary row starts with 1. */
LineRange outline_find(Span file);

#endif
