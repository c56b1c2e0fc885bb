/*
 * Panoramas. Each way has a landmark of its own, and each sky is a few flat bands, which are cheap
 * to send.
 */
#include "config.h"

#include "catalog.h"
#include "cub3d/base/random.h"
#include "parts.h"

enum {
    SOUTH = SKY_WIDTH / 4,
    WEST = SKY_WIDTH / 2,
    NORTH = SKY_WIDTH * 3 / 4,
    EAST = SKY_WIDTH,
};

/* Draws something twice, a turn apart, so that it joins up across the seam in the east. */
static void in_the_east(Drawing *d, void (*draw)(Drawing *, int))
{
    draw(d, 0);
    draw(d, EAST);
}

#define BANDS(drawing, ...)                                                                        \
    bands(drawing, (const Rgb[]){__VA_ARGS__}, COUNT_OF(((const Rgb[]){__VA_ARGS__})))

static void bands(Drawing *d, const Rgb *colors, int count)
{
    for (int i = 0; i < count; i++)
        draw_band(d, i * SIDE / count, SIDE, colors[i]);
}

static void orb(Drawing *d, int x, int y, int radius, Paint paint)
{
    /* A unit of a panorama looks taller than wide. */
    draw_oval(d, x, y, radius * 5 / 4, radius, paint);
}

static void glowing_orb(Drawing *d, int x, int y, int radius, Rgb color, Rgb halo)
{
    draw_oval(d, x, y, radius * 7, radius * 3, translucent(halo, 25));
    orb(d, x, y, radius * 2, translucent(halo, 40));
    orb(d, x, y, radius, color);
}

static void hills(Drawing *d, uint64_t seed, int height, Rgb color)
{
    Random random = {seed};
    for (int x = 32; x < SKY_WIDTH; x += 64) {
        const int across = random_between(&random, 44, 70);
        const int down = random_between(&random, height / 2, height);
        for (int turn = -SKY_WIDTH; turn <= SKY_WIDTH; turn += SKY_WIDTH)
            draw_dome(d, x + turn, SIDE, across, down, color);
    }
}

static void peak(Drawing *d, int x, int height, Rgb rock, Rgb snow)
{
    const int top = SIDE - height;
    const int cap = height / 3;
    draw_spike(d, x, top, SIDE, height * 3 / 2, rock);
    DRAW_POLYGON(d, snow, {x, top}, {x + cap * 3 / 2, top + cap}, {x + cap / 2, top + cap * 3 / 4},
                 {x - cap / 3, top + cap * 5 / 4}, {x - cap * 3 / 2, top + cap});
    DRAW_POLYGON(d, shade(14), {x, top}, {x + height * 3 / 2, SIDE}, {x + height / 4, SIDE});
}

static void clouds(Drawing *d, uint64_t seed, int count, Rgb lit, Rgb under)
{
    Random random = {seed};
    for (int i = 0; i < count; i++) {
        const int x = 50 + i * (SKY_WIDTH - 130) / (count - 1) + random_below(&random, 30);
        const int base = 18 + i % 3 * 8 + random_below(&random, 4);
        const int size = random_between(&random, 20, 34);
        part_cloud(d, x, base, size, lit);
        draw_bowl(d, x, base, size, 3, under);
    }
}

static void streaks(Drawing *d, uint64_t seed, Rgb color)
{
    Random random = {seed};
    for (int x = 70; x < SKY_WIDTH - 70; x += 74) {
        const int y = random_between(&random, 10, 36);
        draw_oval(d, x, y, random_between(&random, 30, 54), 2, color);
        draw_oval(d, x + 16, y + 3, 28, 2, color);
    }
}

static void stars(Drawing *d, uint64_t seed)
{
    Random random = {seed};
    for (int x = 8; x < SKY_WIDTH - 24; x += 21) {
        const int y = random_between(&random, 4, 40);
        draw_diamond(d, x + random_below(&random, 14), y, 2, 2, y % 3 ? 0xc8d0ff : 0xfff0c0);
    }
}

static void far_castle(Drawing *d, int x)
{
    static const int towers[][2] = {{-18, 32}, {0, 22}, {18, 34}};
    draw_dome(d, x, SIDE, 60, 22, 0x78a8a0);
    draw_box(d, x - 18, 38, 36, 8, 0xd8c8c8);
    for (int i = 0; i < COUNT_OF(towers); i++) {
        draw_box(d, x + towers[i][0] - 4, towers[i][1], 8, 46 - towers[i][1], 0xe8d8d0);
        draw_spike(d, x + towers[i][0], towers[i][1] - 9, towers[i][1], 6, 0xc86878);
    }
}

static void afternoon(Drawing *d)
{
    BANDS(d, 0x4890f0, 0x60a8f8, 0x88c0f8, 0xc0dcf0);
    glowing_orb(d, WEST, 26, 7, 0xfffbe0, 0xfff0b0);
    clouds(d, 1, 7, WHITE, 0xd0dcf8);
    peak(d, NORTH - 70, 36, 0x8098d0, WHITE);
    peak(d, NORTH + 64, 32, 0x8098d0, WHITE);
    peak(d, NORTH, 50, 0x7088c8, WHITE);
    in_the_east(d, far_castle);
    hills(d, 2, 14, 0x70b080);
}

