/* An ironworks at sunrise: brick, molten metal, and pipes in the colour of where they lead. */
#include "config.h"

#include "catalog.h"
#include "parts.h"

enum {
    BRICK = 0xf06848,
    STEEL = 0x88a8d8,
    SLATE = 0x3858a0,
    MOLTEN = 0xff8420,
    COOLANT = 0x3890f8,
    ACID = 0x58d838,
    SPARK = 0x9840f0,
};

static void wall(Drawing *d)
{
    part_masonry(d, 32, 8, BRICK);
    draw_band(d, 0, 6, SLATE);
    draw_band(d, 58, 6, SLATE);
}

static void secret(Drawing *d)
{
    wall(d);
    part_crack(d);
}

/* Brickwork up to the eaves, for a roof to stand on. */
static void storey(Drawing *d)
{
    wall(d);
    draw_band(d, 0, 14, TRANSPARENT);
    draw_band(d, 14, 4, SLATE);
}

static void sawtooth(Drawing *d)
{
    storey(d);
    for (int x = 0; x < SIDE; x += MIDDLE)
        DRAW_POLYGON(d, SLATE, {x, 0}, {x + MIDDLE, 14}, {x, 14});
}

static void chimney(Drawing *d)
{
    storey(d);
    part_post(d, MIDDLE, 0, 58, 11, RED);
    for (int y = 6; y < 58; y += 18)
        part_post(d, MIDDLE, y, y + 8, 11, WHITE);
}

static void furnace(Drawing *d)
{
    storey(d);
    draw_taper(d, MIDDLE, 0, 16, 10, 22, SLATE);
    draw_arch(d, MIDDLE, 16, 58, 24, SLATE);
    draw_arch(d, MIDDLE, 20, 54, 20, 0x981820);
    part_flame(d, 21, 54, 7);
    part_flame(d, 43, 54, 7);
    part_flame(d, MIDDLE, 54, 10);
    draw_box(d, 12, 50, 40, 4, LAMPLIGHT);
}

static void plates(Drawing *d)
{
    part_checker(d, 0x98a0b4, 0x9096ac);
}

static void crucible(Drawing *d)
{
    draw_dome(d, MIDDLE, 36, 15, 6, MOLTEN);
    draw_dome(d, MIDDLE, 36, 10, 4, LAMPLIGHT);
    draw_taper(d, MIDDLE, 36, 56, 17, 13, SLATE);
    draw_box(d, 38, 36, 12, 20, shade(25));
    part_slab(d, 13, 36, 38, 5, STEEL);
    part_ball(d, 22, 58, 6, 0x282838);
    part_ball(d, 42, 58, 6, 0x282838);
}

static void steel(Drawing *d, Rgb color)
{
    draw_band(d, 14, 44, color);
    draw_band(d, 14, 3, SLATE);
    draw_band(d, 58, 6, SLATE);
}

static void pipe_along(Drawing *d, int y, int height, Rgb color)
{
    draw_band(d, y, height, color);
    draw_band(d, y + height / 8, height / 4, shine(35));
    draw_band(d, y + height * 3 / 4, height / 4, shade(20));
}

/* The wall is a tint of its pipes, since a white one would turn grey in the shade. */
static void pipe_run(Drawing *d, Rgb color, Rgb tint)
{
    steel(d, tint);
    pipe_along(d, 0, 7, color);
    pipe_along(d, 24, 26, color);
}

static void panelling(Drawing *d)
{
    draw_fill(d, SLATE);
    draw_band(d, 6, 52, 0x68a8ff);
    pipe_along(d, 26, 16, 0xff9838);
    part_slab(d, 27, 23, 10, 22, 0xff9838);
}

/* Each has a pattern too, for eyes that cannot tell red from green or blue from violet. */
static void red_pipe(Drawing *d)
{
    pipe_run(d, 0xf03028, 0xffb088);
    for (int x = 0; x < SIDE; x += MIDDLE)
        DRAW_POLYGON(d, WHITE, {x + 14, 24}, {x + 28, 24}, {x + 16, 50}, {x + 2, 50});
}

