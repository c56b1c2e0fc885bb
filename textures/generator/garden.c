/* A formal garden in the evening: hedges, flowers, pink marble and gravel. */
#include "config.h"

#include "catalog.h"
#include "parts.h"

enum {
    MARBLE = 0xffe4e8,
    CYPRESS = 0x209868,
};

static void wall(Drawing *d)
{
    static const Rgb layers[] = {0x38a858, 0x48c058, 0x68d458, 0x98e860};
    draw_fill(d, 0x288050);
    for (int i = 0; i < COUNT_OF(layers); i++) {
        const int y = 50 - 16 * i;
        draw_band(d, 0, y, layers[i]);
        for (int x = i % 2 * 8; x <= SIDE; x += 16)
            draw_bowl(d, x, y, 9, 8, layers[i]);
    }
}

static void crowned_hedge(Drawing *d, Rgb crown)
{
    wall(d);
    draw_band(d, 0, 11, TRANSPARENT);
    for (int x = 0; x <= SIDE; x += MIDDLE) {
        draw_oval(d, x, 11, 19, 11, crown);
        draw_oval(d, x - 3, 7, 10, 5, shine(25));
    }
}

static void hedge(Drawing *d)
{
    crowned_hedge(d, 0x88e058);
}

static void cypresses(Drawing *d)
{
    wall(d);
    draw_band(d, 0, 22, TRANSPARENT);
    for (int x = 16; x < SIDE; x += MIDDLE) {
        draw_spike(d, x, 0, 44, 14, CYPRESS);
        draw_bowl(d, x, 44, 14, 14, CYPRESS);
        DRAW_POLYGON(d, translucent(0xb0ff70, 35), {x, 0}, {x - 2, 52}, {x - 14, 44});
    }
}

static void blossom(Drawing *d, Point center, Rgb petal, Rgb heart)
{
    part_spokes(d, center, 5, 6, 8, petal);
    draw_disc(d, center.x, center.y, 3, heart);
}

static void zinnias(Drawing *d)
{
    wall(d);
    blossom(d, (Point){18, 24}, 0xff6850, GOLD);
    blossom(d, (Point){48, 42}, 0xff6850, GOLD);
}

/* From afar the blooms are lost, and the crown alone tells one garden from another. */
static void flowering_hedge(Drawing *d, Rgb petal, Rgb heart)
{
    crowned_hedge(d, petal);
    blossom(d, (Point){16, 34}, petal, heart);
    blossom(d, (Point){47, 45}, petal, heart);
}

static void roses(Drawing *d)
{
    flowering_hedge(d, 0xff6088, 0xffd0d8);
}

static void gravel(Drawing *d)
{
    draw_fill(d, 0xf8e4b8);
    draw_diamond(d, MIDDLE, MIDDLE, MIDDLE, MIDDLE, 0xeed8ac);
}

static void topiary(Drawing *d)
{
    draw_box(d, 30, 16, 4, 36, DARK_WOOD);
    part_ball(d, MIDDLE, 32, 14, 0xa0e050);
    part_ball(d, MIDDLE, 10, 9, 0xa0e050);
    draw_taper(d, MIDDLE, 52, SIDE, 10, 7, 0xd06838);
    part_slab(d, 20, 49, 24, 5, 0xe88048);
}

static void cornflowers(Drawing *d)
{
    flowering_hedge(d, 0x5890ff, WHITE);
}

static void marigolds(Drawing *d)
{
    flowering_hedge(d, 0xff9c38, LAMPLIGHT);
}

static void marble(Drawing *d)
{
    draw_fill(d, 0xffb8d0);
    draw_arch(d, MIDDLE, 14, 56, 16, 0x9070b8);
    draw_arch(d, 34, 17, 56, 14, 0xb898d8);
    part_post(d, 0, 8, 56, 8, MARBLE);
    part_post(d, SIDE, 8, 56, 8, MARBLE);
    part_slab(d, 0, 0, SIDE, 8, MARBLE);
    part_slab(d, 0, 56, SIDE, 8, MARBLE);
}