static void moonrise(Drawing *d, int x)
{
    glowing_orb(d, x, 22, 8, 0xfff8e0, 0xb0b8ff);
    orb(d, x - 3, 20, 2, 0xe0d8d0);
    orb(d, x + 3, 25, 2, 0xe0d8d0);
}

static void dusk(Drawing *d)
{
    BANDS(d, 0x5848a8, 0x8858b0, 0xc868a8, 0xf88890, 0xffb880);
    glowing_orb(d, WEST, 40, 10, 0xfff0b0, 0xffc060);
    in_the_east(d, moonrise);
    streaks(d, 3, 0xffb0a0);
    draw_box(d, NORTH - 50, 38, 100, 26, 0x684890);
    for (int x = NORTH - 44; x <= NORTH + 44; x += 44) {
        const int size = x == NORTH ? 17 : 9;
        draw_dome(d, x, 38, size, size + 2, 0x684890);
        draw_spike(d, x, 26 - size, 38, 2, 0x684890);
        draw_arch(d, x, 40, 48, 3, LAMPLIGHT);
    }
    hills(d, 4, 16, 0x584078);
}

static void hill_town(Drawing *d, int x)
{
    draw_dome(d, x, SIDE, 110, 34, 0x68b088);
    for (int i = -3; i <= 3; i++) {
        const int y = 31 + i * i + (i & 1) * 6;
        draw_box(d, x + 17 * i - 5, y, 10, 6, WHITE);
        draw_spike(d, x + 17 * i, y - 4, y, 7, 0xe87850);
    }
}

static void seaside(Drawing *d)
{
    BANDS(d, 0x3890f0, 0x58b0f8, 0x88d0fc, 0xc8ecf8);
    glowing_orb(d, WEST + 70, 14, 6, 0xffffff, 0xfff8d0);
    clouds(d, 5, 9, WHITE, 0xc0d8f8);
    in_the_east(d, hill_town);
    peak(d, SOUTH, 44, 0x7898b8, 0x98b8c8);
    draw_dome(d, NORTH - 40, SIDE, 44, 10, 0x78b0b0);
    draw_dome(d, NORTH + 10, SIDE, 30, 15, 0x68a0a8);
}

static void pyramid(Drawing *d, int x, int height)
{
    draw_spike(d, x, SIDE - height, SIDE, height * 5 / 4, 0xb06878);
    DRAW_POLYGON(d, 0x483878, {x, SIDE - height}, {x + height * 5 / 4, SIDE},
                 {x + height / 4, SIDE});
}

/* The sun sets on one side as the moon rises on the other. */
static void two_skies(Drawing *d)
{
    BANDS(d, 0x181048, 0x281860, 0x402078, 0x603088);
    stars(d, 6);
    draw_dome(d, WEST, SIDE, 250, 62, 0x783088);
    draw_dome(d, WEST, SIDE, 190, 50, 0xc04880);
    draw_dome(d, WEST, SIDE, 130, 40, 0xf87860);
    orb(d, WEST, 42, 11, 0xffe090);
    in_the_east(d, moonrise);
    pyramid(d, NORTH - 62, 32);
    pyramid(d, NORTH + 66, 28);
    pyramid(d, NORTH, 48);
    hills(d, 7, 12, 0x382860);
}

static void eclipsed_sun(Drawing *d, int x)
{
    glowing_orb(d, x, 19, 12, 0xfff0c0, 0xff9860);
    orb(d, x, 19, 10, 0x100828);
}

/* A black sun stands to the north and to the south, so that most courts show one. */
static void totality(Drawing *d)
{
    BANDS(d, 0x140c38, 0x281458, 0x582070, 0xb04868, 0xf08858);
    stars(d, 21);
    eclipsed_sun(d, NORTH);
    eclipsed_sun(d, SOUTH);
    pyramid(d, WEST, 50);
    hills(d, 22, 12, 0x382860);
}

static void curtain_of_light(Drawing *d, int from, int to, int y, Rgb color)
{
    for (int x = from; x < to; x += 2) {
        const int wave = (int)(angle_direction((x - from) * 210).y * 6 / FIXED_ONE);
        const int height = min_int(min_int(x - from, to - x) / 3, 18);
        draw_box(d, x, y + wave - height, 2, height, translucent(color, 25));
        draw_box(d, x, y + wave - height / 2, 2, height / 2, translucent(color, 40));
        draw_box(d, x, y + wave - height / 5, 2, height / 5, translucent(0xd8ffe8, 60));
    }
}

