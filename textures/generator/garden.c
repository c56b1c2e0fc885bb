/* A formal garden in the evening: hedges, flowers, white marble and gravel. */
#include "config.h"

#include "catalog.h"
#include "motif.h"

enum {
    MARBLE = 0xfff8f4,
};

static void hedge(Sheet *s)
{
    static const Rgb layers[] = {0x309050, 0x40a850, 0x58c054, 0x84d85c};
    draw_fill(s, 0x206844);
    for (int i = 0; i < COUNT_OF(layers); i++) {
        const int y = 50 - 16 * i;
        draw_band(s, 0, y, layers[i]);
        for (int x = i % 2 * 8; x <= SIDE; x += 16)
            draw_bowl(s, x, y, 9, 8, layers[i]);
    }
}

static void flowering_hedge(Sheet *s, Rgb petal, Rgb heart)
{
    static const Point blooms[] = {{14, 14}, {46, 20}, {24, 40}, {54, 46}};
    hedge(s);
    for (int i = 0; i < COUNT_OF(blooms); i++) {
        motif_spokes(s, blooms[i], 5, 5, 7, petal);
        draw_disc(s, blooms[i].x, blooms[i].y, 3, heart);
    }
}

static void roses(Sheet *s)
{
    flowering_hedge(s, 0xff5078, 0xffd0d8);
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
    flowering_hedge(s, 0x78a8ff, WHITE);
}

static void marigolds(Sheet *s)
{
    flowering_hedge(s, 0xffc828, 0xd05810);
}

static void marble(Sheet *s)
{
    draw_fill(s, 0xf0d8e0);
    draw_arch(s, MIDDLE, 14, 56, 16, 0x9070b8);
    draw_arch(s, 34, 17, 56, 14, 0xb898d8);
    motif_post(s, 0, 8, 56, 8, MARBLE);
    motif_post(s, SIDE, 8, 56, 8, MARBLE);
    motif_slab(s, 0, 0, SIDE, 8, MARBLE);
    motif_slab(s, 0, 56, SIDE, 8, MARBLE);
}

static void glasshouse(Sheet *s)
{
    draw_fill(s, MARBLE);
    for (int x = 16; x < SIDE; x += MIDDLE) {
        draw_arch(s, x, 6, 50, 13, 0x70d8d8);
        draw_dome(s, x, 50, 12, 18, 0x30a080);
        draw_disc(s, x + 3, 41, 3, 0xff9020);
        draw_box(s, x - 14, 22, 28, 2, MARBLE);
    }
    draw_band(s, 54, 10, 0xd87850);
}

/* Seen from under a pergola, whose beam gives the painted sky an edge. */
static void lake(Sheet *s)
{
    draw_gradient(s, 0, MIDDLE, 0xf898c8, 0xffe890);
    draw_disc(s, 96, 28, 13, WHITE);
    draw_dome(s, 30, MIDDLE, 30, 11, 0xa870b0);
    draw_dome(s, 62, MIDDLE, 20, 5, 0xc888b8);
    draw_dome(s, 162, MIDDLE, 30, 14, 0xa870b0);
    draw_gradient(s, MIDDLE, MIDDLE, 0x88a8e8, 0x4868c0);
    for (int i = 0; i < 3; i++)
        draw_oval(s, 96, 35 + 5 * i, 16 - 4 * i, 2, LAMPLIGHT);
    for (int x = 8; x < MURAL_WIDTH; x += 16) {
        draw_oval(s, x, 58, 4, 7, MARBLE);
        draw_bowl(s, x, 4, 7, x % 32 == 8 ? 9 : 5, 0xa868e0);
    }
    draw_band(s, 0, 4, MARBLE);
    draw_band(s, 50, 4, MARBLE);
}

static void fountain(Sheet *s)
{
    const Rgb water = 0x68c8ff;
    draw_dome(s, MIDDLE, 52, 25, 40, water);
    draw_dome(s, MIDDLE, 52, 20, 33, ERASER);
    draw_line(s, (Point){MIDDLE, 30}, (Point){MIDDLE, 6}, 6, 0xc0ecff);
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

const Artwork GARDEN_ART[] = {
    {"garden/wall", hedge, FORMAT_CELL},
    {"garden/wall2", roses, FORMAT_CELL},
    {"garden/floor", gravel, FORMAT_CELL},
    {"garden/prop", topiary, FORMAT_CELL},
    {"garden/cornflowers", cornflowers, FORMAT_CELL},
    {"garden/marigolds", marigolds, FORMAT_CELL},
    {"garden/marble", marble, FORMAT_CELL},
    {"garden/glasshouse", glasshouse, FORMAT_CELL},
    {"garden/lake", lake, FORMAT_MURAL},
    {"garden/fountain", fountain, FORMAT_CELL},
    {"garden/cherry", cherry, FORMAT_CELL},
    {"garden/flamingo", flamingo, FORMAT_CELL},
    {"garden/sunflower", sunflower, FORMAT_CELL},
    {"garden/irises", irises, FORMAT_CELL},
    {0},
};
