/* An ironworks: brick and steel, molten metal, and pipes in the colour of where they lead. */
#include "config.h"

#include "catalog.h"
#include "motif.h"

enum {
    BRICK = 0xc86444,
    STEEL = 0x98a8c0,
    MOLTEN = 0xff8420,
};

static void girders(Sheet *s)
{
    draw_band(s, 0, 6, 0x687490);
    draw_band(s, 6, 2, shade(40));
    draw_band(s, 58, 6, 0x687490);
}

static void wall(Sheet *s)
{
    motif_masonry(s, 16, 8, BRICK);
    girders(s);
}

static void furnace(Sheet *s)
{
    wall(s);
    motif_halo(s, MIDDLE, 40, 32, MOLTEN);
    draw_arch(s, MIDDLE, 12, 58, 24, IRON);
    draw_arch(s, MIDDLE, 17, 54, 19, 0xd83818);
    motif_flame(s, 22, 54, 7);
    motif_flame(s, 42, 54, 7);
    motif_flame(s, MIDDLE, 54, 10);
    draw_box(s, 13, 50, 38, 4, LAMPLIGHT);
}

static void plates(Sheet *s)
{
    motif_checker(s, 0x4c5468, 0x444c60);
}

static void crucible(Sheet *s)
{
    draw_dome(s, MIDDLE, 36, 15, 6, MOLTEN);
    draw_dome(s, MIDDLE, 36, 10, 4, LAMPLIGHT);
    draw_taper(s, MIDDLE, 36, 56, 17, 13, STEEL);
    draw_box(s, 38, 36, 12, 20, shade(25));
    motif_slab(s, 13, 36, 38, 5, 0xc8d4e4);
    motif_ball(s, 22, 58, 6, 0x282838);
    motif_ball(s, 42, 58, 6, 0x282838);
}

const Artwork FOUNDRY_ART[] = {
    {"foundry/wall", wall, FORMAT_CELL},
    {"foundry/wall2", furnace, FORMAT_CELL},
    {"foundry/floor", plates, FORMAT_CELL},
    {"foundry/prop", crucible, FORMAT_CELL},
    {0},
};