static void polar_night(Drawing *d)
{
    BANDS(d, 0x081038, 0x101c50, 0x183070, 0x284c90);
    stars(d, 8);
    curtain_of_light(d, WEST + 60, EAST - 60, 28, 0x40ff98);
    curtain_of_light(d, SOUTH - 120, WEST + 20, 24, 0xd060ff);
    in_the_east(d, moonrise);
    peak(d, WEST, 46, 0x4868b0, 0xc8dcff);
    for (int x = 100; x < SKY_WIDTH - 60; x += 118)
        peak(d, x, 20 + x % 13, 0x385498, 0xa8c0f0);
}

static void red_sunrise(Drawing *d, int x)
{
    glowing_orb(d, x, 34, 12, 0xffe8a0, 0xffa040);
}

static void smoke(Drawing *d)
{
    const Rgb works = 0x482848;
    BANDS(d, 0x302050, 0x582858, 0x983850, 0xe06040, 0xff9840);
    in_the_east(d, red_sunrise);
    streaks(d, 9, 0x683058);
    for (int i = -1; i <= 1; i++) {
        part_cloud(d, NORTH + 44 * i + 14, 17 + 5 * i * i, 20, 0xb87078);
        draw_taper(d, NORTH + 44 * i, 18 + 5 * i * i, SIDE, 3, 6, works);
    }
    for (int x = WEST - 30; x <= WEST + 30; x += 60) {
        part_cloud(d, x, 26, 24, 0xd89888);
        draw_taper(d, x, 26, SIDE, 14, 24, works);
    }
    draw_box(d, SOUTH - 3, 16, 6, 48, works);
    draw_box(d, SOUTH - 24, 18, 80, 4, works);
    draw_box(d, SOUTH + 46, 22, 2, 12, works);
    Random random = {10};
    for (int x = 0; x < SKY_WIDTH; x += 32)
        draw_box(d, x, random_between(&random, 46, 58), 32, SIDE, works);
}

static void ruined_abbey(Drawing *d, int x, Rgb stone, Rgb sky)
{
    draw_box(d, x - 62, 38, 124, 26, stone);
    for (int tower = x - 22; tower <= x + 22; tower += 44) {
        draw_box(d, tower - 9, 24, 18, 14, stone);
        draw_spike(d, tower, tower < x ? 6 : 16, 24, 9, stone);
    }
    draw_spike(d, x, 26, 38, 16, stone);
    orb(d, x, 39, 4, LAMPLIGHT);
    draw_arch(d, x - 48, 42, 54, 5, sky);
    draw_arch(d, x + 48, 42, 54, 5, sky);
}

static void abbey_night(Drawing *d)
{
    const Rgb far = 0x0c1024;
    const Rgb horizon = 0x34508c;
    BANDS(d, 0x182450, 0x203064, 0x284078, horizon);
    stars(d, 11);
    in_the_east(d, moonrise);
    ruined_abbey(d, NORTH, far, horizon);
    peak(d, WEST, 42, 0x141c40, 0x7890c8);
    for (int i = -2; i <= 2; i++)
        draw_spike(d, SOUTH + 22 * i, 20 + 4 * i * i, SIDE, 13, far);
    hills(d, 12, 12, far);
}

static void glow_worms(Drawing *d, int x, int count, Rgb color)
{
    Random random = {(uint64_t)x};
    for (int i = 0; i < count; i++) {
        const int at = x + (2 * i - count) * 7 + random_below(&random, 8);
        const int y = random_between(&random, 8, 40);
        draw_box(d, at, y - 7, 1, 7, translucent(color, 25));
        orb(d, at, y, 1 + (i % 3 == 0), color);
    }
}

static void daylight_shaft(Drawing *d, int x)
{
    draw_taper(d, x, 10, SIDE, 14, 36, translucent(0x90b0f0, 22));
    draw_oval(d, x, 10, 16, 4, 0xb8d0ff);
}

/* Each way glows in its own colour, since a roof has no skyline to steer by. */
static void cave_roof(Drawing *d)
{
    BANDS(d, 0x10141c, 0x161c28, 0x1c2634, 0x243240);
    Random random = {13};
    for (int x = 32; x < SKY_WIDTH; x += 64) {
        /* Drawn apart, since compilers differ in the order of a call's arguments. */
        const int width = random_between(&random, 14, 26);
        const int tip = random_between(&random, 22, 46);
        draw_spike(d, x, tip, 0, width, 0x34343c);
    }
    glow_worms(d, SOUTH, 15, 0xb0f070);
    glow_worms(d, WEST, 15, 0xffd070);
    glow_worms(d, NORTH, 15, 0x70b8ff);
    in_the_east(d, daylight_shaft);
}

const Artwork SKY_ART[] = {
    {"castle/sky", afternoon, FORMAT_SKY}, {"garden/sky", dusk, FORMAT_SKY},
    {"harbor/sky", seaside, FORMAT_SKY},   {"temple/eclipse-sky", totality, FORMAT_SKY},
    {"temple/sky", two_skies, FORMAT_SKY}, {"ice/sky", polar_night, FORMAT_SKY},
    {"foundry/sky", smoke, FORMAT_SKY},    {"crypt/sky", abbey_night, FORMAT_SKY},
    {"cavern/sky", cave_roof, FORMAT_SKY}, {0},
};
