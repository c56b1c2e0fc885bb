/* Walls for testing a raycaster: each shows its side, and shows it if it is drawn reflected. */
#include "config.h"

#include "catalog.h"
#include "draw.h"

enum {
    CHALK = 0xfff8e8,
    STROKE = 6,
};

/* W is its own reflection, so an arrow points to the right. */
static void panel(Drawing *d, Rgb color)
{
    draw_fill(d, color);
    draw_fill(d, shade(40));
    draw_box(d, 2, 2, SIDE - 4, SIDE - 4, color);
    draw_box(d, 16, 52, 24, 4, CHALK);
    DRAW_POLYGON(d, CHALK, {38, 48}, {50, 54}, {38, 60});
}

static void north(Drawing *d)
{
    panel(d, 0x3870d8);
    DRAW_PATH(d, STROKE, CHALK, {21, 40}, {21, 11}, {43, 40}, {43, 11});
}

static void south(Drawing *d)
{
    panel(d, 0xd84840);
    DRAW_PATH(d, STROKE, CHALK, {42, 11}, {26, 11}, {21, 15}, {21, 21}, {26, 25}, {38, 25},
              {43, 29}, {43, 36}, {38, 40}, {21, 40});
}

static void west(Drawing *d)
{
    panel(d, 0x30a058);
    DRAW_PATH(d, STROKE, CHALK, {15, 11}, {23, 40}, {32, 19}, {41, 40}, {49, 11});
}

static void east(Drawing *d)
{
    panel(d, 0xe09020);
    DRAW_PATH(d, STROKE, CHALK, {43, 11}, {22, 11}, {22, 40}, {43, 40});
    DRAW_PATH(d, STROKE, CHALK, {22, 25}, {38, 25});
}

const Artwork COMPASS_ART[] = {
    {"compass/north", north, FORMAT_WITH_XPM},
    {"compass/south", south, FORMAT_WITH_XPM},
    {"compass/west", west, FORMAT_WITH_XPM},
    {"compass/east", east, FORMAT_WITH_XPM},
    {0},
};