static void blue_pipe(Drawing *d)
{
    pipe_run(d, 0x2070f0, 0x98e0ff);
    draw_band(d, 33, 8, WHITE);
}

static void green_pipe(Drawing *d)
{
    pipe_run(d, 0x20b040, 0xc8f890);
    for (int x = 16; x < SIDE; x += MIDDLE)
        draw_disc(d, x, 37, 8, 0x103820);
}

static void violet_pipe(Drawing *d)
{
    pipe_run(d, SPARK, 0xf8b8ff);
    for (int x = 0; x < SIDE; x += MIDDLE) {
        draw_line(d, (Point){x, 44}, (Point){x + 16, 30}, 7, GOLD);
        draw_line(d, (Point){x + 16, 30}, (Point){x + MIDDLE, 44}, 7, GOLD);
    }
}

static void pour(Drawing *d)
{
    storey(d);
    part_halo(d, MIDDLE, 44, 32, GOLD);
    draw_box(d, 22, 16, 20, 40, 0xffb020);
    draw_box(d, 27, 16, 10, 40, LAMPLIGHT);
    part_cloud(d, MIDDLE, 56, 22, LAMPLIGHT);
    draw_bowl(d, MIDDLE, 3, 22, 19, IRON);
    draw_oval(d, MIDDLE, 3, 20, 3, MOLTEN);
    part_slab(d, 4, 54, 56, 10, IRON);
}

static void boiler(Drawing *d)
{
    steel(d, 0x98e0ff);
    draw_band(d, 33, 8, WHITE);
    draw_dome(d, MIDDLE, 16, 26, 16, 0xf09040);
    part_post(d, MIDDLE, 16, 58, 26, COOLANT);
    draw_disc(d, MIDDLE, 36, 13, GOLD);
    draw_disc(d, MIDDLE, 36, 10, WHITE);
    draw_line(d, (Point){MIDDLE, 36}, (Point){37, 31}, 3, RED);
}

static void vat(Drawing *d)
{
    steel(d, 0x189878);
    part_post(d, MIDDLE, 10, 54, 20, 0xc0ffe0);
    part_post(d, MIDDLE, 22, 54, 20, 0x88f030);
    draw_disc(d, 30, 34, 4, shine(65));
    draw_disc(d, 38, 45, 3, shine(65));
    draw_taper(d, MIDDLE, 0, 11, 8, 24, 0x189878);
    part_slab(d, 8, 52, 48, 6, GOLD);
}

static void dynamo(Drawing *d)
{
    steel(d, 0xc880ff);
    draw_disc(d, MIDDLE, 28, 28, 0xf09040);
    draw_disc(d, MIDDLE, 28, 23, 0x5828b8);
    DRAW_POLYGON(d, 0xb0f8ff, {38, 8}, {20, 32}, {30, 32}, {26, 48}, {44, 24}, {34, 24});
}

static void cog(Drawing *d, Point center, int radius, Rgb color)
{
    part_spokes(d, center, 8, radius, radius / 2, color);
    draw_disc(d, center.x, center.y, radius * 7 / 8, color);
    draw_disc(d, center.x, center.y, radius / 2, shade(25));
    draw_disc(d, center.x, center.y, radius / 4, IRON);
}

static void gears(Drawing *d)
{
    steel(d, 0x4878d8);
    cog(d, (Point){26, 24}, 19, 0xff8030);
    cog(d, (Point){50, 46}, 10, LAMPLIGHT);
}

static void hazard(Drawing *d)
{
    steel(d, 0x4878d8);
    pipe_along(d, 0, 4, SLATE);
    for (int x = 14; x < SIDE; x += MIDDLE)
        draw_box(d, x, 4, 4, 10, SLATE);
    draw_band(d, 40, 18, GOLD);
    for (int x = -16; x < SIDE; x += MIDDLE)
        DRAW_POLYGON(d, IRON, {x + 16, 40}, {x + 32, 40}, {x + 16, 58}, {x, 58});
}

static void window(Drawing *d)
{
    sawtooth(d);
    draw_arch(d, MIDDLE, 22, 53, 17, SLATE);
    draw_arch(d, MIDDLE, 25, 50, 14, LAMPLIGHT);
    draw_box(d, 31, 25, 2, 25, SLATE);
    draw_box(d, 18, 37, 28, 2, SLATE);
}

