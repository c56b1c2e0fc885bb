/* A formal garden in the evening: hedges, flowers, pink marble and gravel. */
#include "config.h"

#include "catalog.h"
#include "motif.h"

enum {
    MARBLE = 0xffe4e8,
    CYPRESS = 0x209868,
};

static void wall(Sheet *s)
{
    static const Rgb layers[] = {0x38a858, 0x48c058, 0x68d458, 0x98e860};
    draw_fill(s, 0x288050);
    for (int i = 0; i < COUNT_OF(layers); i++) {
        const int y = 50 - 16 * i;
        draw_band(s, 0, y, layers[i]);
        for (int x = i % 2 * 8; x <= SIDE; x += 16)
            draw_bowl(s, x, y, 9, 8, layers[i]);
    }
}

static void crowned_hedge(Sheet *s, Rgb crown)
{
    wall(s);
    draw_band(s, 0, 11, ERASER);
    for (int x = 0; x <= SIDE; x += MIDDLE) {
        draw_oval(s, x, 11, 19, 11, crown);
        draw_oval(s, x - 3, 7, 10, 5, shine(25));
    }
}

static void hedge(Sheet *s)
{
    crowned_hedge(s, 0x88e058);
}

static void cypresses(Sheet *s)
{
    wall(s);
    draw_band(s, 0, 22, ERASER);
    for (int x = 16; x < SIDE; x += MIDDLE) {
        draw_spike(s, x, 0, 44, 14, CYPRESS);
        draw_bowl(s, x, 44, 14, 14, CYPRESS);
        DRAW_POLYGON(s, glaze(0xb0ff70, 35), {x, 0}, {x - 2, 52}, {x - 14, 44});
    }
}

static void blossom(Sheet *s, Point center, Rgb petal, Rgb heart)
{
    motif_spokes(s, center, 5, 6, 8, petal);
    draw_disc(s, center.x, center.y, 3, heart);
}

static void zinnias(Sheet *s)
{
    wall(s);
    blossom(s, (Point){18, 24}, 0xff6850, GOLD);
    blossom(s, (Point){48, 42}, 0xff6850, GOLD);
}

/* From afar the blooms are lost, and the crown alone tells one garden from another. */
static void flowering_hedge(Sheet *s, Rgb petal, Rgb heart)
{
    crowned_hedge(s, petal);
    blossom(s, (Point){16, 34}, petal, heart);
    blossom(s, (Point){47, 45}, petal, heart);
}

static void roses(Sheet *s)
{
    flowering_hedge(s, 0xff6088, 0xffd0d8);
}

static void gravel(Sheet *s)
{
    draw_fill(s, 0xf8e4b8);
    draw_diamond(s, MIDDLE, MIDDLE, MIDDLE, MIDDLE, 0xeed8ac);
}

static void topiary(Sheet *s)
{
    draw_box(s, 30, 16, 4, 36, DARK_WOOD);
    motif_ball(s, MIDDLE, 32, 14, 0xa0e050);
    motif_ball(s, MIDDLE, 10, 9, 0xa0e050);
    draw_taper(s, MIDDLE, 52, SIDE, 10, 7, 0xd06838);
    motif_slab(s, 20, 49, 24, 5, 0xe88048);
}

static void cornflowers(Sheet *s)
{
    flowering_hedge(s, 0x5890ff, WHITE);
}

static void marigolds(Sheet *s)
{
    flowering_hedge(s, 0xff9c38, LAMPLIGHT);
}

static void marble(Sheet *s)
{
    draw_fill(s, 0xffb8d0);
    draw_arch(s, MIDDLE, 14, 56, 16, 0x9070b8);
    draw_arch(s, 34, 17, 56, 14, 0xb898d8);
    motif_post(s, 0, 8, 56, 8, MARBLE);
    motif_post(s, SIDE, 8, 56, 8, MARBLE);
    motif_slab(s, 0, 0, SIDE, 8, MARBLE);
    motif_slab(s, 0, 56, SIDE, 8, MARBLE);
}

