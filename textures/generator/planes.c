/* Ceilings and paving, for ROOF and GROUND. They fill much of the view, so their patterns are calm.
 */
#include "config.h"

#include "catalog.h"
#include "motif.h"

/* Ribs that cross in each cell, with a boss where they meet. */
static void ribs(Sheet *s, Rgb web, Rgb rib, Rgb boss)
{
    draw_fill(s, web);
    draw_diamond(s, 0, MIDDLE, MIDDLE, MIDDLE, shade(10));
    draw_diamond(s, SIDE, MIDDLE, MIDDLE, MIDDLE, shade(10));
    draw_line(s, (Point){0, 0}, (Point){SIDE, SIDE}, 5, rib);
    draw_line(s, (Point){SIDE, 0}, (Point){0, SIDE}, 5, rib);
    draw_disc(s, MIDDLE, MIDDLE, 6, boss);
}

static void crypt_vault(Sheet *s)
{
    ribs(s, 0x687498, 0x8c9cc4, 0xb4c0e0);
}

static void crypt_stars(Sheet *s)
{
    draw_fill(s, 0x30449c);
    draw_band(s, 0, 3, 0x8474a0);
    draw_box(s, 0, 0, 3, SIDE, 0x8474a0);
    draw_star(s, (Point){33, 33}, 4, 12, 4, GOLD);
}

static void coffers(Sheet *s, Rgb beam, Rgb panel)
{
    draw_fill(s, beam);
    draw_box(s, 6, 6, 52, 52, shade(30));
    draw_box(s, 10, 10, 44, 44, panel);
}

static void crypt_coffers(Sheet *s)
{
    coffers(s, 0xa87444, 0x7c5030);
    draw_diamond(s, MIDDLE, MIDDLE, 7, 7, 0xc89850);
}

static void castle_beams(Sheet *s)
{
    draw_fill(s, 0xecd4a8);
    draw_band(s, 24, 16, WOOD);
    draw_band(s, 37, 3, shade(25));
    draw_box(s, 29, 0, 6, SIDE, WOOD);
}

static void carpet(Sheet *s)
{
    draw_fill(s, 0xa02c40);
    draw_diamond(s, MIDDLE, MIDDLE, 22, 22, 0xb44448);
    draw_diamond(s, MIDDLE, MIDDLE, 9, 9, 0xd08c50);
}

static void crypt_marble(Sheet *s)
{
    motif_checker(s, 0xa4acc8, 0x8890b0);
}

static void castle_paving(Sheet *s)
{
    motif_checker(s, 0xd0bc9c, 0xc0ac8c);
}

static void boards(Sheet *s)
{
    for (int i = 0; i < 4; i++)
        draw_band(s, 16 * i, 16, i % 2 ? 0x94643c : 0xa47044);
}

static void cavern_rock(Sheet *s)
{
    draw_fill(s, 0x847460);
    DRAW_POLYGON(s, shade(12), {4, 10}, {26, 3}, {38, 16}, {24, 30}, {8, 26});
    DRAW_POLYGON(s, shade(18), {34, 38}, {52, 30}, {61, 46}, {50, 60}, {30, 55});
    DRAW_POLYGON(s, shine(8), {5, 40}, {20, 37}, {22, 54}, {8, 59});
}

static void cavern_timbers(Sheet *s)
{
    cavern_rock(s);
    draw_band(s, 0, 9, 0xb07c44);
    draw_box(s, 0, 0, 9, SIDE, 0x9c6c3c);
}

/* Glow-worms, for a cave so large that its roof is a sky. */
static void cavern_glimmer(Sheet *s)
{
    draw_fill(s, 0x34445c);
    DRAW_POLYGON(s, shade(15), {34, 38}, {52, 30}, {61, 46}, {50, 60}, {30, 55});
    draw_disc(s, 14, 16, 3, 0x88f0e0);
    draw_disc(s, 46, 22, 2, 0x88c8f8);
    draw_disc(s, 22, 50, 2, 0x88f0e0);
}

static void cavern_plates(Sheet *s)
{
    coffers(s, 0xa89050, 0x746434);
    draw_disc(s, MIDDLE, MIDDLE, 6, 0xa89050);
}

static void temple_night(Sheet *s)
{
    draw_fill(s, 0x3858c8);
    draw_star(s, (Point){16, 16}, 5, 9, 3, 0xffe070);
    draw_star(s, (Point){48, 48}, 5, 9, 3, 0xffe070);
}

const Artwork PLANE_ART[] = {
    {"castle/beams", castle_beams, FORMAT_CELL},
    {"castle/boards", boards, FORMAT_CELL},
    {"castle/carpet", carpet, FORMAT_CELL},
    {"castle/paving", castle_paving, FORMAT_CELL},
    {"cavern/glimmer", cavern_glimmer, FORMAT_CELL},
    {"cavern/plates", cavern_plates, FORMAT_CELL},
    {"cavern/rock", cavern_rock, FORMAT_CELL},
    {"cavern/timbers", cavern_timbers, FORMAT_CELL},
    {"crypt/coffers", crypt_coffers, FORMAT_CELL},
    {"crypt/marble", crypt_marble, FORMAT_CELL},
    {"crypt/ribs", crypt_vault, FORMAT_CELL},
    {"crypt/stars", crypt_stars, FORMAT_CELL},
    {"temple/night", temple_night, FORMAT_CELL},
    {0},
};
