/* Things that several themes draw, in their own colours. Light falls from the upper left. */
#include "config.h"

#include "parts.h"

#include "cub3d/base/random.h"

void part_masonry(Drawing *drawing, int width, int height, Rgb color)
{
    const int left = drawing->left / SAMPLES_PER_UNIT;
    const int per_course = SIDE / width;
    draw_fill(drawing, rgb_mix(color, 0x983018, 56));
    for (int course = 0; course * height < SIDE; course++) {
        for (int i = 0; i <= per_course; i++) {
            /* A block cut by the edge has the same seed, and so the same tone, on both sides. */
            Random random = {(uint64_t)course * SIDE + (uint64_t)(i % per_course)};
            const Rgb tone = rgb_mix(color, WHITE, 20 * random_below(&random, 3));
            const int x = left + i * width - course % 2 * width / 2;
            draw_box(drawing, x, course * height, width - 2, height - 2, tone);
        }
    }
}

void part_checker(Drawing *drawing, Rgb first, Rgb second)
{
    draw_fill(drawing, first);
    draw_box(drawing, MIDDLE, 0, MIDDLE, MIDDLE, second);
    draw_box(drawing, 0, MIDDLE, MIDDLE, MIDDLE, second);
}

void part_notch(Drawing *drawing, int x, int depth, int across)
{
    draw_spike(drawing, x, depth, 0, across, TRANSPARENT);
}

void part_gable(Drawing *drawing, int pitch, int thickness, Rgb roof)
{
    DRAW_POLYGON(drawing, roof, {0, 0}, {SIDE, 0}, {SIDE, pitch + thickness}, {MIDDLE, thickness},
                 {0, pitch + thickness});
    part_notch(drawing, 0, pitch, MIDDLE);
    part_notch(drawing, SIDE, pitch, MIDDLE);
}

void part_slab(Drawing *drawing, int x, int y, int width, int height, Rgb color)
{
    draw_box(drawing, x, y, width, height, color);
    draw_box(drawing, x, y, width, 2, shine(28));
    draw_box(drawing, x, y + height - 2, width, 2, shade(25));
}

void part_post(Drawing *drawing, int x, int top, int bottom, int across, Rgb color)
{
    const int strip = (across + 1) / 2;
    draw_box(drawing, x - across, top, 2 * across, bottom - top, color);
    draw_box(drawing, x - across + strip / 2, top, strip, bottom - top, shine(28));
    draw_box(drawing, x + across - strip, top, strip, bottom - top, shade(22));
}

void part_ball(Drawing *drawing, int x, int y, int radius, Rgb color)
{
    const int shift = max_int(radius / 7, 1);
    draw_disc(drawing, x, y, radius, color);
    draw_disc(drawing, x, y, radius, shade(24));
    draw_disc(drawing, x - shift, y - shift, radius - shift * 3 / 2, color);
    draw_disc(drawing, x - radius / 3, y - radius / 3, radius * 2 / 5, shine(24));
}

void part_flame(Drawing *drawing, int x, int base, int radius)
{
    static const Rgb layers[] = {0xff6420, 0xffb428, 0xfff4b0};
    static const int leans[FRAMES] = {0, 1, -1};
    for (int i = 0; i < COUNT_OF(layers); i++) {
        const int size = radius * (7 - 2 * i) / 7;
        draw_bowl(drawing, x, base - size, size, size, layers[i]);
        const int lean = leans[(drawing->frame + i) % FRAMES] * size / 3;
        const int tip = base - size * (7 - (drawing->frame + 2 * i) % FRAMES) / 2;
        DRAW_POLYGON(drawing, layers[i], {x - size, base - size}, {x + lean, tip},
                     {x + size, base - size});
    }
}

void part_spokes(Drawing *drawing, Point center, int count, int length, int width, Paint paint)
{
    for (int i = 0; i < count; i++) {
        const Vec way = angle_direction(angle_wrap(ANGLE_FULL * i / count - ANGLE_QUARTER));
        const Point tip = {center.x + fixed_floor(way.x * length + FIXED_HALF),
                           center.y + fixed_floor(way.y * length + FIXED_HALF)};
        draw_line(drawing, center, tip, width, paint);
    }
}

void part_halo(Drawing *drawing, int x, int y, int radius, Rgb color)
{
    for (int step = 3; step > 0; step--)
        draw_disc(drawing, x, y, radius * (step + 1) / 4, translucent(color, 20));
}

void part_cloud(Drawing *drawing, int x, int base, int size, Paint paint)
{
    draw_dome(drawing, x - size / 2, base, size / 2, size / 3, paint);
    draw_dome(drawing, x + size / 2, base, size / 2, size / 4, paint);
    draw_dome(drawing, x, base, size / 2, size / 2, paint);
}

void part_tree(Drawing *drawing, Rgb leaves)
{
    const Rgb behind = rgb_mix(leaves, 0x203060, 36);
    draw_taper(drawing, MIDDLE, 36, SIDE, 3, 5, DARK_WOOD);
    part_ball(drawing, 18, 31, 13, behind);
    part_ball(drawing, 46, 31, 13, behind);
    part_ball(drawing, MIDDLE, 19, 18, leaves);
}

void part_flag(Drawing *drawing, Rgb cloth)
{
    DRAW_POLYGON(drawing, cloth, {34, 6}, {60, 17}, {34, 28});
    DRAW_POLYGON(drawing, shade(18), {34, 17}, {60, 17}, {34, 28});
    draw_box(drawing, 30, 4, 4, 60, DARK_WOOD);
    draw_disc(drawing, MIDDLE, 4, 3, WHITE);
}

void part_crack(Drawing *drawing)
{
    DRAW_PATH(drawing, 5, shade(65), {38, 14}, {33, 24}, {40, 33}, {34, 43}, {37, 52});
    DRAW_PATH(drawing, 4, shade(65), {40, 33}, {50, 38});
    draw_star(drawing, (Point){39, 32}, 4, 9, 5, LAMPLIGHT);
}
