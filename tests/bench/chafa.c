/* The best-known image-to-terminal converter, for the codec benchmark to compare with. */
#include "config.h"

#include "bench/chafa.h"

#include <stdio.h>
#include <string.h>

#include "cub3d/image/image.h"

/* chafa resamples a picture to this many pixels a cell each way. Given that, it blurs nothing. */
enum {
    CELL_PIXELS = 8
};

static bool write_png(const Grid *frame, FILE *file)
{
    Image image = {0};
    if (!image_resize(&image, frame->cols * CELL_PIXELS, frame->rows * CELL_PIXELS))
        return false;
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            const Cell cell = grid_row(frame, y / CELL_PIXELS)[x / CELL_PIXELS];
            const bool is_top = y % CELL_PIXELS < CELL_PIXELS / 2;
            image_row(&image, y)[x] = RGBA_OPAQUE | (is_top ? cell_top(cell) : cell_bottom(cell));
        }
    }
    Buffer png = {0};
    const bool ok = png_encode(&image, &png) && fwrite(png.data, 1, png.length, file) == png.length;
    buffer_free(&png);
    image_free(&image);
    return ok && fseek(file, 0, SEEK_SET) == 0;
}

static bool play_frame(const Grid *frame, Score *score)
{
    FILE *file = tmpfile();
    if (!file)
        return false;
    char command[160];
    snprintf(command, sizeof command,
             "chafa -f symbols -c full --symbols vhalf+space --stretch -s %dx%d - </dev/fd/%d",
             frame->cols, frame->rows, fileno(file));
    Buffer output = {0};
    const bool ok = write_png(frame, file) && score_run(command, &output) && output.length > 0;
    if (ok) {
        /* LF returns the cursor, as it does through a tty. The last one would scroll. */
        const char *const newline_mode = "\033[20h";
        Screen *screen = screen_create(grid_size(frame));
        screen_feed(screen, newline_mode, strlen(newline_mode));
        screen_feed(screen, output.data, output.length - 1);
        score_frame(score, output.length, screen, frame);
        screen_destroy(screen);
    }
    buffer_free(&output);
    fclose(file);
    return ok;
}

bool chafa_play(const Clip *clip, Score *score)
{
    for (int i = 0; i < TOUR_FRAMES; i++)
        if (!play_frame(&clip->frames[i], score))
            return false;
    return true;
}
