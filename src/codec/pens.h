/* The pens that a lossy frame is painted with: a codebook of colour pairs that learns in use. */
#ifndef CUB3D_CODEC_PENS_H
#define CUB3D_CODEC_PENS_H

#include "codec/cluster.h"
#include "codec/cost.h"

enum {
    MAX_PENS = 512
};

/* Sums over the strokes given to a pen since its inks last moved. */
typedef struct {
    int strokes;
    Cluster fg, bg;
    float swap_cost; /* of painting the same with the inks the other way round */
} PenStats;

typedef struct {
    Pen pen;
    float overhead; /* the bytes that each stroke is charged toward selecting the pen */
    PenStats stats;
} PenEntry;

/* The codebook. It is kept between frames, since the next frame needs similar pens. */
typedef struct {
    ColorMode colors;
    PenEntry entries[MAX_PENS];
    int count;
} Pens;

void pens_init(Pens *pens, ColorMode colors);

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

/* How a stroke would come out with a pen as it is. */
typedef struct {
    int error;
    int last_spaces; /* how many it would end in */
} StrokeEstimate;

/* Adds a stroke to a pen's stats. */
StrokeEstimate pens_add_stroke(Pens *pens, int number, const CostModel *model, Point start,
                               int length);

/*
 * Moves each ink to the mean of its strokes' pixels, joins pens and inks that are not worth their
 * bytes apart, and drops idle pens. Where it can, a pen then has an ink in common with the one
 * before. `renumbered` gets the new number of each pen that was in use.
 */
void pens_refit(Pens *pens, const CostModel *model, int renumbered[MAX_PENS]);

/* The same without joining any: the order stays, and so do the inks that neighbours share. */
void pens_recenter(Pens *pens, const CostModel *model, int renumbered[MAX_PENS]);

#endif
