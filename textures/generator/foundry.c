/* An ironworks: brick and steel, molten metal, and pipes in the colour of where they lead. */
#include "config.h"

#include "catalog.h"
#include "motif.h"

enum {
    BRICK = 0xe8784c,
    STEEL = 0x98a8c0,
    MOLTEN = 0xff8420,
    COOLANT = 0x3890f8,
    ACID = 0x58d838,
    SPARK = 0xb058f0,
};

static void girders(Sheet *s)
{
    draw_band(s, 0, 6, 0xc0c8dc);
    draw_band(s, 6, 2, shade(40));
    draw_band(s, 58, 6, IRON);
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
    motif_checker(s, 0x5c8490, 0x547a88);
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

static void steel(Sheet *s, Rgb color)
{
    draw_fill(s, color);
    draw_box(s, 0, 0, 2, SIDE, shade(20));
    draw_box(s, 2, 0, 2, SIDE, shine(20));
    girders(s);
}

static void pipe_run(Sheet *s, Rgb color)
{
    steel(s, 0xf8ecd4);
    draw_band(s, 36, 4, shade(22));
    draw_band(s, 20, 16, color);
    draw_band(s, 22, 4, shine(35));
    draw_band(s, MIDDLE, 4, shade(20));
    motif_slab(s, 28, 17, 8, 22, color);
}

static void red_pipe(Sheet *s)
{
    pipe_run(s, 0xf04028);
}

static void blue_pipe(Sheet *s)
{
    pipe_run(s, COOLANT);
}

static void green_pipe(Sheet *s)
{
    pipe_run(s, ACID);
}

static void violet_pipe(Sheet *s)
{
    pipe_run(s, SPARK);
}

static void pour(Sheet *s)
{
    wall(s);
    motif_halo(s, MIDDLE, 44, 32, MOLTEN);
    draw_box(s, 22, 16, 20, 40, MOLTEN);
    draw_box(s, 27, 16, 10, 40, LAMPLIGHT);
    motif_cloud(s, MIDDLE, 56, 22, GOLD);
    draw_taper(s, MIDDLE, 6, 18, 20, 12, IRON);
    motif_slab(s, 4, 54, 56, 10, IRON);
}

static void boiler(Sheet *s)
{
    steel(s, 0x284880);
    motif_post(s, MIDDLE, 6, 58, 26, COOLANT);
    draw_box(s, 6, 46, 52, 4, shade(30));
    draw_disc(s, MIDDLE, 28, 12, DARK_GOLD);
    draw_disc(s, MIDDLE, 28, 9, WHITE);
    draw_line(s, (Point){MIDDLE, 28}, (Point){37, 23}, 3, RED);
}

static void vat(Sheet *s)
{
    steel(s, 0x286058);
    motif_post(s, MIDDLE, 12, 54, 20, 0xc8f0e0);
    motif_post(s, MIDDLE, 24, 54, 20, ACID);
    draw_disc(s, 30, 34, 4, shine(65));
    draw_disc(s, 38, 45, 3, shine(65));
    motif_slab(s, 8, 8, 48, 6, STEEL);
    motif_slab(s, 8, 52, 48, 6, STEEL);
}

static void dynamo(Sheet *s)
{
    steel(s, 0x8058c8);
    draw_disc(s, MIDDLE, MIDDLE, 22, 0x382870);
    DRAW_POLYGON(s, 0xb0f8ff, {38, 12}, {20, 36}, {30, 36}, {26, 52}, {44, 28}, {34, 28});
}

static void cog(Sheet *s, Point center, int radius, Rgb color)
{
    motif_spokes(s, center, 8, radius, radius / 2, color);
    draw_disc(s, center.x, center.y, radius * 7 / 8, color);
    draw_disc(s, center.x, center.y, radius / 2, shade(25));
    draw_disc(s, center.x, center.y, radius / 4, IRON);
}

static void gears(Sheet *s)
{
    steel(s, 0x407080);
    cog(s, (Point){24, 28}, 16, 0xf0a850);
    cog(s, (Point){48, 45}, 10, 0xd8e0ec);
}

static void hazard(Sheet *s)
{
    steel(s, 0xc0cce0);
    draw_band(s, 40, 18, GOLD);
    for (int x = -16; x < SIDE; x += MIDDLE)
        DRAW_POLYGON(s, IRON, {x + 16, 40}, {x + 32, 40}, {x + 16, 58}, {x, 58});
}

static void window(Sheet *s)
{
    wall(s);
    draw_arch(s, MIDDLE, 12, 50, 18, IRON);
    for (int y = 16; y < 46; y += 16) {
        draw_arch(s, 24, y + 4, y + 15, 6, y == 16 ? 0xa8e0ff : LAMPLIGHT);
        draw_arch(s, 40, y + 4, y + 15, 6, y == 16 ? 0xa8e0ff : LAMPLIGHT);
    }
}

static void engine(Sheet *s)
{
    const Rgb livery = 0x18a068;
    draw_gradient(s, 0, SIDE, 0xffc878, 0xfff0c8);
    girders(s);
    motif_cloud(s, 112, 20, 24, WHITE);
    draw_taper(s, 140, 12, 26, 8, 4, IRON);
    draw_dome(s, 100, 25, 7, 7, DARK_GOLD);
    draw_oval(s, 152, 35, 8, 11, IRON);
    motif_slab(s, 60, 24, 92, 22, livery);
    draw_box(s, 84, 24, 4, 22, GOLD);
    draw_box(s, 120, 24, 4, 22, GOLD);
    motif_slab(s, 28, 14, 36, 32, livery);
    draw_box(s, 24, 11, 44, 4, IRON);
    draw_box(s, 36, 19, 20, 11, LAMPLIGHT);
    DRAW_POLYGON(s, RED, {24, 44}, {160, 44}, {176, 58}, {152, 58}, {152, 49}, {24, 49});
    for (int x = 48; x < 150; x += 28) {
        draw_disc(s, x, 49, 11, IRON);
        draw_disc(s, x, 49, 8, RED);
    }
    draw_line(s, (Point){48, 51}, (Point){132, 51}, 3, WHITE);
}

static void robot(Sheet *s)
{
    const Rgb enamel = 0x30c8e0;
    draw_box(s, 31, 8, 2, 8, STEEL);
    draw_disc(s, MIDDLE, 7, 3, RED);
    draw_line(s, (Point){22, 33}, (Point){16, 46}, 5, STEEL);
    draw_box(s, 25, 48, 5, 14, STEEL);
    draw_box(s, 22, 60, 9, 4, enamel);
    motif_slab(s, 22, 14, 20, 14, 0xd8e0ec);
    motif_slab(s, 21, 30, 22, 20, enamel);
    draw_disc(s, 27, 21, 3, 0x1878e8);
    draw_disc(s, MIDDLE, 39, 4, LAMPLIGHT);
    draw_mirror(s);
}

static void drum(Sheet *s)
{
    motif_post(s, MIDDLE, 34, SIDE, 11, ACID);
    draw_box(s, 20, 34, 24, 2, STEEL);
    draw_box(s, 20, 62, 24, 2, STEEL);
    draw_diamond(s, MIDDLE, 49, 6, 7, IRON);
}

static void coil(Sheet *s)
{
    motif_post(s, MIDDLE, 20, 58, 3, STEEL);
    for (int i = 0; i < 3; i++)
        draw_oval(s, MIDDLE, 32 + 9 * i, 7 + 2 * i, 3, 0xf09850);
    motif_ball(s, MIDDLE, 17, 9, 0xb0f8ff);
    motif_slab(s, 20, 58, 24, 6, STEEL);
}

static void lamp(Sheet *s)
{
    draw_box(s, 31, 0, 2, 6, STEEL);
    draw_disc(s, MIDDLE, 11, 5, 0xfff8c8);
    draw_dome(s, MIDDLE, 11, 11, 7, 0xf0b040);
}

const Artwork FOUNDRY_ART[] = {
    {"foundry/wall", wall, FORMAT_CELL},
    {"foundry/wall2", furnace, FORMAT_CELL},
    {"foundry/floor", plates, FORMAT_CELL},
    {"foundry/prop", crucible, FORMAT_CELL},
    {"foundry/red-pipe", red_pipe, FORMAT_CELL},
    {"foundry/blue-pipe", blue_pipe, FORMAT_CELL},
    {"foundry/green-pipe", green_pipe, FORMAT_CELL},
    {"foundry/violet-pipe", violet_pipe, FORMAT_CELL},
    {"foundry/pour", pour, FORMAT_CELL},
    {"foundry/boiler", boiler, FORMAT_CELL},
    {"foundry/vat", vat, FORMAT_CELL},
    {"foundry/dynamo", dynamo, FORMAT_CELL},
    {"foundry/gears", gears, FORMAT_CELL},
    {"foundry/hazard", hazard, FORMAT_CELL},
    {"foundry/window", window, FORMAT_CELL},
    {"foundry/engine", engine, FORMAT_MURAL},
    {"foundry/robot", robot, FORMAT_CELL},
    {"foundry/drum", drum, FORMAT_CELL},
    {"foundry/coil", coil, FORMAT_CELL},
    {"foundry/lamp", lamp, FORMAT_CELL},
    {0},
};