/* A kerb and no more, so that what stands on it has the floor and the sky behind. */
static void yard(Drawing *d)
{
    draw_band(d, 57, 7, GOLD);
    for (int x = 0; x < WIDE_WIDTH; x += MIDDLE)
        draw_box(d, x, 57, 16, 7, IRON);
}

static void airship(Drawing *d)
{
    yard(d);
    DRAW_POLYGON(d, SLATE, {12, 2}, {50, 14}, {50, 28}, {12, 40}, {22, 21});
    draw_taper(d, 102, 36, 57, 28, 20, SLATE);
    draw_oval(d, 100, 21, 76, 21, RED);
    draw_oval(d, 100, 21, 76, 12, WHITE);
    draw_oval(d, 100, 21, 76, 4, COOLANT);
    for (int x = 88; x < 120; x += 14)
        draw_disc(d, x, 47, 4, LAMPLIGHT);
}

static void submarine(Drawing *d)
{
    yard(d);
    draw_box(d, 104, 0, 4, 12, SLATE);
    draw_box(d, 104, 0, 12, 4, SLATE);
    draw_taper(d, 100, 10, 26, 13, 18, COOLANT);
    DRAW_POLYGON(d, RED, {10, 20}, {36, 39}, {10, 58});
    draw_oval(d, 100, 39, 76, 19, COOLANT);
    draw_bowl(d, 100, 48, 64, 10, SLATE);
    for (int x = 58; x < 150; x += 28) {
        draw_disc(d, x, 37, 9, GOLD);
        draw_disc(d, x, 37, 6, 0xb0f8ff);
    }
}

static void engine(Drawing *d)
{
    const Rgb livery = 0x20b058;
    yard(d);
    part_cloud(d, 122, 13, 24, WHITE);
    draw_taper(d, 140, 12, 26, 8, 4, IRON);
    draw_dome(d, 100, 25, 7, 7, DARK_GOLD);
    draw_oval(d, 152, 35, 8, 11, IRON);
    part_slab(d, 60, 24, 92, 22, livery);
    draw_box(d, 84, 24, 4, 22, GOLD);
    draw_box(d, 120, 24, 4, 22, GOLD);
    part_slab(d, 28, 14, 36, 32, livery);
    draw_box(d, 24, 11, 44, 4, IRON);
    draw_box(d, 36, 19, 20, 11, LAMPLIGHT);
    DRAW_POLYGON(d, RED, {24, 44}, {160, 44}, {176, 58}, {152, 58}, {152, 49}, {24, 49});
    for (int x = 48; x < 150; x += 28) {
        draw_disc(d, x, 49, 11, IRON);
        draw_disc(d, x, 49, 8, RED);
    }
    draw_line(d, (Point){48, 51}, (Point){132, 51}, 3, WHITE);
}

static void robot(Drawing *d)
{
    const Rgb enamel = 0xffa820;
    draw_box(d, 31, 8, 2, 8, STEEL);
    draw_disc(d, MIDDLE, 7, 3, RED);
    draw_line(d, (Point){22, 33}, (Point){16, 46}, 5, SLATE);
    draw_box(d, 25, 48, 5, 14, SLATE);
    draw_box(d, 22, 60, 9, 4, enamel);
    part_slab(d, 22, 14, 20, 14, WHITE);
    part_slab(d, 21, 30, 22, 20, enamel);
    draw_disc(d, 27, 21, 3, 0x1878e8);
    draw_disc(d, MIDDLE, 39, 4, RED);
    draw_mirror(d);
}

static void drum(Drawing *d)
{
    part_post(d, MIDDLE, 34, SIDE, 11, ACID);
    draw_box(d, 20, 34, 24, 2, STEEL);
    draw_box(d, 20, 62, 24, 2, STEEL);
    draw_diamond(d, MIDDLE, 49, 6, 7, IRON);
}

