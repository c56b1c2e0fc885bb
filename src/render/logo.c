/* The game's name in large letters, for the title screen. */
#include "config.h"

#include "render/logo.h"

#include "cub3d/base/numbers.h"

enum {
    WIDTH = 65,
    HEIGHT = 9,
    DEPTH = 2,  /* of the letters' sides, down and to the right */
    MARGIN = 3, /* above */
    USUAL_COLS = 72,
    USUAL_ROWS = 22,
    SIDE_COLOR = 0x8a3c14,
    OUTLINE_COLOR = 0x180e0c,
};

static const char LETTERS[HEIGHT][WIDTH + 1] = {
    "                 ##       ######        ##                       ",
    "                 ##            ##       ##    ++              ++ ",
    "                 ##            ##       ##    ++                 ",
    " #####  ##   ##  ######    #####    ######   +++++  ++  ++    ++ ",
    "##      ##   ##  ##   ##       ##  ##   ##    ++    ++  ++    ++ ",
    "##      ##   ##  ##   ##       ##  ##   ##    ++    ++  ++    ++ ",
    "##      ##   ##  ##   ##       ##  ##   ##    ++    ++  ++    ++ ",
    "##      ##   ##  ##   ##       ##  ##   ##    ++    ++  ++    ++ ",
    " #####   ######  ######   ######    ######     +++   +++++    ++ ",
};

static int scale_for(Size view)
{
    return min_int(view.cols / USUAL_COLS, view.rows / USUAL_ROWS);
}

int logo_rows(Size view)
{
    return scale_for(view) * (MARGIN + HEIGHT + DEPTH + 2) / 2;
}

static int letter_at(int x, int y)
{
    return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT ? LETTERS[y][x] : ' ';
}

static bool is_solid(int x, int y)
{
    for (int back = 0; back < DEPTH; back++)
        if (letter_at(x - back, y - back) != ' ')
            return true;
    return false;
}

/* Transparent beyond the outline. */
static Rgba color_at(int x, int y)
{
    const int share = 256 * y / HEIGHT;
    if (letter_at(x, y) == '#')
        return RGBA_OPAQUE | rgb_mix(0xfff6c8, 0xffa828, share);
    if (letter_at(x, y) == '+')
        return RGBA_OPAQUE | rgb_mix(0xffffff, 0x8fd4ff, share);
    if (is_solid(x, y))
        return RGBA_OPAQUE | SIDE_COLOR;
    for (int i = 0; i < 9; i++)
        if (is_solid(x + i % 3 - 1, y + i / 3 - 1))
            return RGBA_OPAQUE | OUTLINE_COLOR;
    return 0;
}

static void fill(Image *pixels, Rect area, Rgba color)
{
    for (int y = area.y; y < area.y + area.rows; y++)
        for (int x = area.x; x < area.x + area.cols; x++)
            image_row(pixels, y)[x] = color;
}

void logo_draw(Image *pixels, Supersample supersample)
{
    const Size view = {pixels->width / supersample.across, pixels->height / supersample.down / 2};
    const int scale = scale_for(view);
    if (scale == 0)
        return;
    const Size dot = {scale * supersample.across, scale * supersample.down};
    const int left = (view.cols - scale * WIDTH) / 2 * supersample.across;
    for (int y = -1; y <= HEIGHT + DEPTH; y++) {
        for (int x = -1; x <= WIDTH + DEPTH; x++) {
            const Rgba color = color_at(x, y);
            if (color)
                fill(pixels,
                     (Rect){left + x * dot.cols, (MARGIN + y) * dot.rows, dot.cols, dot.rows},
                     color);
        }
    }
}