static void glasshouse(Drawing *d)
{
    draw_band(d, 16, 40, MARBLE);
    for (int x = 16; x < SIDE; x += MIDDLE) {
        draw_arch(d, x, 0, 50, 16, MARBLE);
        draw_arch(d, x, 3, 50, 13, 0x70f0e8);
        draw_dome(d, x, 50, 12, 18, 0x30b080);
        draw_disc(d, x + 3, 41, 3, 0xff9020);
        draw_box(d, x - 14, 22, 28, 2, MARBLE);
    }
    draw_band(d, 54, 10, 0xf08058);
}

static void lake(Drawing *d)
{
    draw_dome(d, 96, MIDDLE, 26, 26, 0xffb890);
    draw_dome(d, 96, MIDDLE, 19, 19, LAMPLIGHT);
    draw_dome(d, 14, MIDDLE, 36, 20, 0x9860c0);
    draw_dome(d, 52, MIDDLE, 22, 8, 0xc878c8);
    draw_dome(d, 174, MIDDLE, 40, 22, 0x9860c0);
    draw_gradient(d, MIDDLE, MIDDLE, 0x88b8ff, 0x4870e0);
    for (int i = 0; i < 3; i++)
        draw_oval(d, 96, 35 + 5 * i, 20 - 5 * i, 2, LAMPLIGHT);
    for (int x = 8; x < WIDE_WIDTH; x += 16)
        draw_oval(d, x, 58, 4, 7, MARBLE);
    draw_band(d, 50, 4, MARBLE);
}

static void fountain(Drawing *d)
{
    const Rgb water = 0x68c8ff;
    draw_dome(d, MIDDLE, 52, 25, 40, water);
    draw_band(d, 20 + 9 * d->frame, 5, shine(60));
    draw_dome(d, MIDDLE, 52, 20, 33, TRANSPARENT);
    draw_line(d, (Point){MIDDLE, 30}, (Point){MIDDLE, 6 + 3 * d->frame}, 6, 0xc0ecff);
    part_post(d, MIDDLE, 32, 54, 4, MARBLE);
    draw_bowl(d, MIDDLE, 30, 13, 7, MARBLE);
    draw_dome(d, MIDDLE, 53, 28, 4, water);
    part_post(d, MIDDLE, 54, SIDE, 28, 0xc8b8d8);
    part_slab(d, 2, 52, 60, 5, MARBLE);
}

static void cherry(Drawing *d)
{
    part_tree(d, 0xff98c0);
}

static void flamingo(Drawing *d)
{
    const Rgb pink = 0xff6090;
    draw_box(d, 29, 44, 2, 20, 0xb03858);
    draw_line(d, (Point){30, 52}, (Point){38, 48}, 2, 0xb03858);
    DRAW_POLYGON(d, pink, {12, 44}, {22, 34}, {26, 44});
    draw_oval(d, 30, 39, 12, 7, pink);
    draw_oval(d, 28, 38, 7, 4, shine(35));
    draw_line(d, (Point){40, 37}, (Point){37, 22}, 4, pink);
    draw_disc(d, 39, 19, 4, pink);
    draw_line(d, (Point){44, 20}, (Point){46, 24}, 3, IRON);
}

static void sunflower(Drawing *d)
{
    const Point head = {MIDDLE, 24};
    draw_box(d, 30, 30, 4, 34, 0x58a830);
    draw_oval(d, 23, 48, 8, 4, 0x78c838);
    draw_oval(d, 41, 54, 8, 4, 0x78c838);
    part_spokes(d, head, 10, 11, 6, 0xffa818);
    draw_disc(d, head.x, head.y, 7, DARK_WOOD);
}

static void irises(Drawing *d)
{
    for (int x = 18; x < 50; x += 14) {
        const int top = x == MIDDLE ? 40 : 46;
        draw_spike(d, x, top, SIDE, 5, 0x58b048);
        part_spokes(d, (Point){x, top}, 3, 4, 6, 0x5868f0);
        draw_disc(d, x, top, 2, WHITE);
    }
}