static void coil(Drawing *d)
{
    part_post(d, MIDDLE, 20, 58, 3, SLATE);
    for (int i = 0; i < 3; i++)
        draw_oval(d, MIDDLE, 32 + 9 * i, 7 + 2 * i, 3, 0xf09850);
    part_ball(d, MIDDLE, 17, 9, 0x40e0ff);
    part_slab(d, 20, 58, 24, 6, SLATE);
}

static void lamp(Drawing *d)
{
    draw_taper(d, MIDDLE, 16, SIDE, 1, 3, IRON);
    draw_taper(d, MIDDLE, 6, 20, 9, 6, IRON);
    draw_taper(d, MIDDLE, 8, 18, 6, 4, WHITE);
    draw_spike(d, MIDDLE, 0, 7, 11, IRON);
}

static void rocket(Drawing *d)
{
    draw_spike(d, MIDDLE, 30, SIDE, 18, RED);
    draw_dome(d, MIDDLE, SIDE, 14, 9, TRANSPARENT);
    draw_oval(d, MIDDLE, 29, 10, 29, WHITE);
    draw_band(d, 0, 14, translucent(RED, 99));
    draw_box(d, 37, 0, 16, SIDE, shade(18));
    draw_disc(d, MIDDLE, 26, 5, COOLANT);
}

static void anvil(Drawing *d)
{
    DRAW_POLYGON(d, IRON, {8, 42}, {52, 42}, {52, 49}, {40, 52}, {46, 64}, {22, 64}, {28, 52});
    part_slab(d, 26, 37, 20, 5, MOLTEN);
    draw_diamond(d, 22, 28, 3, 5, WHITE);
    draw_diamond(d, 44, 25, 3, 5, WHITE);
}

static void flask(Drawing *d)
{
    part_post(d, MIDDLE, 22, 40, 4, 0xc0ffe0);
    draw_disc(d, MIDDLE, 50, 14, 0xc0ffe0);
    draw_bowl(d, MIDDLE, 47, 12, 15, 0xff48a8);
    part_ball(d, 35, 15, 4, 0xff48a8);
    part_ball(d, 28, 6, 3, 0xff48a8);
}

const Artwork FOUNDRY_ART[] = {
    {"foundry/wall", wall, FORMAT_SQUARE},
    {"foundry/secret", secret, FORMAT_SQUARE},
    {"foundry/side", panelling, FORMAT_SQUARE},
    {"foundry/wall2", furnace, FORMAT_ANIMATED},
    {"foundry/floor", plates, FORMAT_SQUARE},
    {"foundry/prop", crucible, FORMAT_SQUARE},
    {"foundry/red-pipe", red_pipe, FORMAT_SQUARE},
    {"foundry/blue-pipe", blue_pipe, FORMAT_SQUARE},
    {"foundry/green-pipe", green_pipe, FORMAT_SQUARE},
    {"foundry/violet-pipe", violet_pipe, FORMAT_SQUARE},
    {"foundry/pour", pour, FORMAT_SQUARE},
    {"foundry/boiler", boiler, FORMAT_SQUARE},
    {"foundry/vat", vat, FORMAT_SQUARE},
    {"foundry/dynamo", dynamo, FORMAT_SQUARE},
    {"foundry/gears", gears, FORMAT_SQUARE},
    {"foundry/hazard", hazard, FORMAT_SQUARE},
    {"foundry/window", window, FORMAT_SQUARE},
    {"foundry/engine", engine, FORMAT_WIDE},
    {"foundry/robot", robot, FORMAT_SQUARE},
    {"foundry/drum", drum, FORMAT_SQUARE},
    {"foundry/coil", coil, FORMAT_SQUARE},
    {"foundry/lamp", lamp, FORMAT_SQUARE},
    {"foundry/sawtooth", sawtooth, FORMAT_SQUARE},
    {"foundry/chimney", chimney, FORMAT_SQUARE},
    {"foundry/airship", airship, FORMAT_WIDE},
    {"foundry/submarine", submarine, FORMAT_WIDE},
    {"foundry/rocket", rocket, FORMAT_SQUARE},
    {"foundry/anvil", anvil, FORMAT_SQUARE},
    {"foundry/flask", flask, FORMAT_SQUARE},
    {0},
};
