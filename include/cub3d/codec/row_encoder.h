/*
 * Cells to terminal bytes for zellij, which sends each changed row to its own terminal again,
 * whole. The budget applies to those bytes, since they are the ones that cross the link.
 */
#ifndef CUB3D_CODEC_ROW_ENCODER_H
#define CUB3D_CODEC_ROW_ENCODER_H

#include "cub3d/codec/encoder.h"

/* In bytes on the link. */
typedef struct {
    size_t target; /* exceeded to keep the picture recognizable, or to finish a row */
    size_t limit;  /* at least `target`; exceeded only by a frame of one row */
} RowBudget;

typedef struct {
    Fidelity fidelity;
    size_t link_bytes; /* that zellij will send for this frame */
} RowFrame;

/* Holds the cells that the terminal shows, and scratch space for one size. */
typedef struct RowEncoder RowEncoder;

/* It starts out knowing nothing of the screen. NULL if out of memory. */
RowEncoder *row_encoder_create(Size size, ColorMode colors);
void row_encoder_destroy(RowEncoder *encoder);

/*
 * Appends the bytes that repaint the rows most in need of it, and at least one unless the screen is
 * exact. Text in a repainted row is exact, but a row may have to wait for a later frame.
 */
RowFrame row_encoder_encode(RowEncoder *encoder, const Grid *wanted, RowBudget budget, Buffer *out);

/* What zellij sends when every row of `grid` has changed. */
size_t row_encoder_grid_bytes(const Grid *grid, ColorMode colors);

#endif
