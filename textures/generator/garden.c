/* A formal garden in the evening: hedges, flowers, white marble and gravel. */
#include "config.h"

#include "catalog.h"
#include "motif.h"

static void hedge(Sheet *s)
{
    static const Rgb layers[] = {0x287848, 0x348c48, 0x48a44c, 0x6cc054};
    draw_fill(s, 0x1c583c);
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
    draw_fill(s, 0xe0c89c);
    draw_diamond(s, MIDDLE, MIDDLE, MIDDLE, MIDDLE, 0xd6bc90);
}

static void topiary(Sheet *s)
{
    draw_box(s, 30, 16, 4, 36, DARK_WOOD);
    motif_ball(s, MIDDLE, 32, 14, 0x88d048);
    motif_ball(s, MIDDLE, 10, 9, 0x88d048);
    draw_taper(s, MIDDLE, 52, SIDE, 10, 7, 0xd06838);
    motif_slab(s, 20, 49, 24, 5, 0xe88048);
}

const Artwork GARDEN_ART[] = {
    {"garden/wall", hedge, FORMAT_CELL},
    {"garden/wall2", roses, FORMAT_CELL},
    {"garden/floor", gravel, FORMAT_CELL},
    {"garden/prop", topiary, FORMAT_CELL},
    {0},
};
