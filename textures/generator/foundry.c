/* An ironworks at sunrise: brick, molten metal, and pipes in the colour of where they lead. */
#include "config.h"

#include "catalog.h"
#include "motif.h"

enum {
    BRICK = 0xf06848,
    STEEL = 0x88a8d8,
    SLATE = 0x3858a0,
    MOLTEN = 0xff8420,
    COOLANT = 0x3890f8,
    ACID = 0x58d838,
    SPARK = 0x9840f0,
};

static void wall(Sheet *s)
{
    motif_masonry(s, 32, 8, BRICK);
    draw_band(s, 0, 6, SLATE);
    draw_band(s, 58, 6, SLATE);
}

static void secret(Sheet *s)
{
    wall(s);
    motif_crack(s);
}

/* Brickwork up to the eaves, for a roof to stand on. */
static void storey(Sheet *s)
{
    wall(s);
    draw_band(s, 0, 14, ERASER);
    draw_band(s, 14, 4, SLATE);
}

static void sawtooth(Sheet *s)
{
    storey(s);
    for (int x = 0; x < SIDE; x += MIDDLE)
        DRAW_POLYGON(s, SLATE, {x, 0}, {x + MIDDLE, 14}, {x, 14});
}

static void chimney(Sheet *s)
{
    storey(s);
    motif_post(s, MIDDLE, 0, 58, 11, RED);
    for (int y = 6; y < 58; y += 18)
        motif_post(s, MIDDLE, y, y + 8, 11, WHITE);
}

static void furnace(Sheet *s)
{
    storey(s);
    draw_taper(s, MIDDLE, 0, 16, 10, 22, SLATE);
    draw_arch(s, MIDDLE, 16, 58, 24, SLATE);
    draw_arch(s, MIDDLE, 20, 54, 20, 0x981820);
    motif_flame(s, 21, 54, 7);
    motif_flame(s, 43, 54, 7);
    motif_flame(s, MIDDLE, 54, 10);
    draw_box(s, 12, 50, 40, 4, LAMPLIGHT);
}

static void plates(Sheet *s)
{
    motif_checker(s, 0x98a0b4, 0x9096ac);
}

static void crucible(Sheet *s)
{
    draw_dome(s, MIDDLE, 36, 15, 6, MOLTEN);
    draw_dome(s, MIDDLE, 36, 10, 4, LAMPLIGHT);
    draw_taper(s, MIDDLE, 36, 56, 17, 13, SLATE);
    draw_box(s, 38, 36, 12, 20, shade(25));
    motif_slab(s, 13, 36, 38, 5, STEEL);
    motif_ball(s, 22, 58, 6, 0x282838);
    motif_ball(s, 42, 58, 6, 0x282838);
}

static void steel(Sheet *s, Rgb color)
{
    draw_band(s, 14, 44, color);
    draw_band(s, 14, 3, SLATE);
    draw_band(s, 58, 6, SLATE);
}

static void pipe_along(Sheet *s, int y, int height, Rgb color)
{
    draw_band(s, y, height, color);
    draw_band(s, y + height / 8, height / 4, shine(35));
    draw_band(s, y + height * 3 / 4, height / 4, shade(20));
}

/* The wall is a tint of its pipes, since a white one would turn grey in the shade. */
static void pipe_run(Sheet *s, Rgb color, Rgb tint)
{
    steel(s, tint);
    pipe_along(s, 0, 7, color);
    pipe_along(s, 24, 26, color);
}

static void panelling(Sheet *s)
{
    draw_fill(s, SLATE);
    draw_band(s, 6, 52, 0x68a8ff);
    pipe_along(s, 26, 16, 0xff9838);
    motif_slab(s, 27, 23, 10, 22, 0xff9838);
}

/* Each has a pattern too, for eyes that cannot tell red from green or blue from violet. */
static void red_pipe(Sheet *s)
{
    pipe_run(s, 0xf03028, 0xffb088);
    for (int x = 0; x < SIDE; x += MIDDLE)
        DRAW_POLYGON(s, WHITE, {x + 14, 24}, {x + 28, 24}, {x + 16, 50}, {x + 2, 50});
}

static void blue_pipe(Sheet *s)
{
    pipe_run(s, 0x2070f0, 0x98e0ff);
    draw_band(s, 33, 8, WHITE);
}

static void green_pipe(Sheet *s)
{
    pipe_run(s, 0x20b040, 0xc8f890);
    for (int x = 16; x < SIDE; x += MIDDLE)
        draw_disc(s, x, 37, 8, 0x103820);
}

