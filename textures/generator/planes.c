/*
 * Ceilings and paving, for ROOF and GROUND. They fill much of the view, so their patterns are calm.
 */
#include "config.h"

#include "catalog.h"
#include "parts.h"

/* Ribs that cross in each cell, with a boss where they meet. */
static void ribs(Drawing *d, Rgb web, Rgb rib, Rgb boss)
{
    draw_fill(d, web);
    draw_diamond(d, 0, MIDDLE, MIDDLE, MIDDLE, shade(10));
    draw_diamond(d, SIDE, MIDDLE, MIDDLE, MIDDLE, shade(10));
    draw_line(d, (Point){0, 0}, (Point){SIDE, SIDE}, 5, rib);
    draw_line(d, (Point){SIDE, 0}, (Point){0, SIDE}, 5, rib);
    draw_disc(d, MIDDLE, MIDDLE, 6, boss);
}

static void crypt_vault(Drawing *d)
{
    ribs(d, 0x687498, 0x8c9cc4, 0xb4c0e0);
}

static void crypt_stars(Drawing *d)
{
    draw_fill(d, 0x30449c);
    draw_band(d, 0, 3, 0x8474a0);
    draw_box(d, 0, 0, 3, SIDE, 0x8474a0);
    draw_star(d, (Point){33, 33}, 4, 12, 4, GOLD);
}

static void coffers(Drawing *d, Rgb beam, Rgb panel)
{
    draw_fill(d, beam);
    draw_box(d, 6, 6, 52, 52, shade(30));
    draw_box(d, 10, 10, 44, 44, panel);
}

static void crypt_coffers(Drawing *d)
{
    coffers(d, 0xa87444, 0x7c5030);
    draw_diamond(d, MIDDLE, MIDDLE, 7, 7, 0xc89850);
}

static void castle_beams(Drawing *d)
{
    draw_fill(d, 0xecd4a8);
    draw_band(d, 24, 16, WOOD);
    draw_band(d, 37, 3, shade(25));
    draw_box(d, 29, 0, 6, SIDE, WOOD);
}

static void carpet(Drawing *d)
{
    draw_fill(d, 0xa02c40);
    draw_diamond(d, MIDDLE, MIDDLE, 22, 22, 0xb44448);
    draw_diamond(d, MIDDLE, MIDDLE, 9, 9, 0xd08c50);
}

static void crypt_marble(Drawing *d)
{
    part_checker(d, 0xa4acc8, 0x8890b0);
}

static void castle_paving(Drawing *d)
{
    part_checker(d, 0xd0bc9c, 0xc0ac8c);
}

static void boards(Drawing *d)
{
    for (int i = 0; i < 4; i++)
        draw_band(d, 16 * i, 16, i % 2 ? 0x94643c : 0xa47044);
}

static void cavern_rock(Drawing *d)
{
    draw_fill(d, 0x847460);
    DRAW_POLYGON(d, shade(12), {4, 10}, {26, 3}, {38, 16}, {24, 30}, {8, 26});
    DRAW_POLYGON(d, shade(18), {34, 38}, {52, 30}, {61, 46}, {50, 60}, {30, 55});
    DRAW_POLYGON(d, shine(8), {5, 40}, {20, 37}, {22, 54}, {8, 59});
}

static void cavern_timbers(Drawing *d)
{
    cavern_rock(d);
    draw_band(d, 0, 9, 0xb07c44);
    draw_box(d, 0, 0, 9, SIDE, 0x9c6c3c);
}

/* Glow-worms, for a cave so large that its roof is a sky. */
static void cavern_glimmer(Drawing *d)
{
    draw_fill(d, 0x34445c);
    DRAW_POLYGON(d, shade(15), {34, 38}, {52, 30}, {61, 46}, {50, 60}, {30, 55});
    draw_disc(d, 14, 16, 3, 0x88f0e0);
    draw_disc(d, 46, 22, 2, 0x88c8f8);
    draw_disc(d, 22, 50, 2, 0x88f0e0);
}

static void cavern_plates(Drawing *d)
{
    coffers(d, 0xa89050, 0x746434);
    draw_disc(d, MIDDLE, MIDDLE, 6, 0xa89050);
}

static void temple_night(Drawing *d)
{
    draw_fill(d, 0x3858c8);
    draw_star(d, (Point){16, 16}, 5, 9, 3, 0xffe070);
    draw_star(d, (Point){48, 48}, 5, 9, 3, 0xffe070);
}

const Artwork PLANE_ART[] = {
    {"castle/beams", castle_beams, FORMAT_SQUARE},
    {"castle/boards", boards, FORMAT_SQUARE},
    {"castle/carpet", carpet, FORMAT_SQUARE},
    {"castle/paving", castle_paving, FORMAT_SQUARE},
    {"cavern/glimmer", cavern_glimmer, FORMAT_SQUARE},
    {"cavern/plates", cavern_plates, FORMAT_SQUARE},
    {"cavern/rock", cavern_rock, FORMAT_SQUARE},
    {"cavern/timbers", cavern_timbers, FORMAT_SQUARE},
    {"crypt/coffers", crypt_coffers, FORMAT_SQUARE},
    {"crypt/marble", crypt_marble, FORMAT_SQUARE},
    {"crypt/ribs", crypt_vault, FORMAT_SQUARE},
    {"crypt/stars", crypt_stars, FORMAT_SQUARE},
    {"temple/night", temple_night, FORMAT_SQUARE},
    {0},
};