static void peacock(Drawing *d)
{
    static const Point eyes[] = {{11, 50}, {17, 38}, {32, 31}};
    draw_dome(d, MIDDLE, 56, 28, 32, 0x18b098);
    for (int i = 0; i < COUNT_OF(eyes); i++) {
        draw_disc(d, eyes[i].x, eyes[i].y, 5, GOLD);
        draw_disc(d, eyes[i].x, eyes[i].y, 3, 0x2040d0);
    }
    draw_oval(d, MIDDLE, 55, 7, 8, 0x2858f0);
    draw_arch(d, MIDDLE, 39, 52, 4, 0x2858f0);
    draw_spike(d, MIDDLE, 47, 43, 2, WHITE);
    draw_mirror(d);
}

static void arbor(Drawing *d)
{
    static const Point roses[] = {{6, 44}, {7, 24}, {17, 10}, {32, 5}};
    draw_arch(d, MIDDLE, 0, SIDE, 31, CYPRESS);
    draw_arch(d, MIDDLE, 9, SIDE, 22, TRANSPARENT);
    for (int i = 0; i < COUNT_OF(roses); i++)
        part_ball(d, roses[i].x, roses[i].y, 5, 0xff6088);
    draw_mirror(d);
}

static void lantern(Drawing *d)
{
    draw_box(d, 30, 22, 4, 42, 0x405048);
    draw_box(d, 26, 60, 12, 4, 0x405048);
    draw_oval(d, MIDDLE, 14, 9, 10, 0xffb060);
    draw_oval(d, MIDDLE, 14, 6, 9, 0xfff0b8);
    draw_box(d, 27, 2, 10, 3, 0x405048);
    draw_box(d, 27, 22, 10, 3, 0x405048);
}

static void trellis(Drawing *d)
{
    for (int x = -SIDE; x <= SIDE; x += MIDDLE) {
        draw_line(d, (Point){x, 0}, (Point){x + SIDE, SIDE}, 4, 0xfff0e0);
        draw_line(d, (Point){x + SIDE, 0}, (Point){x, SIDE}, 4, 0xfff0e0);
    }
    draw_band(d, 0, 4, 0xfff0e0);
    for (int x = 0; x <= SIDE; x += 16)
        part_ball(d, x, 60, 11, 0x38a048);
    part_ball(d, 16, 16, 6, 0xff5888);
    part_ball(d, 48, 48, 6, 0xff5888);
}

const Artwork GARDEN_ART[] = {
    {"garden/lantern", lantern, FORMAT_SQUARE},
    {"garden/trellis", trellis, FORMAT_SQUARE},
    {"garden/wall", wall, FORMAT_SQUARE},
    {"garden/side", zinnias, FORMAT_SQUARE},
    {"garden/wall2", roses, FORMAT_SQUARE},
    {"garden/floor", gravel, FORMAT_SQUARE},
    {"garden/prop", topiary, FORMAT_SQUARE},
    {"garden/cornflowers", cornflowers, FORMAT_SQUARE},
    {"garden/marigolds", marigolds, FORMAT_SQUARE},
    {"garden/marble", marble, FORMAT_SQUARE},
    {"garden/glasshouse", glasshouse, FORMAT_SQUARE},
    {"garden/lake", lake, FORMAT_WIDE},
    {"garden/fountain", fountain, FORMAT_ANIMATED},
    {"garden/cherry", cherry, FORMAT_SQUARE},
    {"garden/flamingo", flamingo, FORMAT_SQUARE},
    {"garden/sunflower", sunflower, FORMAT_SQUARE},
    {"garden/irises", irises, FORMAT_SQUARE},
    {"garden/hedge", hedge, FORMAT_SQUARE},
    {"garden/cypresses", cypresses, FORMAT_SQUARE},
    {"garden/peacock", peacock, FORMAT_SQUARE},
    {"garden/arbor", arbor, FORMAT_SQUARE},
    {0},
};