static void violet_pipe(Sheet *s)
{
    pipe_run(s, SPARK, 0xf8b8ff);
    for (int x = 0; x < SIDE; x += MIDDLE) {
        draw_line(s, (Point){x, 44}, (Point){x + 16, 30}, 7, GOLD);
        draw_line(s, (Point){x + 16, 30}, (Point){x + MIDDLE, 44}, 7, GOLD);
    }
}

static void pour(Sheet *s)
{
    storey(s);
    motif_halo(s, MIDDLE, 44, 32, GOLD);
    draw_box(s, 22, 16, 20, 40, 0xffb020);
    draw_box(s, 27, 16, 10, 40, LAMPLIGHT);
    motif_cloud(s, MIDDLE, 56, 22, LAMPLIGHT);
    draw_bowl(s, MIDDLE, 3, 22, 19, IRON);
    draw_oval(s, MIDDLE, 3, 20, 3, MOLTEN);
    motif_slab(s, 4, 54, 56, 10, IRON);
}

static void boiler(Sheet *s)
{
    steel(s, 0x98e0ff);
    draw_band(s, 33, 8, WHITE);
    draw_dome(s, MIDDLE, 16, 26, 16, 0xf09040);
    motif_post(s, MIDDLE, 16, 58, 26, COOLANT);
    draw_disc(s, MIDDLE, 36, 13, GOLD);
    draw_disc(s, MIDDLE, 36, 10, WHITE);
    draw_line(s, (Point){MIDDLE, 36}, (Point){37, 31}, 3, RED);
}

static void vat(Sheet *s)
{
    steel(s, 0x189878);
    motif_post(s, MIDDLE, 10, 54, 20, 0xc0ffe0);
    motif_post(s, MIDDLE, 22, 54, 20, 0x88f030);
    draw_disc(s, 30, 34, 4, shine(65));
    draw_disc(s, 38, 45, 3, shine(65));
    draw_taper(s, MIDDLE, 0, 11, 8, 24, 0x189878);
    motif_slab(s, 8, 52, 48, 6, GOLD);
}

static void dynamo(Sheet *s)
{
    steel(s, 0xc880ff);
    draw_disc(s, MIDDLE, 28, 28, 0xf09040);
    draw_disc(s, MIDDLE, 28, 23, 0x5828b8);
    DRAW_POLYGON(s, 0xb0f8ff, {38, 8}, {20, 32}, {30, 32}, {26, 48}, {44, 24}, {34, 24});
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
    steel(s, 0x4878d8);
    cog(s, (Point){26, 24}, 19, 0xff8030);
    cog(s, (Point){50, 46}, 10, LAMPLIGHT);
}

static void hazard(Sheet *s)
{
    steel(s, 0x4878d8);
    pipe_along(s, 0, 4, SLATE);
    for (int x = 14; x < SIDE; x += MIDDLE)
        draw_box(s, x, 4, 4, 10, SLATE);
    draw_band(s, 40, 18, GOLD);
    for (int x = -16; x < SIDE; x += MIDDLE)
        DRAW_POLYGON(s, IRON, {x + 16, 40}, {x + 32, 40}, {x + 16, 58}, {x, 58});
}

static void window(Sheet *s)
{
    sawtooth(s);
    draw_arch(s, MIDDLE, 22, 53, 17, SLATE);
    draw_arch(s, MIDDLE, 25, 50, 14, LAMPLIGHT);
    draw_box(s, 31, 25, 2, 25, SLATE);
    draw_box(s, 18, 37, 28, 2, SLATE);
}

/* A kerb and no more, so that what stands on it has the floor and the sky behind. */
static void yard(Sheet *s)
{
    draw_band(s, 57, 7, GOLD);
    for (int x = 0; x < MURAL_WIDTH; x += MIDDLE)
        draw_box(s, x, 57, 16, 7, IRON);
}

static void airship(Sheet *s)
{
    yard(s);
    DRAW_POLYGON(s, SLATE, {12, 2}, {50, 14}, {50, 28}, {12, 40}, {22, 21});
    draw_taper(s, 102, 36, 57, 28, 20, SLATE);
    draw_oval(s, 100, 21, 76, 21, RED);
    draw_oval(s, 100, 21, 76, 12, WHITE);
    draw_oval(s, 100, 21, 76, 4, COOLANT);
    for (int x = 88; x < 120; x += 14)
        draw_disc(s, x, 47, 4, LAMPLIGHT);
}

