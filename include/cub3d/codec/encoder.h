/* Cells to terminal bytes, treating the terminal as the decoder of a video codec. */
#ifndef CUB3D_CODEC_ENCODER_H
#define CUB3D_CODEC_ENCODER_H

#include "cub3d/base/buffer.h"
#include "cub3d/base/grid.h"

/*
 * What the terminal at hand understands. Every one has cursor addressing and movement, CR, LF, BS,
 * RI, CHA, and SGR for its colour mode. Autowrap and output translation are off.
 */
typedef struct {
    ColorMode colors;
    bool any_block;   /* every block is drawn true to its shape, and may stand in for another */
    bool can_shift;   /* ICH and DCH */
    bool can_erase;   /* ECH and EL, filling with the current background */
    bool shifts_fill; /* the blanks that ICH and DCH bring in take that background too */
    bool can_repeat;  /* REP, after a block or a space */
} Dialect;

/* Limits for fast mode, which makes a frame in motion with no search: quicker, but larger. */
typedef struct {
    size_t bytes; /* the largest frame; 0 turns fast mode off */
    double psnr;  /* the least quality, if that is over the budget's `min_psnr` */
} FastMode;

/* A second limit for a frame in motion, at which `min_psnr` gives way. */
typedef struct {
    size_t bytes;    /* 0 for no such limit */
    double min_psnr; /* go over even these bytes rather than under this */
} PeakLimit;

typedef struct {
    size_t bytes;    /* what the link can carry; SIZE_MAX asks for the exact picture */
    double min_psnr; /* in motion, go over `bytes` rather than under this many decibels */
    bool at_rest;    /* `wanted` will stay as it is: spend at most `bytes` on getting it exact */
    bool may_defer;  /* leave the picture as it is, should the text alone exceed `bytes` */
    FastMode fast;   /* tried first, and taken even where the exact picture would fit */
    PeakLimit peak;
} Budget;

typedef struct {
    bool exact;    /* the screen now looks just like `wanted` */
    bool deferred; /* only text was sent, and `psnr` was not measured */
    double psnr;   /* of the picture cells, as the encoder models the screen; INFINITY when exact */
} Fidelity;

/* Holds the cells that the terminal shows, and scratch space for one size. */
typedef struct Encoder Encoder;

/* It starts out knowing nothing of the screen. NULL if out of memory. */
Encoder *encoder_create(Size size, Dialect dialect);
void encoder_destroy(Encoder *encoder);

/*
 * Appends the bytes that bring the screen toward `wanted`: all the way if they fit the budget.
 * Whatever the budget, cells that are no picture come out exact, picture cells that showed text or
 * nothing known are painted, and at rest at least one cell is unless the picture is deferred.
 * Nothing is appended when nothing differs. If `out` fails, the encoder's idea of the screen is
 * wrong.
 */
Fidelity encoder_encode(Encoder *encoder, const Grid *wanted, Budget budget, Buffer *out);

/* Appends the bytes that give the terminal its own colours back. */
void encoder_reset_pen(Encoder *encoder, Buffer *out);

/*
 * The `min_psnr` at which a frame looks as true to the scene as one of half blocks does at `psnr`.
 * Finer blocks hold detail that half blocks lose for free, so more error may be left in them.
 */
double encoder_floor(const Grid *wanted, double psnr);

/* What the encoder believes is on the screen. */
const Grid *encoder_shown(const Encoder *encoder);

#endif