static void glasshouse(Sheet *s)
{
    draw_band(s, 16, 40, MARBLE);
    for (int x = 16; x < SIDE; x += MIDDLE) {
        draw_arch(s, x, 0, 50, 16, MARBLE);
        draw_arch(s, x, 3, 50, 13, 0x70f0e8);
        draw_dome(s, x, 50, 12, 18, 0x30b080);
        draw_disc(s, x + 3, 41, 3, 0xff9020);
        draw_box(s, x - 14, 22, 28, 2, MARBLE);
    }
    draw_band(s, 54, 10, 0xf08058);
}

static void lake(Sheet *s)
{
    draw_dome(s, 96, MIDDLE, 26, 26, 0xffb890);
    draw_dome(s, 96, MIDDLE, 19, 19, LAMPLIGHT);
    draw_dome(s, 14, MIDDLE, 36, 20, 0x9860c0);
    draw_dome(s, 52, MIDDLE, 22, 8, 0xc878c8);
    draw_dome(s, 174, MIDDLE, 40, 22, 0x9860c0);
    draw_gradient(s, MIDDLE, MIDDLE, 0x88b8ff, 0x4870e0);
    for (int i = 0; i < 3; i++)
        draw_oval(s, 96, 35 + 5 * i, 20 - 5 * i, 2, LAMPLIGHT);
    for (int x = 8; x < MURAL_WIDTH; x += 16)
        draw_oval(s, x, 58, 4, 7, MARBLE);
    draw_band(s, 50, 4, MARBLE);
}

static void fountain(Sheet *s)
{
    const Rgb water = 0x68c8ff;
    draw_dome(s, MIDDLE, 52, 25, 40, water);
    draw_band(s, 20 + 9 * s->frame, 5, shine(60));
    draw_dome(s, MIDDLE, 52, 20, 33, ERASER);
    draw_line(s, (Point){MIDDLE, 30}, (Point){MIDDLE, 6 + 3 * s->frame}, 6, 0xc0ecff);
    motif_post(s, MIDDLE, 32, 54, 4, MARBLE);
    draw_bowl(s, MIDDLE, 30, 13, 7, MARBLE);
    draw_dome(s, MIDDLE, 53, 28, 4, water);
    motif_post(s, MIDDLE, 54, SIDE, 28, 0xc8b8d8);
    motif_slab(s, 2, 52, 60, 5, MARBLE);
}

static void cherry(Sheet *s)
{
    motif_tree(s, 0xff98c0);
}

static void flamingo(Sheet *s)
{
    const Rgb pink = 0xff6090;
    draw_box(s, 29, 44, 2, 20, 0xb03858);
    draw_line(s, (Point){30, 52}, (Point){38, 48}, 2, 0xb03858);
    DRAW_POLYGON(s, pink, {12, 44}, {22, 34}, {26, 44});
    draw_oval(s, 30, 39, 12, 7, pink);
    draw_oval(s, 28, 38, 7, 4, shine(35));
    draw_line(s, (Point){40, 37}, (Point){37, 22}, 4, pink);
    draw_disc(s, 39, 19, 4, pink);
    draw_line(s, (Point){44, 20}, (Point){46, 24}, 3, IRON);
}

static void sunflower(Sheet *s)
{
    const Point head = {MIDDLE, 24};
    draw_box(s, 30, 30, 4, 34, 0x58a830);
    draw_oval(s, 23, 48, 8, 4, 0x78c838);
    draw_oval(s, 41, 54, 8, 4, 0x78c838);
    motif_spokes(s, head, 10, 11, 6, 0xffa818);
    draw_disc(s, head.x, head.y, 7, DARK_WOOD);
}

static void irises(Sheet *s)
{
    for (int x = 18; x < 50; x += 14) {
        const int top = x == MIDDLE ? 40 : 46;
        draw_spike(s, x, top, SIDE, 5, 0x58b048);
        motif_spokes(s, (Point){x, top}, 3, 4, 6, 0x5868f0);
        draw_disc(s, x, top, 2, WHITE);
    }
}

