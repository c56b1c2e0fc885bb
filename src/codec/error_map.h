/* What is wrong with each cell of a screen, worked out once for all the steps of a lossy frame. */
#ifndef CUB3D_CODEC_ERROR_MAP_H
#define CUB3D_CODEC_ERROR_MAP_H

#include "codec/cost.h"

typedef struct {
    int error;      /* squared; 0 in text */
    uint8_t weight; /* of the error, if there is any */
    bool is_hole;   /* a picture cell shows text, or its content is unknown */
} CellError;

typedef struct {
    CellError *cells; /* room for the whole screen, row by row */
    double error;     /* the sum over all cells */
    bool row_differs[GRID_MAX_ROWS];
} ErrorMap;

void error_map_compute(ErrorMap *errors, const CostModel *model, const Grid *shown);

#endif
