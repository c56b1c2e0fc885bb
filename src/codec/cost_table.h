/* What painting a cell would cost with each of the pens, worked out for eight at a time. */
#ifndef CUB3D_CODEC_COST_TABLE_H
#define CUB3D_CODEC_COST_TABLE_H

#include "codec/pens.h"
#include "cub3d/base/lanes.h"

/* Squared error, in units so coarse that it fits eight to a vector. */
typedef int16_t Cost;

enum {
    MAX_BYTE_COST = 64, /* the unit grows to keep to this */
    MAX_ERROR = 24500,  /* of a cell, weighted; unweighted, none is more */
    MAX_PEN_GROUPS = MAX_PENS / SHORT_LANES,
};

/* For each of eight pens, a linear function of a colour. */
typedef struct {
    Shorts red, green, blue, constant;
} Planes;

/* As |p - ink|^2 = |p|^2 - 2 p.ink + |ink|^2, all that depends on a pen is linear in p. */
typedef struct {
    Planes plain;  /* of the sum of two pixels: their error as background, less their squares */
    Planes change; /* of one pixel: what the foreground adds to its error */
} PenGroup;

typedef struct {
    const CostModel *model;
    float scale; /* from squared error to a Cost */
    float byte;  /* as a Cost */
    Cost space_price, block_price;
    PenGroup groups[MAX_PEN_GROUPS];
    Shorts backdrops[2][MAX_PEN_GROUPS]; /* of painting each; their weight would magnify the
                                            rounding */
} CostTable;

/* Every pen must then be set again, or disabled. A disabled pen stays disabled. */
void cost_table_begin(CostTable *table, const CostModel *model);
void cost_table_set_pen(CostTable *table, int number, Pen pen);

/* Gives an unused lane the highest cost, since the lanes past the last pen are computed too. */
void cost_table_disable_pen(CostTable *table, int number);

/* How many groups hold that many pens. */
static inline int pen_groups_for(int pens)
{
    return (pens + SHORT_LANES - 1) / SHORT_LANES;
}

/* The offset keeps a negative value from being rounded the other way. */
static inline int cost_rounded(float value)
{
    return (int)(value + 65536.5F) - 65536;
}

/*
 * The prices of a wanted cell, whose error has that weight, for the groups from `first` to `end`.
 * Returns `scratch`, filled in, or prices that the table already holds.
 */
const Shorts *cost_table_prices(const CostTable *table, Cell cell, int weight, int first, int end,
                                Shorts *scratch);

#endif
