/* The pens that a lossy frame is painted with: a codebook of colour pairs that learns in use. */
#ifndef CUB3D_CODEC_PENS_H
#define CUB3D_CODEC_PENS_H

#include "codec/cost.h"

enum {
    MAX_PENS = 512
};

/* The pixels that one ink stands for. */
typedef struct {
    float red, green, blue; /* sums, each pixel counted by its weight */
    float weight;
} Cluster;

typedef struct {
    Pen pen;
    float overhead; /* the bytes that each stroke is charged toward selecting the pen */
    int strokes;    /* how many it was given since the pens last settled */
    Cluster fg, bg; /* and what those should look like */
} PenEntry;

/* Starts as {.colors = mode}. It outlasts a frame, since the next needs much the same. */
typedef struct {
    ColorMode colors;
    PenEntry entries[MAX_PENS];
    int count;
} Pens;

/* About how many bytes it takes to change one ink. */
float pens_ink_bytes(const Pens *pens);

/* The inks to select for a pen. One that paints only spaces has both alike, and needs just one. */
static inline Pen pens_selection(const Pens *pens, int number)
{
    const Pen pen = pens->entries[number].pen;
    return (Pen){pen.fg == pen.bg ? INK_NONE : pen.fg, pen.bg};
}

/* What it takes to select them all, in order. */
int pens_selection_bytes(const Pens *pens);

/* Tells a pen that it was given a stroke over these wanted cells. */
void pens_teach(Pens *pens, int number, const CostModel *model, const Cell *cells, int count);

/*
 * Moves each ink to the middle of what it was taught, joins inks that are not worth their bytes
 * apart, and drops idle pens. Pens that share a background end up side by side, and the last of
 * them before one with the same foreground, if there is any. `renumbered` gets the new number of
 * each pen that was in use.
 */
void pens_settle(Pens *pens, const CostModel *model, int renumbered[MAX_PENS]);

#endif