static void peacock(Sheet *s)
{
    static const Point eyes[] = {{11, 50}, {17, 38}, {32, 31}};
    draw_dome(s, MIDDLE, 56, 28, 32, 0x18b098);
    for (int i = 0; i < COUNT_OF(eyes); i++) {
        draw_disc(s, eyes[i].x, eyes[i].y, 5, GOLD);
        draw_disc(s, eyes[i].x, eyes[i].y, 3, 0x2040d0);
    }
    draw_oval(s, MIDDLE, 55, 7, 8, 0x2858f0);
    draw_arch(s, MIDDLE, 39, 52, 4, 0x2858f0);
    draw_spike(s, MIDDLE, 47, 43, 2, WHITE);
    draw_mirror(s);
}

static void arbor(Sheet *s)
{
    static const Point roses[] = {{6, 44}, {7, 24}, {17, 10}, {32, 5}};
    draw_arch(s, MIDDLE, 0, SIDE, 31, CYPRESS);
    draw_arch(s, MIDDLE, 9, SIDE, 22, ERASER);
    for (int i = 0; i < COUNT_OF(roses); i++)
        motif_ball(s, roses[i].x, roses[i].y, 5, 0xff6088);
    draw_mirror(s);
}

static void lantern(Sheet *s)
{
    draw_box(s, 30, 22, 4, 42, 0x405048);
    draw_box(s, 26, 60, 12, 4, 0x405048);
    draw_oval(s, MIDDLE, 14, 9, 10, 0xffb060);
    draw_oval(s, MIDDLE, 14, 6, 9, 0xfff0b8);
    draw_box(s, 27, 2, 10, 3, 0x405048);
    draw_box(s, 27, 22, 10, 3, 0x405048);
}

static void trellis(Sheet *s)
{
    for (int x = -SIDE; x <= SIDE; x += MIDDLE) {
        draw_line(s, (Point){x, 0}, (Point){x + SIDE, SIDE}, 4, 0xfff0e0);
        draw_line(s, (Point){x + SIDE, 0}, (Point){x, SIDE}, 4, 0xfff0e0);
    }
    draw_band(s, 0, 4, 0xfff0e0);
    for (int x = 0; x <= SIDE; x += 16)
        motif_ball(s, x, 60, 11, 0x38a048);
    motif_ball(s, 16, 16, 6, 0xff5888);
    motif_ball(s, 48, 48, 6, 0xff5888);
}

const Artwork GARDEN_ART[] = {
    {"garden/lantern", lantern, FORMAT_CELL},
    {"garden/trellis", trellis, FORMAT_CELL},
    {"garden/wall", wall, FORMAT_CELL},
    {"garden/side", zinnias, FORMAT_CELL},
    {"garden/wall2", roses, FORMAT_CELL},
    {"garden/floor", gravel, FORMAT_CELL},
    {"garden/prop", topiary, FORMAT_CELL},
    {"garden/cornflowers", cornflowers, FORMAT_CELL},
    {"garden/marigolds", marigolds, FORMAT_CELL},
    {"garden/marble", marble, FORMAT_CELL},
    {"garden/glasshouse", glasshouse, FORMAT_CELL},
    {"garden/lake", lake, FORMAT_MURAL},
    {"garden/fountain", fountain, FORMAT_MOVING},
    {"garden/cherry", cherry, FORMAT_CELL},
    {"garden/flamingo", flamingo, FORMAT_CELL},
    {"garden/sunflower", sunflower, FORMAT_CELL},
    {"garden/irises", irises, FORMAT_CELL},
    {"garden/hedge", hedge, FORMAT_CELL},
    {"garden/cypresses", cypresses, FORMAT_CELL},
    {"garden/peacock", peacock, FORMAT_CELL},
    {"garden/arbor", arbor, FORMAT_CELL},
    {0},
};
