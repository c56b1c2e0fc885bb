/* Textures side by side, each over its name. */
#include "config.h"

#include "cub3d/render/gallery.h"

#include <math.h>

#include "cub3d/base/numbers.h"
#include "render/blocks.h"
#include "render/picture.h"
#include "render/thumbnail.h"

enum {
    BACKDROP = 0x3c4458, /* behind what is transparent: dark art and light art both show on it */
    PANORAMA_ASPECT = 3,
};

static bool is_panorama(const Texture *texture)
{
    return texture->aspect > (float)PANORAMA_ASPECT;
}

/* Draws a texture in its own proportions, centred in `frame`. The image has `fine` per pixel. */
static void paint(Image *image, Size fine, Rect frame, const Texture *texture)
{
    const int cols = clamp_int((int)lroundf((float)frame.rows * texture->aspect), 1, frame.cols);
    const int rows = clamp_int((int)lroundf((float)frame.cols / texture->aspect), 1, frame.rows);
    const Size size = {cols * fine.cols, rows * fine.rows};
    const Rect whole = {0, 0, 1 << texture->bits, 1 << texture->bits};
    const int left = (frame.cols - cols) / 2 * fine.cols;
    const int top = (frame.rows - rows) * fine.rows;
    for (int y = 0; y < frame.rows * fine.rows; y++) {
        Rgba *const row = image_row(image, y) + (ptrdiff_t)frame.x * fine.cols;
        for (int x = 0; x < frame.cols * fine.cols; x++) {
            const bool is_inside = x >= left && x < left + size.cols && y >= top;
            row[x] = RGBA_OPAQUE | (is_inside ? thumbnail_sample(texture, whole, size, x - left,
                                                                 y - top, BACKDROP)
                                              : BACKDROP);
        }
    }
}

static int count_that_fit(int capacity, const GalleryItem *items, int count)
{
    int fitting = 1;
    while (fitting < min_int(capacity, count) && !is_panorama(items[fitting].texture))
        fitting++;
    return fitting;
}

int gallery_draw_row(Canvas *canvas, int cols, int side, const GalleryItem *items, int count)
{
    const Texture *const first = items[0].texture;
    const int width = is_panorama(first) ? cols : min_int(side, cols);
    const int height = is_panorama(first) ? (int)((float)cols / first->aspect) : width;
    const int rows = max_int(height / 2, 1);
    const int pitch = width + GALLERY_GAP;
    count = count_that_fit((cols + GALLERY_GAP) / pitch, items, count);

    const bool is_fine = canvas->look.glyphs == GLYPHS_BLOCKS;
    const Size fine = is_fine ? (Size){FIT_SIDE, FIT_SIDE / 2} : (Size){1, 1};
    Image image = {0};
    if (!grid_resize(&canvas->grid, (Size){cols, rows + 2}) ||
        !image_resize(&image, cols * fine.cols, 2 * rows * fine.rows))
        return 0;
    for (int i = 0; i < image.width * image.height; i++)
        image.pixels[i] = RGBA_OPAQUE | THEME_BACK;
    const Style style = {THEME_TEXT, THEME_BACK};
    canvas_fill(canvas, (Rect){0, rows, cols, 2}, canvas_cell(canvas, ' ', style));
    for (int i = 0; i < count; i++) {
        paint(&image, fine, (Rect){i * pitch, 0, width, 2 * rows}, items[i].texture);
        canvas_text(canvas, (Rect){i * pitch, rows, pitch - 1, 1}, items[i].label, style);
    }
    (is_fine ? picture_draw_blocks : picture_draw)(canvas, 0, &image,
                                                   (FlatColors){THEME_BACK, BACKDROP});
    image_free(&image);
    return count;
}