static void submarine(Sheet *s)
{
    yard(s);
    draw_box(s, 104, 0, 4, 12, SLATE);
    draw_box(s, 104, 0, 12, 4, SLATE);
    draw_taper(s, 100, 10, 26, 13, 18, COOLANT);
    DRAW_POLYGON(s, RED, {10, 20}, {36, 39}, {10, 58});
    draw_oval(s, 100, 39, 76, 19, COOLANT);
    draw_bowl(s, 100, 48, 64, 10, SLATE);
    for (int x = 58; x < 150; x += 28) {
        draw_disc(s, x, 37, 9, GOLD);
        draw_disc(s, x, 37, 6, 0xb0f8ff);
    }
}

static void engine(Sheet *s)
{
    const Rgb livery = 0x20b058;
    yard(s);
    motif_cloud(s, 122, 13, 24, WHITE);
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
    const Rgb enamel = 0xffa820;
    draw_box(s, 31, 8, 2, 8, STEEL);
    draw_disc(s, MIDDLE, 7, 3, RED);
    draw_line(s, (Point){22, 33}, (Point){16, 46}, 5, SLATE);
    draw_box(s, 25, 48, 5, 14, SLATE);
    draw_box(s, 22, 60, 9, 4, enamel);
    motif_slab(s, 22, 14, 20, 14, WHITE);
    motif_slab(s, 21, 30, 22, 20, enamel);
    draw_disc(s, 27, 21, 3, 0x1878e8);
    draw_disc(s, MIDDLE, 39, 4, RED);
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
    motif_post(s, MIDDLE, 20, 58, 3, SLATE);
    for (int i = 0; i < 3; i++)
        draw_oval(s, MIDDLE, 32 + 9 * i, 7 + 2 * i, 3, 0xf09850);
    motif_ball(s, MIDDLE, 17, 9, 0x40e0ff);
    motif_slab(s, 20, 58, 24, 6, SLATE);
}

static void lamp(Sheet *s)
{
    draw_taper(s, MIDDLE, 16, SIDE, 1, 3, IRON);
    draw_taper(s, MIDDLE, 6, 20, 9, 6, IRON);
    draw_taper(s, MIDDLE, 8, 18, 6, 4, WHITE);
    draw_spike(s, MIDDLE, 0, 7, 11, IRON);
}

static void rocket(Sheet *s)
{
    draw_spike(s, MIDDLE, 30, SIDE, 18, RED);
    draw_dome(s, MIDDLE, SIDE, 14, 9, ERASER);
    draw_oval(s, MIDDLE, 29, 10, 29, WHITE);
    draw_band(s, 0, 14, glaze(RED, 99));
    draw_box(s, 37, 0, 16, SIDE, shade(18));
    draw_disc(s, MIDDLE, 26, 5, COOLANT);
}

static void anvil(Sheet *s)
{
    DRAW_POLYGON(s, IRON, {8, 42}, {52, 42}, {52, 49}, {40, 52}, {46, 64}, {22, 64}, {28, 52});
    motif_slab(s, 26, 37, 20, 5, MOLTEN);
    draw_diamond(s, 22, 28, 3, 5, WHITE);
    draw_diamond(s, 44, 25, 3, 5, WHITE);
}

static void flask(Sheet *s)
{
    motif_post(s, MIDDLE, 22, 40, 4, 0xc0ffe0);
    draw_disc(s, MIDDLE, 50, 14, 0xc0ffe0);
    draw_bowl(s, MIDDLE, 47, 12, 15, 0xff48a8);
    motif_ball(s, 35, 15, 4, 0xff48a8);
    motif_ball(s, 28, 6, 3, 0xff48a8);
}

const Artwork FOUNDRY_ART[] = {
    {"foundry/wall", wall, FORMAT_CELL},
    {"foundry/secret", secret, FORMAT_CELL},
    {"foundry/side", panelling, FORMAT_CELL},
    {"foundry/wall2", furnace, FORMAT_MOVING},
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
    {"foundry/sawtooth", sawtooth, FORMAT_CELL},
    {"foundry/chimney", chimney, FORMAT_CELL},
    {"foundry/airship", airship, FORMAT_MURAL},
    {"foundry/submarine", submarine, FORMAT_MURAL},
    {"foundry/rocket", rocket, FORMAT_CELL},
    {"foundry/anvil", anvil, FORMAT_CELL},
    {"foundry/flask", flask, FORMAT_CELL},
    {0},
};
