/* A texture as a flat picture among text. */
#include "config.h"

#include "render/thumbnail.h"

#include "cub3d/base/numbers.h"
#include "render/blocks.h"
#include "render/picture.h"

enum {
    GLOW = 0x4a5470, /* behind the middle of a picture, so that dark art shows */
    FAINTEST_ALPHA = 64,
};

Rgb thumbnail_sample(const Texture *texture, Rect part, Size size, int x, int y, Rgb backdrop)
{
    const int side = 1 << texture->bits;
    const int left = part.x + x * part.cols / size.cols;
    const int top = part.y + y * part.rows / size.rows;
    const int right = max_int(part.x + (x + 1) * part.cols / size.cols, left + 1);
    const int bottom = max_int(part.y + (y + 1) * part.rows / size.rows, top + 1);
    int red = 0;
    int green = 0;
    int blue = 0;
    for (int u = left; u < right; u++) {
        for (int v = top; v < bottom; v++) {
            const Texel texel = texture->levels[0][u * side + v];
            const Texel behind = texel_from_rgba(backdrop) * (255 - texel_alpha(texel));
            const Rgb color = texel_rgb(texel + texel_normalize(behind));
            red += rgb_red(color);
            green += rgb_green(color);
            blue += rgb_blue(color);
        }
    }
    const int count = (right - left) * (bottom - top);
    return rgb_make(red / count, green / count, blue / count);
}

/* In texels. All of a texture that is wholly transparent. */
static Rect drawn_part(const Texture *texture)
{
    const int side = 1 << texture->bits;
    int left = side;
    int top = side;
    int right = 0;
    int bottom = 0;
    for (int i = 0; i < side * side; i++) {
        if (texel_alpha(texture->levels[0][i]) < FAINTEST_ALPHA)
            continue;
        left = min_int(left, i / side);
        right = max_int(right, i / side + 1);
        top = min_int(top, i % side);
        bottom = max_int(bottom, i % side + 1);
    }
    return right > 0 ? (Rect){left, top, right - left, bottom - top} : (Rect){0, 0, side, side};
}

/* It fades to nothing at the edges. With few colours it would be grain, so there is none. */
static Rgb backdrop_at(const Canvas *canvas, const Image *image, int x, int y)
{
    const int across = (2 * x + 1 - image->width) * 256 / image->width;
    const int down = (2 * y + 1 - image->height) * 256 / image->height;
    if (canvas->look.colors != COLORS_TRUE || canvas->look.glyphs == GLYPHS_ASCII)
        return THEME_BACK;
    return rgb_mix(GLOW, THEME_BACK, min_int((across * across + down * down) / 256, 256));
}

/* The image has `fine` pixels for each square one. */
static void paint(const Canvas *canvas, Image *image, Size fine, const Texture *texture)
{
    const Rect part = drawn_part(texture);
    const Size room = {image->width / fine.cols, image->height / fine.rows};
    const int cols = clamp_int(room.rows * part.cols / part.rows, 1, room.cols);
    const int rows = clamp_int(room.cols * part.rows / part.cols, 1, room.rows);
    const Size size = {cols * fine.cols, rows * fine.rows};
    const int left = (room.cols - cols) / 2 * fine.cols;
    const int top = (room.rows - rows) / 2 * fine.rows;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            const Rgb backdrop = backdrop_at(canvas, image, x, y);
            const bool is_inside =
                x >= left && x < left + size.cols && y >= top && y < top + size.rows;
            image_row(image, y)[x] =
                RGBA_OPAQUE |
                (is_inside ? thumbnail_sample(texture, part, size, x - left, y - top, backdrop)
                           : backdrop);
        }
    }
}

void thumbnail_draw(Canvas *canvas, Rect area, const Texture *texture)
{
    const bool is_fine = canvas->look.glyphs == GLYPHS_BLOCKS;
    const Size fine = is_fine ? (Size){FIT_SIDE, FIT_SIDE / 2} : (Size){1, 1};
    Image image = {0};
    if (area.cols < 1 || area.rows < 1 ||
        !image_resize(&image, area.cols * fine.cols, 2 * area.rows * fine.rows))
        return;
    paint(canvas, &image, fine, texture);
    /* A picture is drawn from the top row of its canvas. */
    Canvas rows = *canvas;
    rows.grid.cells = grid_row(&canvas->grid, area.y);
    rows.grid.rows = area.rows;
    (is_fine ? picture_draw_blocks : picture_draw)(&rows, area.x, &image,
                                                   (FlatColors){THEME_BACK, THEME_BACK});
    image_free(&image);
}
